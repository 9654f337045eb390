package paste

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/web/internal/httpx"
)

// Menu is the name sets, or the scenario packs, by their folders' names.
type Menu[T any] struct {
	Field string // of the query that chooses one
	// Usual is the default, and always so for JSON. Pages in Chinese take Chinese.
	Usual, Chinese string
	Shipped        []string // in the menu's order
	Items          map[string]*T
}

// Names lists the operator's own by name, and then the shipped ones.
func (m *Menu[T]) Names() []string {
	return slices.SortedFunc(maps.Keys(m.Items), func(a, b string) int {
		return cmp.Or(slices.Index(m.Shipped, a)-slices.Index(m.Shipped, b), strings.Compare(a, b))
	})
}

// First returns the first of these that the server has, or nil.
func (m *Menu[T]) First(names ...string) *T {
	for _, name := range names {
		if item := m.Items[name]; item != nil {
			return item
		}
	}
	return nil
}

// OnPage is what a page's form shows as chosen.
func (m *Menu[T]) OnPage(r *httpx.Request) string {
	if r.Page.Code == "zh" {
		return cmp.Or(r.Query.Raw(m.Field), m.Chinese)
	}
	return cmp.Or(r.Query.Raw(m.Field), m.Usual)
}

// Choose reads the query's choice.
func (m *Menu[T]) Choose(r *httpx.Request, otherwise string) (name string, item *T, err error) {
	name, err = r.Query.OneOf(m.Field, m.Names(), otherwise)
	return name, m.Items[name], err
}

// Pin returns a result's address if the page's own leaves some of it to chance or to the
// language, or else "". A bare address is let be, to spare a first visit the round trip.
func (m *Menu[T]) Pin(r *httpx.Request, address string) string {
	bare := len(r.Query) == 0 || len(r.Query) == 1 && r.Query.Has("lang")
	if bare || r.Query.Raw("seed") != "" && r.Query.Raw(m.Field) != "" && !r.Query.Has("from") {
		return ""
	}
	return address
}
