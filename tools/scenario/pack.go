// Package scenario rolls adventure hooks from packs of lists, whose entries may
// roll dice and refer to each other.
//
// The same pack, locks and source of chance give the same scenario in every release.
package scenario

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/tools/list"
)

// MaxComplications is the most complications in one scenario.
const MaxComplications = 5

const complications = "complications"

// Pack is a checked set of lists. It never changes, so it is safe to share.
type Pack struct {
	parts []*table
	name  func(*rand.Rand) string
}

// table is one list of a pack.
type table struct {
	name string // as it was given
	list.List
	urn *list.Urn
	ids []uint64 // of each entry
	// pieces holds the entries that have braces, by their text.
	pieces map[string][]piece
	// shortest is the entry that takes the least work to write out, and least is that work.
	shortest list.Entry
	least    int
}

// New checks a pack. The keys of lists are file names without their endings. Each list is a
// part, unless its name starts with "_". A list without entries counts as absent. name
// stands for {name} if no list does, and may be nil.
//
// The error joins one *Error for each fault.
func New(lists map[string]list.List, name func(*rand.Rand) string) (*Pack, error) {
	c := newCompiler(context.Background(), name != nil)
	pack := &Pack{name: name}
	var all []*table
	// "_" files come first, so that {creature} prefers _creature to a part of that name.
	for _, isPart := range []bool{false, true} {
		for _, key := range slices.SortedFunc(maps.Keys(lists), inPartOrder) {
			if isPart != strings.HasPrefix(key, "_") && len(lists[key].Entries) > 0 {
				all = append(all, c.add(key, lists[key]))
				if isPart {
					pack.parts = append(pack.parts, all[len(all)-1])
				}
			}
		}
	}
	return pack.checked(c, all)
}

// NewTable makes a pack whose one part is a table. Its entries may refer to the other
// lists by their names, and only the lists that it reaches are checked.
func NewTable(part list.List, others []list.List, name func(*rand.Rand) string) (*Pack, error) {
	return NewTableContext(context.Background(), part, others, name)
}

// NewTableContext is NewTable, but stops with the context's error soon after that ends.
func NewTableContext(ctx context.Context, part list.List, others []list.List, name func(*rand.Rand) string) (*Pack, error) {
	c := newCompiler(ctx, name != nil)
	for _, other := range others {
		if len(other.Entries) > 0 && c.budget.Spend(nameEffort*len(other.Name)) {
			c.add(other.Name, other)
		}
	}
	pack := &Pack{name: name}
	if len(part.Entries) > 0 {
		pack.parts = []*table{{List: part}}
	}
	return pack.checked(c, pack.parts)
}

func (p *Pack) checked(c *compiler, roots []*table) (*Pack, error) {
	if len(p.parts) == 0 {
		c.faults = append(c.faults, &Error{Cause: noParts})
	}
	if c.compile(roots); len(c.faults) > 0 {
		return nil, errors.Join(c.faults...)
	}
	if err := c.budget.Err(); err != nil {
		return nil, err
	}
	return p, nil
}

func inPartOrder(a, b string) int {
	rank := func(name string) int {
		// The first is last here, and any other name is -1.
		return slices.Index([]string{complications, "antagonists", "objectives", "settings"}, strings.ToLower(name))
	}
	return cmp.Or(rank(b)-rank(a), strings.Compare(strings.ToLower(a), strings.ToLower(b)), strings.Compare(a, b))
}
