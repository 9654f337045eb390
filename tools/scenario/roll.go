package scenario

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/internal/work"
	"github.com/archdemon/archdemon/tools/dice"
)

// Part is one piece of a scenario.
type Part struct {
	Name string
	Text string
	// Lock gives this text again when it is passed to Roll. It is safe in a URL.
	Lock string
	// Locked is the index of the lock that gave this part, or -1 if it was rolled.
	Locked int
}

// Roll makes a scenario: one entry of each part, and so many different complications,
// from 0 to MaxComplications, or all if there are fewer. Locked parts keep their text,
// and their numbered references hold in the other parts too. A locked complication is
// left out only when more are locked than wanted.
//
// The error is ErrLock, or an *Error for dice or text that ran past a limit by chance.
func (p *Pack) Roll(random *rand.Rand, complications int, locks ...string) ([]Part, error) {
	return p.RollContext(context.Background(), random, complications, locks...)
}

// RollContext is Roll, but stops with the context's error soon after that ends.
func (p *Pack) RollContext(ctx context.Context, random *rand.Rand, complications int, locks ...string) ([]Part, error) {
	slots := p.slots(min(complications, MaxComplications))
	r := &roller{
		pack: p, random: random, budget: work.Of(ctx),
		rollDice: func(e *dice.Expr, random *rand.Rand) ([]dice.Roll, error) { return e.RollContext(ctx, random) },
		held:     map[uint32]choice{}, used: map[uint64]bool{}, said: map[saying]bool{}, numbered: map[string]written{},
	}
	if err := r.place(locks, slots); err != nil {
		return nil, err
	}
	parts := make([]Part, len(slots))
	// The locked parts come first, so that the others can avoid what they say.
	for _, held := range []bool{true, false} {
		for i, s := range slots {
			if held != (s.held != nil) {
				continue
			}
			w, err := r.write(&reference{table: s.table}, s.table.name, s.held)
			if err != nil {
				return nil, err
			}
			if w.opensWithReference && IsSentence(w.text) {
				w.text = capitalise(w.text)
			}
			parts[i] = Part{Name: s.table.name, Text: w.text, Lock: lock{s.place, w.choices}.String(), Locked: s.locked}
		}
	}
	return parts, nil
}

// slot is where one part of the scenario goes.
type slot struct {
	table  *table
	place  int
	held   *choice
	locked int
}

func (p *Pack) slots(wanted int) (slots []slot) {
	for _, t := range p.parts {
		count := 1
		if strings.EqualFold(t.name, complications) {
			count = min(wanted, len(t.Entries))
		}
		for place := range count {
			slots = append(slots, slot{table: t, place: place, locked: -1})
		}
	}
	return slots
}

// place puts each lock in its own slot, and then those whose slot has gone in any that is free.
func (r *roller) place(texts []string, slots []slot) error {
	locks := make([]lock, len(texts))
	for i, text := range texts {
		l, err := parseLock(text)
		if err != nil || !slices.ContainsFunc(r.pack.parts, func(t *table) bool { return keyOf(t.name) == l.choices[0].Key }) {
			return ErrLock
		}
		locks[i] = l
	}
	for _, anywhere := range []bool{false, true} {
		for i, l := range locks {
			own := l.choices[0]
			at := slices.IndexFunc(slots, func(s slot) bool {
				return s.held == nil && keyOf(s.table.name) == own.Key && (anywhere || s.place == l.place)
			})
			if at < 0 || slices.ContainsFunc(slots, func(s slot) bool { return s.held != nil && s.held.Key == own.Key && s.held.Entry == own.Entry }) {
				continue
			}
			slots[at].held, slots[at].locked = &own, i
			for _, c := range l.choices[1:] {
				if other, found := r.held[c.Key]; found && other != c {
					return ErrLock
				}
				r.held[c.Key] = c
			}
		}
	}
	return nil
}
