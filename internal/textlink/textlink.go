// Package textlink packs a text into a field of a link. docs/formats.md has the layout.
package textlink

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"io"
	"strings"
	"unicode/utf8"
)

// MaxLength is the most characters in a whole link.
const MaxLength = 8000

const version = "1"

// Why a field does not open.
var (
	ErrCutShort     = errors.New("textlink: the link is cut short")
	ErrDamaged      = errors.New("textlink: the link is damaged")
	ErrNewerVersion = errors.New("textlink: the link is from a newer version")
	ErrTooLarge     = errors.New("textlink: the text inflates past its limit")
)

// Pack writes a text in characters that need no escaping.
func Pack(text string) string {
	var deflated bytes.Buffer
	// The level is a valid one, and a buffer takes any write.
	w, _ := flate.NewWriter(&deflated, flate.DefaultCompression)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return version + base64.RawURLEncoding.EncodeToString(deflated.Bytes())
}

// Unpack reads what Pack wrote, and inflates no more than it takes to see that a text is over limit bytes.
func Unpack(field string, limit int) (string, error) {
	// A chat program may wrap a link, or take the sentence's last mark for a part of it.
	field = strings.TrimRight(strings.Join(strings.Fields(field), ""), `=.,;:!?)]>"'…。，）`)
	encoded, isOurs := strings.CutPrefix(field, version)
	switch {
	case field == "":
		return "", ErrCutShort
	case !isOurs && field[0] > version[0] && field[0] <= '9':
		return "", ErrNewerVersion
	case !isOurs:
		return "", ErrDamaged
	}
	isCutInAByte := len(encoded)%4 == 1
	if isCutInAByte {
		encoded = encoded[:len(encoded)-1]
	}
	deflated, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil {
		return "", ErrDamaged
	}
	source := bytes.NewReader(deflated)
	inflated, err := io.ReadAll(io.LimitReader(flate.NewReader(source), int64(limit)+1))
	switch {
	case len(inflated) > limit:
		return "", ErrTooLarge
	case errors.Is(err, io.ErrUnexpectedEOF):
		return "", ErrCutShort
	case err != nil || source.Len() > 0 || isCutInAByte || !utf8.Valid(inflated):
		return "", ErrDamaged
	}
	return string(inflated), nil
}
