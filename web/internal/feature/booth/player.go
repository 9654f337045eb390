package booth

import (
	"bytes"
	"crypto/rand"
	"encoding/binary"
	"encoding/json"
	"net/http"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/httpx"
)

const (
	playerVersion = 2
	mostWins      = 10
	// mostPassBytes leaves room for a shadow's cookie in the same reply.
	mostPassBytes = 1350
)

var errNoPlayer = httpx.Refuse(http.StatusForbidden, "table.problem.no_player")

// pass makes a phone one player at one table.
type pass struct {
	player table.Player
	code   string
	keepsakes
}

// keepsakes are what the table forgets, and the phone does not.
type keepsakes struct {
	Name    string       `json:"n,omitempty"` // the last that it had, where names are typed
	Wins    []keptWin    `json:"w,omitempty"` // oldest first
	Tickets []keptTicket `json:"t,omitempty"` // oldest first
}

type keptTicket struct {
	Serial  int    `json:"s"`
	Code    string `json:"k"`
	Name    string `json:"n"`
	Game    int    `json:"g"`
	Coins   int    `json:"c"`
	Time    int64  `json:"t"` // Unix seconds
	Claimed bool   `json:"x,omitempty"`
}

type keptWin struct {
	Game   int    `json:"g"`
	Coins  int    `json:"c"`
	Replay string `json:"r"`
	Seats  string `json:"s,omitempty"`
}

// MarshalBinary writes the version, the player's 8 bytes and the table's code, which are all of
// version 1, and then the keepsakes as JSON.
func (p pass) MarshalBinary() ([]byte, error) {
	packed := bytes.NewBuffer(append(binary.BigEndian.AppendUint64([]byte{playerVersion}, uint64(p.player)), p.code...))
	encoder := json.NewEncoder(packed)
	encoder.SetEscapeHTML(false) // which would make a name six times as long
	err := encoder.Encode(p.keepsakes)
	return packed.Bytes(), err
}

func unpackPass(packed []byte) (p pass, err error) {
	const atCode, atKeepsakes = 9, 9 + table.CodeLength
	if len(packed) < atKeepsakes || packed[0] == 0 || packed[0] > playerVersion {
		return pass{}, errNoPlayer
	}
	p = pass{player: table.Player(binary.BigEndian.Uint64(packed[1:])), code: string(packed[atCode:atKeepsakes])}
	if packed[0] > 1 && json.Unmarshal(packed[atKeepsakes:], &p.keepsakes) != nil {
		return pass{}, errNoPlayer
	}
	return p, nil
}

// passKind is a cookie that holds a pass. One kind never opens as another.
type passKind struct {
	httpx.State[pass]
	code string
}

func newPassKind(name, code string, refusal error) passKind {
	return passKind{httpx.State[pass]{Name: name, Path: tablePath(code), Unpack: unpackPass, Missing: refusal, Damaged: refusal}, code}
}

func passes(code string) passKind { return newPassKind("player", code, errNoPlayer) }

// held refuses another table's pass as it does a missing one.
func (k passKind) held(r *httpx.Request) (pass, error) {
	own, err := k.Load(r)
	if err != nil || own.code != k.code {
		return pass{}, k.Missing
	}
	return own, nil
}

func (k passKind) heldOrIssued(r *httpx.Request) (pass, error) {
	if own, err := k.held(r); err == nil {
		return own, nil
	}
	var id [8]byte
	_, _ = rand.Read(id[:]) // documented never to fail
	id[0] |= 0x80           // the low numbers are keyboard seats
	issued := pass{player: table.Player(binary.BigEndian.Uint64(id[:])), code: k.code}
	_, err := k.Save(r, issued)
	return issued, err
}
