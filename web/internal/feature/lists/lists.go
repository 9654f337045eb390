// Package lists rolls on a visitor's own tables, and tells a program how a list is read.
package lists

import (
	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/tools/names"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/paste"
	"github.com/archdemon/archdemon/web/templates/layout"
	pasteui "github.com/archdemon/archdemon/web/templates/paste"
)

type handler struct{ sets *paste.Menu[names.Set] }

// New returns the page of tables, whose {name} draws on the sets.
func New(sets *paste.Menu[names.Set]) httpx.Feature { return handler{sets} }

func (h handler) Mount(routes *httpx.Router) {
	routes.Offer(layout.Entry{Feature: "lists", Path: "/lists", Title: i18n.M("nav.lists"), About: i18n.M("home.about.lists")})
	routes.ExplainWith(paste.Explain)
	routes.Get("/lists", httpx.Pooled(0).UnlessSmall(), h.showTables)
	routes.Post("/lists", httpx.Pooled(paste.MaxBodyBytes), h.rollTables)
	routes.Post("/api/v1/lists/roll", httpx.Pooled(paste.MaxBodyBytes), h.rollJSON)
	routes.Post("/api/v1/lists/parse", httpx.Pooled(list.MaxBytes), parseListsJSON)
}

type listsJSON struct {
	Lists  []listJSON  `json:"lists"`
	Notes  []string    `json:"notes"`
	Tables []tableJSON `json:"tables,omitempty"`
}

type listJSON struct {
	Name    string      `json:"name"`
	Entries []entryJSON `json:"entries"`
}

type entryJSON struct {
	Text   string  `json:"text"`
	Chance float64 `json:"chance"`
}

func parseListsJSON(r *httpx.Request) error {
	withTables, err := r.Query.OneOf("tables", []string{"true", "false"}, "false")
	if err != nil {
		return err
	}
	body, err := r.Body()
	if err != nil {
		return err
	}
	file, err := list.ReadContext(r.Work(), body, nil)
	if err != nil {
		return err
	}
	if err := r.Spend(replyEffort(file, withTables == "true")); err != nil {
		return err
	}
	out := listsJSON{Lists: make([]listJSON, len(file.Lists)), Notes: make([]string, len(file.Notes))}
	for i, l := range file.Lists {
		entries, total := make([]entryJSON, len(l.Entries)), l.TotalWeight()
		for j, entry := range l.Entries {
			entries[j] = entryJSON{Text: entry.Text, Chance: entry.Weight / total}
		}
		out.Lists[i] = listJSON{Name: l.Name, Entries: entries}
	}
	for i, note := range file.Notes {
		out.Notes[i] = r.Page.Say(pasteui.Note(note))
	}
	if withTables == "true" {
		out.Tables = tablesJSON(file.Tables)
	}
	return r.SendJSON(out)
}

// replyEffort counts the names in a reply. They alone can outgrow the file, since one heading may name many tables.
func replyEffort(file list.File, withTables bool) (units int) {
	const byteEffort = 200 // high, since JSON may spell a byte as six, and all of them are held at once
	for _, l := range file.Lists {
		units += byteEffort * len(l.Name)
	}
	for _, table := range file.Tables {
		if withTables {
			units += byteEffort * len(table.Name)
		}
	}
	return units
}
