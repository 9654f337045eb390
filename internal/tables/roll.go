package tables

import (
	"context"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/internal/work"
	"github.com/archdemon/archdemon/tools/dice"
	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/tools/scenario"
)

// MaxCount is the most results of one roll.
const MaxCount = 100

const (
	rowEffort  = 300
	byteEffort = 300 // high, since a result is searched for dice and then shown several times
)

var diceInText = regexp.MustCompile("(?i)\\[\\[\\s*(?:/r(?:oll)? )?([^\\[\\]]{1,80})\\]\\]|`dice: *([^`]{1,80})`|" +
	`\b(\d{0,3}d\d{1,4}(?:k[hl]\d+)?(?: ?[+×*] ?(?:\d{0,3}d\d+|\d{1,3}(?:,\d{3})+|\d+)|[-−x](?:\d{0,3}d\d+|\d{1,3}(?:,\d{3})+|\d+)| x \d{1,3}(?:,?\d{3})*)*)\b`)

// Options say how to roll.
type Options struct {
	Count int
	// Unique leaves out repeats, so there may be fewer results than Count.
	Unique bool
	// ByColumn rolls each column by itself, in place of a whole row.
	ByColumn bool
}

// Result is one row, rolled out.
type Result []Cell

// Cell has a Label only where the result has several.
type Cell struct {
	Label string
	Spans []Span
}

// Span is plain text, or the total of its Dice.
type Span struct{ Text, Dice string }

// Roller rolls tables, whose braces may name any of its References.
type Roller struct {
	References []list.List
	// Name stands for {name}, and may be nil.
	Name   func(*rand.Rand) string
	Random *rand.Rand
}

// Roll rolls on one table. Its errors are the context's, or those of package scenario.
func (r Roller) Roll(ctx context.Context, t Table, options Options) (results []Result, err error) {
	// A fault in any row shows at once, and not only when that row comes up.
	if _, err := scenario.NewTableContext(ctx, t.List(cellMark), r.References, r.Name); err != nil {
		return nil, err
	}
	sources := []Table{t}
	if shown := slices.DeleteFunc(slices.Clone(t.Columns), Table.IsHidden); options.ByColumn && len(shown) > 0 {
		sources = shown
	}
	urns := make([]*list.Urn, len(sources))
	for i, source := range sources {
		urns[i] = source.urn()
	}
	for len(results) < options.Count && !slices.ContainsFunc(urns, (*list.Urn).Empty) {
		var row Row
		for i, urn := range urns {
			draw := urn.Pick
			if options.Unique {
				draw = urn.Take
			}
			drawn := sources[i].Rows[draw(r.Random).Line]
			row.Labels, row.Cells, row.Line = append(row.Labels, drawn.Labels...), append(row.Cells, drawn.Cells...), drawn.Line
		}
		result, err := r.rollOut(ctx, row)
		if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, nil
}

// urn gives entries whose Line is the place of a row.
func (t Table) urn() *list.Urn {
	places := list.List{Entries: make([]list.Entry, len(t.Rows))}
	for i, row := range t.Rows {
		places.Entries[i] = list.Entry{Weight: row.Weight, Line: i}
	}
	return places.Urn()
}

func (r Roller) rollOut(ctx context.Context, row Row) (result Result, err error) {
	whole := strings.Join(row.Cells, cellMark)
	if strings.ContainsAny(whole, "{}｛") {
		pack, err := scenario.NewTableContext(ctx, list.List{Entries: []list.Entry{{Text: whole, Weight: 1, Line: row.Line}}}, r.References, r.Name)
		if err != nil {
			return nil, err
		}
		parts, err := pack.RollContext(ctx, r.Random, 0)
		if err != nil {
			return nil, err
		}
		whole = parts[0].Text
	}
	budget := work.Of(ctx)
	for i, written := range strings.SplitN(whole, cellMark, len(row.Cells)) {
		var cell Cell
		if len(row.Cells) > 1 {
			cell.Label = row.Labels[i]
		}
		if !budget.Spend(rowEffort + byteEffort*(len(written)+len(cell.Label))) {
			break
		}
		cell.Spans = r.rollDice(ctx, written)
		result = append(result, cell)
	}
	return result, budget.Err()
}

// rollDice leaves as text whatever only looks like dice, such as a wiki's [[link]].
func (r Roller) rollDice(ctx context.Context, written string) (spans []Span) {
	done := 0
	for _, at := range diceInText.FindAllStringSubmatchIndex(written, -1) {
		typed, _, expr := diceAt(ctx, written, at)
		if expr == nil {
			continue
		}
		rolls, err := expr.RollContext(ctx, r.Random)
		if err != nil || len(rolls) != 1 {
			continue
		}
		total := strconv.FormatFloat(math.Round(rolls[0].Total*100)/100, 'f', -1, 64)
		spans, done = append(spans, Span{Text: written[done:at[0]]}, Span{Text: total, Dice: typed}), at[1]
	}
	return append(spans, Span{Text: written[done:]})
}

var hasDie = regexp.MustCompile(`(?i)(?:^|[^a-z])d[\d%f]`)

// diceAt reads one match of diceInText, as it was typed and as dice notation. expr is nil if it is not dice.
func diceAt(ctx context.Context, written string, at []int) (typed, notation string, expr *dice.Expr) {
	typed = strings.TrimSpace(string(diceInText.ExpandString(nil, "$1$2$3", written, at)))
	isProse := at[6] >= 0
	// "Area D12" is a place on a map.
	if !hasDie.MatchString(typed) || isProse && typed[0] == 'D' {
		return "", "", nil
	}
	if notation = typed; isProse {
		notation = strings.NewReplacer(",", "", "x", "*", "X", "*").Replace(typed)
	}
	expr, _ = dice.ParseContext(ctx, notation)
	return typed, notation, expr
}

// InBraces rewrites the dice in an entry as a scenario pack has them.
func InBraces(ctx context.Context, entry string) string {
	var out strings.Builder
	done := 0
	for _, at := range diceInText.FindAllStringSubmatchIndex(entry, -1) {
		isInBraces := strings.LastIndex(entry[done:at[0]], "{") > strings.LastIndex(entry[done:at[0]], "}")
		if _, notation, expr := diceAt(ctx, entry, at); expr != nil && !isInBraces {
			out.WriteString(entry[done:at[0]] + "{" + notation + "}")
			done = at[1]
		}
	}
	return out.String() + entry[done:]
}

// Text is the cell with each total in place of its dice.
func (c Cell) Text() string {
	var out strings.Builder
	for _, span := range c.Spans {
		out.WriteString(span.Text)
	}
	return out.String()
}
