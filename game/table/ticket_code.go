package table

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"strings"
)

// A ticket's code is its serial number in three characters, and then six that sign it. The key
// is the table's id, of which the table's own code shows only a small part. So a ticket outlasts
// the server's secret, and the server.
const serialLength, ticketLength = 3, 9

func (id ID) ticketCode(serial int) string {
	signer := hmac.New(sha256.New, id[:])
	signer.Write(binary.BigEndian.AppendUint16([]byte("ticket"), uint16(serial)))
	code := inCodeAlphabet(uint64(serial), serialLength) + inCodeAlphabet(binary.BigEndian.Uint64(signer.Sum(nil)), ticketLength-serialLength)
	return code[:3] + "-" + code[3:6] + "-" + code[6:]
}

// ReadTicket returns the serial number of a ticket of this table, however its code was typed,
// or 0 for one that is mistyped, forged or another table's.
func (id ID) ReadTicket(typed string) (serial int) {
	code := plainCode(typed)
	if len(code) != ticketLength {
		return 0
	}
	for i := serialLength - 1; i >= 0; i-- {
		serial = serial*len(codeAlphabet) + strings.IndexByte(codeAlphabet, code[i])
	}
	if serial < 1 || serial > maxTickets || !hmac.Equal([]byte(code), []byte(plainCode(id.ticketCode(serial)))) {
		return 0
	}
	return serial
}
