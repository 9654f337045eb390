package character

import (
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// maxPasteBytes leaves room for the longest code with a link and a good many line breaks.
const maxPasteBytes = 8 * MaxCodeLength

var (
	// A sheet's link has code=, and a roll made from it has character=.
	codeInLink = regexp.MustCompile(`(?:^|[?&;])(?:code|character)=([^&#]*)`)
	urlEscape  = regexp.MustCompile(`%[0-9A-Fa-f]{2}`)
)

// Open reads a code or a whole link as it was pasted, and checks that these rules know its choices.
func (r *Rules) Open(pasted string) (Character, error) {
	if len(pasted) > maxPasteBytes {
		return Character{}, &Error{Cause: TooLong, Most: MaxCodeLength}
	}
	c, err := Parse(findCode(pasted))
	if err == nil {
		err = r.Check(c)
	}
	if err != nil {
		return Character{}, err
	}
	return c, nil
}

func findCode(pasted string) string {
	text := dropWrapping(pasted)
	// Mail and chat programs put a link inside one of their own, which escapes it again.
	link := text
	for range 3 {
		link = urlEscape.ReplaceAllStringFunc(link, func(escaped string) string {
			plain, _ := url.PathUnescape(escaped) // the pattern lets only good escapes through
			return plain
		})
	}
	if match := codeInLink.FindStringSubmatch(link); match != nil {
		// A Markdown link may give its address twice.
		code, _, _ := strings.Cut(match[1], "](")
		text = dropWrapping(strings.ReplaceAll(code, "+", ""))
	} else if strings.Contains(link, "://") {
		return ""
	}
	text = strings.NewReplacer("%7E", "~", "%7e", "~").Replace(text)
	// Letters that run on with no break are damage, and not words.
	if code := wholeCodeIn(text); code != "" && strings.Trim(strings.TrimSpace(pasted), alphabet) != "" {
		return code
	}
	return strings.TrimRight(strings.TrimLeft(text, "([【*_"), ")]】*_.,;:!?。、…")
}

// wholeCodeIn parts a code from the words around it, or is "". A space may as well be
// a line break inside the code, so only the code's length and check can tell.
func wholeCodeIn(text string) string {
	const mostChecked = 64
	for checked := 0; len(text) >= headWidth && checked < mostChecked; text = text[1:] {
		length := valueOf(text[1 : 1+lengthWidth])
		end := length - checkWidth
		if end <= headWidth || length > len(text) || strings.Trim(text[:end], alphabet) != "" {
			continue
		}
		if checked++; checkOf(text[:end]) == text[end:length] {
			return text[:length]
		}
	}
	return ""
}

// dropWrapping removes what gets into a code on its way: spaces, line breaks, invisible
// marks, quotes, the > of a quoted mail and the \ that Markdown puts before ~.
func dropWrapping(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Quotation_Mark) || strings.ContainsRune("`<>《》\\", r) {
			return -1
		}
		return r
	}, width.Fold.String(text))
}
