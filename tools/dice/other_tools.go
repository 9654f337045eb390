package dice

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/internal/work"
)

// Spellings that other dice tools have and we do not, each with ours for the same roll.

type respelling struct {
	pattern *regexp.Regexp
	ours    string
}

func respell(pattern, ours string) respelling { return respelling{regexp.MustCompile(pattern), ours} }

//nolint:gochecknoglobals // never assigned again
var (
	// otherModifiers are looked for straight after dice.
	otherModifiers = [...]respelling{
		respell(`^(?:hk|kb|hi?|b)(\d+)`, "kh$1"),
		respell(`^(?:lk|kw|lo?|w|q)(\d+)`, "kl$1"),
		respell(`^(?:hk|h)\b`, "kh"),
		respell(`^(?:lk|l|q)\b`, "kl"),
		respell(`^ld(\d+|\b)`, "dl$1"),
		respell(`^hd(\d+|\b)`, "dh$1"),
		respell(`^- *l(\d+|\b)`, "dl$1"),
		respell(`^- *h(\d+|\b)`, "dh$1"),
		respell(`^i?e([<>]?=?\d+|\b)`, "!$1"),
		respell(`^ir(\d+)`, "r<=$1"),
		respell(`^t(\d+)`, ">=$1"),
		respell(`^(r[ro]?)<>(\d+)`, "$1<$2$1>$2"),
		respell(`^(?:s[ad]?|c[sf])($|[-+*/ );])`, "$1"), // sorting and colouring change no total
		respell(`^==`, "="),
		respell(`^=([<>])`, "$1="),
	}
	// otherForms may stand anywhere. Their first group is what must come before them.
	otherForms = [...]respelling{
		respell(`(^|[^a-z\d])(\d*)w(\d+)`, "$1${2}d$3"),
		respell(`(d)00\b`, "${1}100"),
		respell(`(^|[^a-z\d)}!%])(\d+)k(\d+)\b`, "$1${2}d10!!kh$3"),
		respell(`(^|[^a-z])\(([^()]*,[^()]*)\)( *[kdp])`, "$1{$2}$3"),
		respell(`(^|[^a-z])\[([^\[\]]*,[^\[\]]*)\]([kdp])`, "$1{$2}$3"),
	}
	thousands = regexp.MustCompile(`(?:^|[^\d.])\d{1,3}((?:,\d{3})+)\b`)
	nextRoll  = regexp.MustCompile(`(,| and | then )[ (]*\d*d[\d%f]`)
)

// withOtherToolsInMind puts first the hints that come from knowing where the writer learnt to roll.
func withOtherToolsInMind(text string, err *Error, shared *work.Budget) *Error {
	s := &source{typed: text, wordy: true}
	for _, r := range text {
		s.plain = append(s.plain, plainByte(r))
	}
	var hints []string
	for _, f := range otherForms {
		var changes []change
		for _, match := range f.pattern.FindAllSubmatchIndex(s.plain, -1) {
			// Another script's letters are not in plain, so a match that has any cannot be rewritten.
			if ours := f.pattern.Expand(nil, []byte(f.ours), s.plain, match); slices.Min(ours) >= ' ' {
				changes = append(changes, change{match[0], match[1], string(ours)})
			}
		}
		if changes != nil {
			hints = append(hints, s.edited(changes...))
		}
	}
	s.unwrapInlineRolls()
	if s.blankLabelsAndComment() == nil {
		respelt := s.withOurModifiers(0, len(s.plain))
		if hints = append(hints, respelt, s.withoutThousandsCommas(), s.withSemicolons()); err.Cause == unexpected && ifValid(respelt, shared) != "" {
			err.Cause = otherTool
		}
	}
	err.Hints = append(hints, err.Hints...)
	return err
}

// withOurModifiers respells the modifiers in a stretch. It is "" if it finds none.
func (s *source) withOurModifiers(from, to int) string {
	var changes []change
	dice := holdsDice.FindIndex(s.plain)
	if dice == nil {
		return ""
	}
	for at, done := max(from, dice[1]), 0; at < to; at++ {
		valueEnd := at
		for valueEnd > done && isSpace(s.plain[valueEnd-1]) {
			valueEnd--
		}
		if last := s.at(valueEnd - 1); isSpace(s.plain[at]) || !isDigit(last) && strings.IndexByte("%!}", last) < 0 && valueEnd != dice[1] {
			continue
		}
		for _, m := range otherModifiers {
			match := m.pattern.FindSubmatchIndex(s.plain[at:])
			// After a space, a letter or two with no number is more likely a label, as in "1d8 HD".
			if match == nil || valueEnd < at && isLetter(s.plain[at]) && !slices.ContainsFunc(s.plain[at:at+match[1]], isDigit) {
				continue
			}
			start := at
			if strings.TrimSpace(s.text(valueEnd, at)) == "" {
				start = valueEnd
			}
			done = at + match[1]
			changes, at = append(changes, change{start, done, string(m.pattern.Expand(nil, []byte(m.ours), s.plain[at:], match))}), done-1
			break
		}
	}
	if changes == nil {
		return ""
	}
	return s.edited(changes...)
}

func (s *source) withoutThousandsCommas() string {
	var changes []change
	for _, match := range thousands.FindAllSubmatchIndex(s.plain, -1) {
		changes = append(changes, change{match[2], match[3], strings.ReplaceAll(string(s.plain[match[2]:match[3]]), ",", "")})
	}
	if changes == nil {
		return ""
	}
	return s.edited(changes...)
}

// withSemicolons makes separate rolls of "1d20+7, 2d6+4".
func (s *source) withSemicolons() string {
	var changes []change
	for _, match := range nextRoll.FindAllSubmatchIndex(s.plain, -1) {
		if before := string(s.plain[:match[0]]); strings.Count(before, "(")+strings.Count(before, "{") == strings.Count(before, ")")+strings.Count(before, "}") {
			changes = append(changes, change{match[2], match[2] + len(bytes.TrimRight(s.plain[match[2]:match[3]], " ")), ";"})
		}
	}
	if changes == nil {
		return ""
	}
	return s.edited(changes...)
}
