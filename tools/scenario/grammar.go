package scenario

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var (
	hasArticle = regexp.MustCompile(`^(?:an?|the) `)
	vowelSound = regexp.MustCompile(`^(?:[aeiouæøœ]|hour|heir|hono|honest|8|1[18](?:\d{3})*(?:\D|$)|x-)`)
	// These start with a vowel, but sound like "you" or "won".
	consonantSound = regexp.MustCompile(`^(?:e[uw]|onc?e\b|uni(?:[^dmn]|$)|unanim|u[bfklrstv][aeiou]|u-)`)
	// A sentence goes on after these stops.
	midSentence = regexp.MustCompile(`(?i)(?:…|\.\.|\b(?:vs|e\.g|i\.e|approx|incl)\.)$`)
)

// IsSentence reports whether text has its own final punctuation, unlike a fragment
// such as "a ruined tower".
func IsSentence(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, `"'”’»)]」』）*_`))
	return strings.ContainsRune(".!?…。！？", last)
}

// awaitsSentence reports whether what comes after some text opens a sentence.
func awaitsSentence(before string) bool {
	before, spaced := strings.CutSuffix(strings.TrimRight(before, `"'“‘(`), " ")
	const enough = 16 // bytes to hold any of midSentence, and the letter before it
	return spaced && IsSentence(before) && !midSentence.MatchString(before[max(0, len(before)-enough):])
}

func capitalise(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	return string(unicode.ToTitle(first)) + text[size:]
}

// withArticle goes by the sound of English spelling, and leaves alone a text that has its article.
func withArticle(text string) string {
	start := strings.TrimLeft(strings.ToLower(norm.NFD.String(text[:min(len(text), 32)])), `"'“‘(`)
	switch {
	case hasArticle.MatchString(start):
		return text
	case vowelSound.MatchString(start) && !consonantSound.MatchString(start):
		return "an " + text
	default:
		return "a " + text
	}
}
