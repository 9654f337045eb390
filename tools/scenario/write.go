package scenario

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/tools/dice"
	"github.com/archdemon/archdemon/tools/list"
)

// Past either of these, a list that is inside itself takes its shortest way out.
const (
	windUpDepth = 8
	windUpWork  = maxWork / 10
)

// written is the text of a choice, and every choice that it depends on, its own first.
type written struct {
	text               string
	choices            []choice
	work               int
	opensWithReference bool
}

// writer writes out one choice. It has its own chance and its own budget, so that
// nothing rolled elsewhere can change a locked text.
type writer struct {
	roller  *roller
	random  *rand.Rand
	choices []choice
	open    []*table
	work    int
}

func (r *roller) writeChoice(ref *reference, c choice, entry list.Entry) (out written, err error) {
	w := &writer{roller: r, random: rand.New(rand.NewPCG(uint64(c.Seed), uint64(c.Key))), choices: []choice{c}}
	if ref.table == nil {
		out.text, err = w.pick(ref)
	} else {
		out.text, err = w.expand(ref.table, entry)
		pieces := ref.table.pieces[entry.Text]
		out.opensWithReference = len(pieces) > 0 && pieces[0].reference != nil
	}
	out.choices, out.work = w.choices, w.work
	return out, err
}

func (w *writer) expand(t *table, entry list.Entry) (string, error) {
	if w.work += len(entry.Text); w.work > maxWork {
		return "", t.fault(tooLong, entry.Line, "")
	}
	pieces := t.pieces[entry.Text]
	if pieces == nil {
		return entry.Text, nil
	}
	w.open = append(w.open, t)
	var out strings.Builder
	for _, p := range pieces {
		if p.reference == nil {
			out.WriteString(p.text)
			continue
		}
		text, err := w.fill(p.reference)
		if _, isDice := errors.AsType[*dice.Error](err); isDice {
			fault := t.fault(badDice, entry.Line, p.text)
			fault.Err = err
			return "", fault
		} else if err != nil {
			return "", err
		} else if w.work > maxWork {
			return "", t.fault(tooLong, entry.Line, "")
		}
		if !w.roller.budget.Spend(fillEffort + byteEffort*len(text)) {
			return "", w.roller.budget.Err()
		}
		if p.article {
			text = withArticle(text)
		}
		if awaitsSentence(out.String()) {
			text = capitalise(text)
		}
		out.WriteString(text)
	}
	w.open = w.open[:len(w.open)-1]
	return out.String(), nil
}

func (w *writer) fill(ref *reference) (string, error) {
	if ref.key == "" {
		return w.pick(ref)
	}
	shared, err := w.roller.writeNumbered(ref)
	w.roller.budget.Spend(byteEffort * len(shared.choices) * len(w.choices)) // expand sees if that was the last
	for _, c := range shared.choices {
		if !slices.Contains(w.choices, c) {
			w.choices = append(w.choices, c)
		}
	}
	w.work += len(shared.text)
	return shared.text, err
}

func (w *writer) pick(ref *reference) (string, error) {
	switch t := ref.table; {
	case ref.dice != nil:
		return w.rollDice(ref.dice)
	case t == nil:
		name := w.roller.pack.name(w.random)
		w.work += len(name)
		return name, nil
	case (len(w.open) >= windUpDepth || w.work > windUpWork) && slices.Contains(w.open, t):
		return w.expand(t, t.shortest)
	default:
		return w.expand(t, t.urn.Pick(w.random))
	}
}

func (w *writer) rollDice(expr *dice.Expr) (string, error) {
	rolls, err := w.roller.rollDice(expr, w.random)
	totals := make([]string, len(rolls))
	for i, roll := range rolls {
		total := roll.Total
		if total != math.Trunc(total) {
			total = math.Round(total*100) / 100
		}
		totals[i] = strconv.FormatFloat(total, 'f', -1, 64)
		w.work += len(roll.Dice) + len(totals[i])
	}
	return strings.Join(totals, ", "), err
}
