package story

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/archdemon/archdemon/internal/fullwidth"
	"github.com/archdemon/archdemon/tools/dice"
)

// test compares two totals, or else joins other tests.
type test struct {
	left, right formula
	holdsIf     orders

	word  string // "and", "or" or "not"
	parts []*test
}

var (
	wordIf   = regexp.MustCompile(`(?i)[\s\p{Zs}]if\b`)
	anyJoint = regexp.MustCompile(`(?i)\b(?:and|or|not)\b`)
)

func (c *compiler) readIf(in *instruction) {
	condition, label := cutArrow(in.text)
	if c.jumpTo(label); label == "" {
		c.fail(badIf, in.text)
		return
	}
	in.test = c.readTest(condition, in.text, badIf)
}

func (p *Play) runIf(in *instruction) error {
	if holds, err := p.holds(in.test); err != nil || !holds {
		return err
	}
	return p.runGoto(in)
}

// cutTest reads what follows a choice's arrow as "label if test".
func (c *compiler) cutTest(typed string) (label string, t *test) {
	const mostTried = 4
	cuts := wordIf.FindAllStringIndex(typed, mostTried)
	if cuts == nil {
		return typed, nil
	}
	cut := cuts[max(0, slices.IndexFunc(cuts, func(at []int) bool { return c.places[fold(typed[:at[0]])] != 0 }))]
	text := strings.TrimSpace(typed[cut[1]:])
	return strings.TrimSpace(typed[:cut[0]]), c.readTest(text, text, badTest)
}

// readTest takes what to quote and to report if the text compares nothing.
func (c *compiler) readTest(text, typed string, otherwise Cause) *test {
	// "and", "or" and "not" can name variables, so a text that reads as one comparison is one.
	if !hasJoint(text) || isOneComparison(text) {
		return c.readComparison(text, typed, otherwise)
	}
	left := maxTestParts
	t := c.readJoined(text, &left)
	if left < 0 {
		c.fail(longTest, "")
	}
	return t
}

func hasJoint(text string) bool {
	lower := strings.ToLower(text)
	return (strings.Contains(lower, "and") || strings.Contains(lower, "or") || strings.Contains(lower, "not")) && anyJoint.MatchString(text)
}

func isOneComparison(text string) bool {
	left, holdsIf, right := cutComparison(text)
	if _, second, _ := cutComparison(right); holdsIf == 0 || second != 0 {
		return false
	}
	_, badLeft := dice.ParseFormula(strings.TrimSpace(left))
	_, badRight := dice.ParseFormula(strings.TrimSpace(right))
	return badLeft == nil && badRight == nil
}

func (c *compiler) readComparison(text, typed string, otherwise Cause) *test {
	left, holdsIf, right := cutComparison(text)
	switch _, second, _ := cutComparison(right); {
	case holdsIf == 0:
		c.fail(otherwise, typed)
	case second != 0:
		c.fail(twoComparisons, text)
	default:
		return &test{left: c.readFormula(left), right: c.readFormula(right), holdsIf: holdsIf}
	}
	return nil
}

// readJoined binds "not" most tightly, and "or" least. Each part takes one from left.
func (c *compiler) readJoined(text string, left *int) *test {
	if *left--; *left < 0 {
		return nil
	}
	text = strings.TrimSpace(text)
	for _, word := range []string{"or", "and"} {
		if before, after, found := cutWord(text, word); found {
			return &test{word: word, parts: []*test{c.readJoined(before, left), c.readJoined(after, left)}}
		}
	}
	if before, after, found := cutWord(text, "not"); found && before == "" {
		return &test{word: "not", parts: []*test{c.readJoined(after, left)}}
	}
	first, opening := utf8.DecodeRuneInString(text)
	last, closing := utf8.DecodeLastRuneInString(text)
	if _, holdsIf, _ := cutComparison(text); holdsIf == 0 && fullwidth.Narrow(first) == '(' && fullwidth.Narrow(last) == ')' {
		return c.readJoined(text[opening:len(text)-closing], left)
	}
	return c.readComparison(text, text, badTest)
}

// cutWord splits at the first time that a word stands by itself, outside brackets.
func cutWord(text, word string) (before, after string, found bool) {
	inName := func(r rune) bool { return r == '_' || !isSeparator(r) }
	depth, previous := 0, ' '
	for at, r := range text {
		if depth = max(depth+nesting(r), 0); depth == 0 && r|0x20 == rune(word[0]) && !inName(previous) && at+len(word) <= len(text) {
			rest := text[at+len(word):]
			if next, _ := utf8.DecodeRuneInString(rest); strings.EqualFold(text[at:at+len(word)], word) && !inName(next) {
				return text[:at], rest, true
			}
		}
		previous = r
	}
	return text, "", false
}

// holds goes from the left, and throws only the dice that it takes to decide.
func (p *Play) holds(t *test) (bool, error) {
	if t.word != "" {
		first, err := p.holds(t.parts[0])
		if err != nil || t.word == "not" {
			return !first, err
		} else if first == (t.word == "or") {
			return first, nil
		}
		return p.holds(t.parts[1])
	}
	left, err := p.roll(t.left)
	if err != nil {
		return false, err
	}
	right, err := p.roll(t.right)
	return err == nil && t.holdsIf&(less<<(1+left.Cmp(right))) != 0, err
}

// openMenu finds the choices on offer. Their dice are thrown ahead, on a copy of the source of
// chance, so that a saved Play finds the same ones again.
func (p *Play) openMenu() error {
	first, before := p.at, p.random
	p.offered = nil
	for i, choice := range p.menu() {
		if p.at.index = first.index + i; choice.test != nil {
			holds, err := p.holds(choice.test)
			if err == nil {
				err = p.checkWork()
			}
			if err != nil {
				return err
			} else if !holds {
				continue
			}
		}
		p.offered = append(p.offered, p.at)
	}
	p.at, p.random, p.afterMenu = first, before, p.random
	return nil
}
