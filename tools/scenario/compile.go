package scenario

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/archdemon/archdemon/internal/work"
	"github.com/archdemon/archdemon/tools/dice"
	"github.com/archdemon/archdemon/tools/list"
)

var (
	numberSuffix = regexp.MustCompile(`^(.*?) ?# ?0*(\d+)$`)
	startsAsDice = regexp.MustCompile(`^[(\d]|^d[\d%]`)
)

// piece is a stretch of an entry: a reference as it was typed, or else plain text.
type piece struct {
	text string
	*reference
}

// reference is to a table, to dice, or else to a generated name.
type reference struct {
	table   *table
	dice    *dice.Expr
	article bool
	key     string // such as "creature#1", or "" without a number
}

// compiler turns entries into pieces, and gathers the faults.
type compiler struct {
	budget     *work.Budget
	parse      func(string) (*dice.Expr, error)
	hasNames   bool
	byName     map[string]*table
	references map[string]*reference // by what was typed
	dice       map[string]*dice.Expr
	numbered   map[string]bool
	reached    []*table
	faults     []error
}

func newCompiler(ctx context.Context, hasNames bool) *compiler {
	return &compiler{
		budget: work.Of(ctx), parse: func(text string) (*dice.Expr, error) { return dice.ParseContext(ctx, text) },
		hasNames: hasNames, byName: map[string]*table{}, references: map[string]*reference{},
		dice: map[string]*dice.Expr{}, numbered: map[string]bool{},
	}
}

// plainName lets a reference differ from its list's name in case, width and spacing.
func plainName(name string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(norm.NFKC.String(name), "_", " "))), " ")
}

// add makes a list known by its name, unless an earlier one has that name.
func (c *compiler) add(name string, l list.List) *table {
	t := &table{name: name, List: l}
	if plain := plainName(name); plain != "" && c.byName[plain] == nil {
		c.byName[plain] = t
	}
	return t
}

func (c *compiler) reach(t *table) {
	if t.urn == nil && c.budget.Spend(listEffort+len(t.Entries)*(entryEffort+byteEffort*len(t.name))) {
		t.urn, t.pieces, t.ids = t.Urn(), map[string][]piece{}, make([]uint64, len(t.Entries))
		for i, entry := range t.Entries {
			t.ids[i] = t.id(entry)
		}
		c.reached = append(c.reached, t)
	}
}

// report ignores what is found once the budget has run out, since that is only half checked.
func (c *compiler) report(fault *Error) {
	if len(c.faults) < maxFaults && c.budget.Err() == nil {
		c.faults = append(c.faults, fault)
	}
}

func (c *compiler) compile(roots []*table) {
	for _, t := range roots {
		c.reach(t)
	}
	for i := 0; i < len(c.reached); i++ { // it grows on the way
		t := c.reached[i]
		for _, entry := range t.Entries {
			if len(c.faults) < maxFaults && len(entry.Text) <= maxWork && strings.ContainsAny(entry.Text, "{}｛") && c.budget.Spend(pieceEffort*len(entry.Text)) {
				t.pieces[entry.Text] = c.split(t, entry)
			}
		}
	}
	if c.budget.Err() == nil {
		c.checkEnds()
	}
}

func (c *compiler) split(t *table, entry list.Entry) (pieces []piece) {
	rest := entry.Text
	for rest != "" {
		var before, typed string
		if before, typed, rest = cutBraces(rest); before != "" {
			pieces = append(pieces, piece{text: before})
		}
		if typed == "" {
			break
		}
		if typed == "{{" || typed == "}}" {
			pieces = append(pieces, piece{text: typed[:1]})
			continue
		}
		if c.references[typed] == nil {
			ref, cause, err := c.resolve(typed)
			if ref == nil {
				fault := t.fault(cause, entry.Line, typed)
				fault.Err = err
				c.report(fault)
				break
			}
			c.references[typed] = ref
		}
		pieces = append(pieces, piece{text: typed, reference: c.references[typed]})
	}
	return pieces
}

// cutBraces finds the first doubled brace or reference, closed or not. A lone "}" is text.
func cutBraces(text string) (before, typed, after string) {
	start := -1
	for i, r := range text {
		opens, next := r == '{' || r == '｛', i+utf8.RuneLen(r)
		switch {
		case start < 0 && (strings.HasPrefix(text[i:], "{{") || strings.HasPrefix(text[i:], "}}")):
			return text[:i], text[i : i+2], text[i+2:]
		case start < 0 && opens:
			start = i
		case opens:
			return text[:start], text[start:i], text[i:]
		case start >= 0 && (r == '}' || r == '｝'):
			return text[:start], text[start:next], text[next:]
		}
	}
	if start < 0 {
		return text, "", ""
	}
	return text[:start], text[start:], ""
}

// resolve returns a reference, or else why there is none.
func (c *compiler) resolve(typed string) (*reference, Cause, error) {
	name, closed := strings.CutSuffix(plainName(typed)[1:], "}")
	if !closed {
		return nil, unclosed, nil
	}
	ref, number := &reference{}, ""
	name = strings.TrimSpace(name)
	if match := numberSuffix.FindStringSubmatch(name); match != nil {
		name, number = match[1], match[2]
	}
	if first, rest, found := strings.Cut(name, " "); found && c.byName[name] == nil && (first == "a" || first == "an") {
		name, ref.article = rest, true
	}
	if ref.table = c.byName[name]; ref.table != nil {
		c.reach(ref.table)
	} else if name != "name" || !c.hasNames {
		if cause, err := c.parseDice(name); cause != "" {
			return nil, cause, err
		}
		ref.dice = c.dice[name]
	}
	if number != "" {
		if ref.key = name + "#" + number; !c.numbered[ref.key] && len(c.numbered) == maxNumbered {
			return nil, tooManyNumbered, nil
		}
		c.numbered[ref.key] = true
	}
	return ref, "", nil
}

func (c *compiler) parseDice(text string) (Cause, error) {
	switch {
	case c.dice[text] != nil:
		return "", nil
	case strings.Contains(text, "#"):
		return unknownReference, nil
	case len(c.dice) == maxDice:
		return tooManyDice, nil
	}
	expr, err := c.parse(text)
	switch {
	case err == nil && isDiceAlone(expr.Reading()):
		c.dice[text] = expr
		return "", nil
	case err != nil && startsAsDice.MatchString(text):
		return badDice, err
	default:
		return unknownReference, nil
	}
}

// isDiceAlone turns down what would roll, but not as its writer meant: {2d6 gp} would
// lose its label, and {1-6} would always be -5.
func isDiceAlone(reading dice.Phrase) bool {
	return says(reading, "die", "dice", "fudge_die", "fudge_dice", "blank_die", "blank_dice") && !says(reading, "label", "note")
}

func says(reading dice.Phrase, keys ...string) bool {
	return slices.Contains(keys, reading.Key) ||
		slices.ContainsFunc(reading.Args, func(arg dice.Phrase) bool { return says(arg, keys...) })
}
