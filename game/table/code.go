package table

import (
	"encoding/binary"
	"errors"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

const (
	// codeAlphabet has no look-alikes, and no vowels to spell words with. Its size is
	// prime, so the check character catches any one wrong character and any swap.
	codeAlphabet        = "23456789CDFHJKMNPRTVWXY"
	lookAlikes, meantBy = "SZBGU", "5286V"
	// CodeLength counts the check character.
	CodeLength = 7
)

// ErrMistyped means that no table can have this code.
var ErrMistyped = errors.New("table: mistyped code")

// ID names a table. Fill it from crypto/rand.
type ID [16]byte

// Code is the short name that visitors type.
func (id ID) Code() string {
	body := inCodeAlphabet(binary.BigEndian.Uint64(id[:]), CodeLength-1)
	return body + string(checkCharacter(body))
}

// inCodeAlphabet writes a number's lowest digits, lowest first.
func inCodeAlphabet(number uint64, length int) string {
	const base = uint64(len(codeAlphabet))
	digits := make([]byte, length)
	for i := range digits {
		digits[i] = codeAlphabet[number%base]
		number /= base
	}
	return string(digits)
}

func checkCharacter(body string) byte {
	sum := 0
	for i := range len(body) {
		sum += (i + 1) * strings.IndexByte(codeAlphabet, body[i])
	}
	return codeAlphabet[sum%len(codeAlphabet)]
}

// ParseCode returns a code as Code writes it, or ErrMistyped. It forgives lower case,
// spaces, dashes, the full-width letters of a Chinese keyboard, and look-alikes such as S for 5.
func ParseCode(typed string) (string, error) {
	if isCode(typed) {
		return typed, nil
	}
	code := plainCode(typed)
	if !isCode(code) {
		return "", ErrMistyped
	}
	return code, nil
}

func isCode(text string) bool {
	return len(text) == CodeLength && strings.Trim(text, codeAlphabet) == "" &&
		text[CodeLength-1] == checkCharacter(text[:CodeLength-1])
}

func plainCode(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.White_Space, unicode.Dash, unicode.Cf) {
			return -1
		}
		if at := strings.IndexRune(lookAlikes, unicode.ToUpper(r)); at >= 0 {
			return rune(meantBy[at])
		}
		return unicode.ToUpper(r)
	}, width.Fold.String(typed))
}
