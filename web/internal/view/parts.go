package view

import (
	"context"
	"io"
	"strings"
	"sync"

	"github.com/a-h/templ"

	"github.com/archdemon/archdemon/web/internal/i18n"
)

// Parts keeps the HTML of small pieces of the layout and the table. templ allocates
// for every value that it writes, and these pieces are most of a round's values.
type Parts struct {
	Heads, Brands, Navs, Stylesheets, Modules Memo[LayoutPart]
}

// LayoutPart is a piece that every visitor to a page gets, in their language.
type LayoutPart struct {
	*Site
	*i18n.Language
	Name string // of a file or a page, as the source code spells it
}

// Memo renders one component once for each argument. It never forgets, so an
// argument must have few possible values, and hold nothing that a visitor typed.
type Memo[K comparable] struct {
	mutex    sync.RWMutex
	rendered map[K]*html
}

// Of returns a component that writes what component(key) would.
func (m *Memo[K]) Of(component func(K) templ.Component, key K) templ.Component {
	m.mutex.RLock()
	known := m.rendered[key]
	m.mutex.RUnlock()
	if known != nil {
		return known
	}
	var text strings.Builder
	if err := component(key).Render(context.Background(), &text); err != nil {
		return templ.Raw("", err)
	}
	fresh := html(text.String())
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.rendered == nil {
		m.rendered = map[K]*html{}
	}
	m.rendered[key] = &fresh
	return &fresh
}

type html string

func (h *html) Render(_ context.Context, w io.Writer) error {
	_, err := io.WriteString(w, string(*h))
	return err
}
