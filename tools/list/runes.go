package list

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/archdemon/archdemon/internal/fullwidth"
)

// nextRune returns the first character, narrowed, and the rest. It is 0 at the end.
func nextRune(text string) (rune, string) {
	if text == "" {
		return 0, ""
	}
	r, size := utf8.DecodeRuneInString(text)
	return fullwidth.Narrow(r), text[size:]
}

// isSpace includes the zero-width space of web pages, and the end mark of DOS files.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\u200B' || r == '\x1A' }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isWordRune(r rune) bool { return isDigit(r) || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

func isDash(r rune) bool { return r == '−' || r == '~' || unicode.Is(unicode.Pd, r) }

// isChinese includes Chinese punctuation, which needs no space after it either.
func isChinese(r rune) bool {
	return unicode.Is(unicode.Han, r) || '、' <= r && r <= '〟' || strings.ContainsRune("，：；！？（）", r)
}

func trim(text string) string { return strings.TrimFunc(text, isSpace) }

func trimLeft(text string) string { return strings.TrimLeftFunc(text, isSpace) }

// endsWord reports whether the rest of a line is empty or starts with a space.
func endsWord(rest string) bool { return rest == "" || len(trimLeft(rest)) < len(rest) }

// cutAny removes the first of these prefixes that a text has, in any letter case.
// A space that ends a prefix stands for any kind of space.
func cutAny(text string, prefixes ...string) (rest string, found bool) {
	for _, prefix := range prefixes {
		if text == "" || text[0]|0x20 != prefix[0]|0x20 {
			continue
		}
		word, wantsSpace := strings.CutSuffix(prefix, " ")
		if len(text) < len(word) || !strings.EqualFold(text[:len(word)], word) {
			continue
		}
		if rest = text[len(word):]; !wantsSpace {
			return rest, true
		} else if after := trimLeft(rest); len(after) < len(rest) {
			return after, true
		}
	}
	return text, false
}

func isAnyOf(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(text, word) })
}

func lastRune(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(text)
	return fullwidth.Narrow(r)
}

func startsInLowerCase(text string) bool {
	initial, _ := nextRune(text)
	return unicode.IsLower(initial)
}

func endsSentence(text string) bool {
	return strings.ContainsRune(".!?。…", lastRune(strings.TrimRight(text, `"')*_”’）`)))
}

func endsInChinese(text string) bool {
	r, _ := utf8.DecodeLastRuneInString(text)
	return isChinese(r)
}
