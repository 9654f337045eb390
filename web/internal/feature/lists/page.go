package lists

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/paste"
	ui "github.com/archdemon/archdemon/web/templates/lists"
	pasteui "github.com/archdemon/archdemon/web/templates/paste"
)

func newPage(r *httpx.Request) *ui.Tables {
	return &ui.Tables{Page: r.Page, Box: pasteui.Box{Field: "text", HasReferences: true, HasButtons: true, RollsRows: true}, Count: "1"}
}

// showTables opens a link. It rolls only if the link names a table or a seed.
func (h handler) showTables(r *httpx.Request) error {
	page := newPage(r)
	if !r.Query.Has("text") {
		return r.Show(ui.Page(page))
	}
	in, err := paste.UnlinkQuery(r, "text", "with")
	if err != nil {
		return err
	}
	page.Box.IsBrought = true
	return h.answer(r, page, in, in.Has("list") || in.Has("seed"))
}

func (h handler) rollTables(r *httpx.Request) error {
	r.Page.Path = "/lists"
	form, err := r.Form()
	if err != nil {
		return err
	}
	if form.Has("save") {
		return r.SendFile("tables.txt", strings.Join(append(form["text"], form["with"]...), "\n\n"))
	}
	page := newPage(r)
	page.Log = strings.ToValidUTF8(strings.ReplaceAll(form.Raw("log"), "\r\n", "\n"), "\uFFFD")
	if form.Has("example") && form.Text("text") == "" {
		form["text"] = []string{r.Page.T("lists.example")}
	}
	// A file brings other tables than the one whose button was pressed last.
	return h.answer(r, page, form, form.Has("list") && form.Raw(page.Box.FileField()) == "")
}

func (h handler) answer(r *httpx.Request, page *ui.Tables, in httpx.Fields, rolls bool) error {
	page.Count = cmp.Or(in.Text("count"), page.Count)
	page.Unique, _ = in.Bool("unique")
	page.ByColumn, _ = in.Bool("columns")
	roller, err := h.readTables(r, in, page)
	if err == nil && len(page.All) == 0 {
		err = httpx.Invalid("paste.empty")
	}
	if err != nil {
		page.All, page.Box.Problem = nil, r.Blame(err).Detail
		return r.Render(httpx.View{Fragment: ui.Fragment(page), Page: ui.Page(page)})
	}
	if rolls {
		if page.Rolled, err = roll(r, in, roller, page.All); err != nil {
			page.Problem = r.Blame(err).Detail
		} else {
			page.AddToLog()
		}
	}
	addLinks(r, page, in)
	return r.Render(httpx.View{Fragment: ui.Fragment(page), Page: ui.Page(page)})
}

func addLinks(r *httpx.Request, page *ui.Tables, in httpx.Fields) {
	settings := url.Values{}
	paste.AddChoices(settings, in, &page.Box)
	page.Link = paste.Link(r, "/lists", settings, url.Values{"text": {page.Box.Text}, "with": page.With})
	if rolled := page.Rolled; rolled != nil && page.Link != "" {
		asked := url.Values{"list": {rolled.Table.Key}, "seed": {rolled.Seed}, "count": {strconv.Itoa(rolled.Count)}}
		for name, isOn := range map[string]bool{"unique": rolled.Unique, "columns": rolled.ByColumn} {
			if isOn {
				asked.Set(name, "true")
			}
		}
		rolled.Link = paste.Relink(r, "/lists", asked, strings.TrimPrefix(page.Link, "/lists?"))
	}
}
