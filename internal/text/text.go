// Package text reads a text file however it was saved.
package text

import (
	"bytes"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

const byteOrderMark = "\uFEFF"

// Decode returns a file as UTF-8, with every line end as LF. If it had to guess
// the encoding, guess names it: "GB18030" or "Windows-1252".
func Decode(data []byte) (text, guess string) {
	switch {
	case bytes.HasPrefix(data, []byte(byteOrderMark)):
		text = strings.ToValidUTF8(string(data), "\uFFFD")
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		text = convert(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), data)
	case utf8.Valid(data):
		text = string(data)
	default:
		text, guess = convert(simplifiedchinese.GB18030, data), "GB18030"
		if strings.ContainsRune(text, utf8.RuneError) || looksLikeAccents(data) {
			text, guess = convert(charmap.Windows1252, data), "Windows-1252"
		}
	}
	// Joining two files leaves the second one's mark in the middle.
	text = strings.ReplaceAll(text, byteOrderMark, "")
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), guess
}

func convert(from encoding.Encoding, data []byte) string {
	// These decoders never fail: they write U+FFFD for what they cannot read.
	text, _ := from.NewDecoder().Bytes(data)
	return string(text)
}

// looksLikeAccents tells "José" from Chinese, whose high bytes mostly touch each other.
func looksLikeAccents(data []byte) bool {
	isLetter := func(i int) bool { return i >= 0 && i < len(data) && 'a' <= data[i]|0x20 && data[i]|0x20 <= 'z' }
	high, apart := 0, 0
	for i, b := range data {
		if b >= utf8.RuneSelf {
			high++
			if !isLetter(i-1) && !isLetter(i+1) {
				apart++
			}
		}
	}
	return 2*apart <= high
}

// Lines yields the lines of decoded text, numbered from 1, without their ends.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			if number++; !yield(number, strings.TrimSuffix(line, "\n")) {
				return
			}
		}
	}
}
