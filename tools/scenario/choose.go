package scenario

import (
	"math/rand/v2"
	"slices"

	"github.com/archdemon/archdemon/internal/work"
	"github.com/archdemon/archdemon/tools/dice"
	"github.com/archdemon/archdemon/tools/list"
)

// tries is how often a pick that repeats another is made again.
const tries = 32

// roller makes the choices of one scenario.
type roller struct {
	pack     *Pack
	random   *rand.Rand
	budget   *work.Budget
	rollDice func(*dice.Expr, *rand.Rand) ([]dice.Roll, error)
	held     map[uint32]choice // the numbered references that locks fix
	numbered map[string]written
	// A choice avoids the entries of the others, and their texts too: a list may be
	// the one entry "{given} {family}".
	used map[uint64]bool
	said map[saying]bool
}

// saying is a text from a table, or a generated name.
type saying struct {
	table *table
	text  string
}

func (t *table) id(entry list.Entry) uint64 { return hash(t.name + "\n" + entry.Text) }

// write gives the text of a part or a numbered reference, from its held choice or a fresh one.
func (r *roller) write(ref *reference, key string, held *choice) (w written, err error) {
	if held != nil {
		w, err = r.writeHeld(ref, *held)
	} else {
		for try, effort := 0, 0; try < tries && effort <= maxWork; try, effort = try+1, effort+w.work {
			// Two rolls of the same dice may well be equal.
			if w, err = r.writeFresh(ref, key); err != nil || ref.dice != nil || !r.said[saying{ref.table, w.text}] {
				break
			}
		}
	}
	if err == nil && ref.dice == nil {
		r.used[w.choices[0].Entry], r.said[saying{ref.table, w.text}] = true, true
	}
	return w, err
}

func (r *roller) writeHeld(ref *reference, c choice) (written, error) {
	if ref.table == nil {
		return r.writeChoice(ref, c, list.Entry{})
	}
	at := slices.Index(ref.table.ids, c.Entry)
	if at < 0 {
		return written{}, ErrLock
	}
	return r.writeChoice(ref, c, ref.table.Entries[at])
}

func (r *roller) writeFresh(ref *reference, key string) (written, error) {
	c := choice{Key: keyOf(key), Seed: r.random.Uint32()}
	if ref.table == nil {
		return r.writeChoice(ref, c, list.Entry{})
	}
	entry, effort, hashed := r.pickUnused(ref.table)
	if !r.budget.Spend(entryEffort*effort + byteEffort*hashed) {
		return written{}, r.budget.Err()
	}
	c.Entry = ref.table.id(entry)
	w, err := r.writeChoice(ref, c, entry)
	w.work += effort
	return w, err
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

// pickUnused follows the weights of the entries that are left, or of all if none is.
func (r *roller) pickUnused(t *table) (entry list.Entry, effort, hashed int) {
	for range tries {
		entry = t.urn.Pick(r.random)
		if hashed += len(t.name) + len(entry.Text); !r.used[t.id(entry)] {
			return entry, 0, hashed
		}
	}
	// The used entries hold nearly all the weight. Each other one now takes over by its share so far.
	total := 0.0
	for i, other := range t.Entries {
		if !r.used[t.ids[i]] {
			if total += other.Weight; r.random.Float64() < other.Weight/total {
				entry = other
			}
		}
	}
	return entry, len(t.Entries), hashed
}
