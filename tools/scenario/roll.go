package scenario

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/tools/list"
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
	slots := p.slots(min(complications, MaxComplications))
	r := &roller{pack: p, random: random, held: map[uint32]choice{}, used: map[uint64]bool{}, numbered: map[string]written{}}
	if err := r.place(locks, slots); err != nil {
		return nil, err
	}
	parts := make([]Part, len(slots))
	for i, s := range slots {
		w, err := r.write(&reference{table: s.table}, s.table.name, s.held)
		if err != nil {
			return nil, err
		}
		if w.opensWithReference && IsSentence(w.text) {
			w.text = capitalise(w.text)
		}
		parts[i] = Part{Name: s.table.name, Text: w.text, Lock: lock{s.place, w.choices}.String(), Locked: s.locked}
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

// roller makes the choices of one scenario.
type roller struct {
	pack     *Pack
	random   *rand.Rand
	held     map[uint32]choice // the numbered references that locks fix
	used     map[uint64]bool   // entries that another choice should avoid
	numbered map[string]written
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
			slots[at].held, slots[at].locked, r.used[own.Entry] = &own, i, true
			for _, c := range l.choices[1:] {
				if other, found := r.held[c.Key]; found && other != c {
					return ErrLock
				}
				r.held[c.Key], r.used[c.Entry] = c, true
			}
		}
	}
	return nil
}

// tries is how often a pick that is already used is simply made again.
const tries = 32

func (t *table) id(entry list.Entry) uint64 { return hash(t.name + "\n" + entry.Text) }

// pickUnused follows the weights of the entries that are left, or of all if none is.
func (r *roller) pickUnused(t *table) list.Entry {
	var entry list.Entry
	for range tries {
		if entry = t.urn.Pick(r.random); !r.used[t.id(entry)] {
			return entry
		}
	}
	// The used entries hold nearly all the weight. Each other one now takes over by its share so far.
	total := 0.0
	for _, other := range t.Entries {
		if !r.used[t.id(other)] {
			if total += other.Weight; r.random.Float64() < other.Weight/total {
				entry = other
			}
		}
	}
	return entry
}

// choose makes a fresh choice, and returns its entry if it is from a table.
func (r *roller) choose(ref *reference, key string) (c choice, entry list.Entry) {
	c = choice{Key: keyOf(key), Seed: r.random.Uint32()}
	switch {
	case ref.table != nil:
		entry = r.pickUnused(ref.table)
		c.Entry = ref.table.id(entry)
	case ref.dice == nil:
		for range tries {
			c.Seed = r.random.Uint32()
			if c.Entry = hash(r.pack.name(c.source())); !r.used[c.Entry] {
				break
			}
		}
	}
	r.used[c.Entry] = true
	return c, entry
}

func (c choice) source() *rand.Rand { return rand.New(rand.NewPCG(uint64(c.Seed), uint64(c.Key))) }

// write gives the text of a part or a numbered reference, from its held choice or a fresh one.
func (r *roller) write(ref *reference, key string, held *choice) (written, error) {
	var c choice
	var entry list.Entry
	if held == nil {
		c, entry = r.choose(ref, key)
	} else if c = *held; ref.table != nil {
		at := slices.IndexFunc(ref.table.Entries, func(e list.Entry) bool { return ref.table.id(e) == c.Entry })
		if at < 0 {
			return written{}, ErrLock
		}
		entry = ref.table.Entries[at]
	}
	w := &writer{roller: r, random: c.source(), choices: []choice{c}}
	if ref.table == nil {
		text, err := w.pick(ref)
		return written{text: text, choices: w.choices}, err
	}
	text, err := w.expand(ref.table, entry)
	pieces := ref.table.pieces[entry.Text]
	return written{text: text, choices: w.choices, opensWithReference: len(pieces) > 0 && pieces[0].reference != nil}, err
}

// writeNumbered gives the same text each time.
func (r *roller) writeNumbered(ref *reference) (written, error) {
	w, done := r.numbered[ref.key]
	if done {
		return w, nil
	}
	var held *choice
	if c, found := r.held[keyOf(ref.key)]; found {
		held = &c
	}
	w, err := r.write(ref, ref.key, held)
	r.numbered[ref.key] = w
	return w, err
}
