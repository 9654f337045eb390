// Package words writes numbers and visitors' text for any page. It needs no catalogue.
package words

import (
	"strings"
	"unicode"
)

// Excerpt is enough of a visitor's text to know it by.
func Excerpt(text string) string { return strings.ToValidUTF8(Cut(text, 40), "\uFFFD") }

// Cut ends a text with "…" after so many characters.
func Cut(text string, longest int) string {
	letters := 0
	for i := range text {
		if letters++; letters > longest {
			return text[:i] + "…"
		}
	}
	return text
}

// IsChinese reports whether a text is mostly in Han characters, each of which says as much as several letters.
func IsChinese(text string) bool {
	balance := 0
	for _, r := range text {
		switch {
		case r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r):
			balance += 4
		case unicode.IsLetter(r):
			balance--
		}
	}
	return balance > 0
}
