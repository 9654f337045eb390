package character

import (
	"strings"
	"unicode/utf8"
)

// The frame is the same in every version, so that an old reader can tell a newer code
// from a damaged one: the version, the whole length twice, the fields, and the check.
const (
	version     = 2 // the newest
	lengthWidth = 2
	headWidth   = 1 + 2*lengthWidth
	checkWidth  = 4

	// A character's value is its position here. All but the last are digits.
	alphabet = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ~"
	base     = len(alphabet) - 1

	// checkPrime is the largest prime that four digits hold. One changed character, or
	// a swap, moves the sum by a product of smaller numbers, which is never a multiple of it.
	checkPrime = 14_776_331
)

// digits writes a number at a fixed width.
func digits(n, width int) string {
	text := make([]byte, width)
	for i := width - 1; i >= 0; i-- {
		text[i], n = alphabet[n%base], n/base
	}
	return string(text)
}

// valueOf reads digits, and returns -1 for anything else.
func valueOf(text string) (n int) {
	for i := range len(text) {
		digit := strings.IndexByte(alphabet[:base], text[i])
		if digit < 0 {
			return -1
		}
		n = n*base + digit
	}
	return n
}

func checkOf(text string) string {
	sum := 0
	for i := range len(text) {
		sum = (sum*len(alphabet) + strings.IndexByte(alphabet, text[i])) % checkPrime
	}
	return digits(sum, checkWidth)
}

// unframe returns a code's fields, if it is whole and of a version that we know.
func unframe(code string) (string, error) {
	if code == "" {
		return "", &Error{Cause: NoCode}
	}
	if utf8.RuneCountInString(code) > MaxCodeLength {
		return "", &Error{Cause: TooLong, Most: MaxCodeLength}
	}
	for i, r := range code {
		if !strings.ContainsRune(alphabet, r) {
			return "", &Error{Cause: Damaged, Text: string(r), Count: i + 1}
		}
	}
	if len(code) < headWidth {
		return "", &Error{Cause: CutShort, Count: len(code)}
	}
	// With one copy of the length, a change to it would look like a cut.
	length, copied := valueOf(code[1:1+lengthWidth]), valueOf(code[1+lengthWidth:headWidth])
	end := len(code) - checkWidth
	switch {
	case length != copied || length < headWidth+checkWidth:
		return "", &Error{Cause: Damaged}
	case len(code) < length:
		return "", &Error{Cause: CutShort, Count: len(code), Most: length}
	case len(code) > length:
		return "", &Error{Cause: Damaged, Count: len(code), Most: length}
	}
	switch sound, claimed := checkOf(code[:end]) == code[end:], valueOf(code[:1]); {
	case claimed > version && sound:
		return "", &Error{Cause: NewerVersion, Count: claimed}
	case claimed > version:
		return "", &Error{Cause: Damaged, ID: code[:1]}
	case claimed < 1 || !sound:
		return "", &Error{Cause: Damaged}
	}
	return code[headWidth:end], nil
}
