package story

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/tools/dice"
)

// maxKeptFormulas is how many bytes of a script's formulas stay parsed. A tree can be
// a hundred times the size of its text, so any further ones are parsed again when run.
const maxKeptFormulas = 64 << 10

type formula struct {
	text   string
	parsed *dice.Formula
}

func (c *compiler) readSet(in *instruction) {
	name, expression, found := cutAny(in.text, "=＝")
	if !found {
		c.fail(badSet, in.text)
		return
	}
	if f, err := dice.ParseFormula(name); err == nil && slices.Equal(f.Variables(), []string{name}) {
		c.sets = append(c.sets, mention{c.line, name})
	} else if name == "" || strings.ContainsAny(name[len(name)-1:], "+-*/") {
		c.fail(badSet, in.text)
	} else {
		c.fail(badVariable, name)
	}
	in.name, in.value = fold(name), new(c.readFormula(expression))
}

func (p *Play) runSet(in *instruction) error {
	total, err := p.roll(*in.value)
	if err != nil {
		return err
	}
	value := total.Num()
	if !total.IsInt() {
		value = new(big.Int).Div(value, total.Denom()) // rounds down, as the denominator is positive
	}
	if !value.IsInt64() {
		return p.stop(overflow, in.value.text)
	}
	p.values[p.story.slots[in.name]] = value.Int64()
	return nil
}

func (c *compiler) readFormula(text string) formula {
	f := formula{text: strings.TrimSpace(text)}
	parsed, err := dice.ParseFormula(f.text)
	if err != nil {
		c.faults.add(0, c.diceFault(mention{c.line, f.text}, err))
		return f
	}
	for _, name := range parsed.Variables() {
		if c.lastUse[name] != c.line {
			c.lastUse[name], c.uses = c.line, append(c.uses, mention{c.line, name})
		}
	}
	if c.formulaBytes += len(f.text); c.formulaBytes <= maxKeptFormulas {
		f.parsed = parsed
	}
	return f
}

func (s *script) diceFault(at mention, err error) Fault {
	f := s.fault(at, badExpression)
	if bad, ok := errors.AsType[*dice.Error](err); ok && bad.Cause == dice.TooLarge {
		f.Cause = overflow
	} else {
		f.Dice = bad
	}
	return f
}

func (p *Play) roll(f formula) (total *big.Rat, err error) {
	work := 0
	if f.parsed == nil {
		p.work += parseEffort * len(f.text)
		f.parsed, err = dice.ParseFormula(f.text)
	}
	if err == nil {
		total, work, err = f.parsed.Roll(rand.New(&p.random), func(name string) int64 {
			return p.values[p.story.slots[fold(name)]]
		})
	}
	if p.work += formulaEffort + letterEffort*len(f.text) + work; err == nil {
		return total, nil
	}
	fault := p.story.scripts[p.at.script].diceFault(mention{p.current().line, f.text}, err)
	if fault.Dice != nil && fault.Dice.Cause == dice.ZeroDivisor {
		fault.Cause, fault.Dice = zeroDivisor, nil
	}
	return nil, &Error{Faults: []Fault{fault}}
}
