package names

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/tools/names"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/paste"
	ui "github.com/archdemon/archdemon/web/templates/names"
	pasteui "github.com/archdemon/archdemon/web/templates/paste"
)

func (h *handler) namesPage(r *httpx.Request) *ui.Names {
	count := strconv.Itoa(defaultNameCount)
	return &ui.Names{
		Page: r.Page, Sets: h.sets.Names(),
		Set:    h.sets.OnPage(r),
		Gender: cmp.Or(r.Query.Raw("gender"), string(names.Any)),
		Count:  cmp.Or(r.Query.Raw("count"), count),
		Own:    ui.Own{Given: pasteui.Box{Field: "given"}, Family: pasteui.Box{Field: "family"}, Count: count},
	}
}

func (h *handler) showNames(r *httpx.Request) (err error) {
	if r.Query.Has("text") || r.Query.Has("family") {
		return h.drawLinkedNames(r)
	}
	n := h.namesPage(r)
	answer := httpx.View{Fragment: ui.Fragment(n), Page: ui.Page(n)}
	if n.Batch, err = h.drawFromSet(r, n.Set); err != nil {
		n.Problem = r.Blame(err).Detail
	} else {
		n.Set, n.Gender, n.Count = n.Batch.Set, n.Batch.Gender, strconv.Itoa(n.Batch.Count)
		answer.Address = h.sets.Pin(r, n.Batch.Address())
	}
	return r.Render(answer)
}

func (h *handler) drawPastedNames(r *httpx.Request) error {
	r.Page.Path = "/names"
	form, err := r.Form()
	if err != nil {
		return err
	}
	if form.Has("save") {
		return r.SendFile("names.txt", asOneFile(r, form)+"\n")
	}
	return drawOwnNames(r, h.namesPage(r), form)
}

// asOneFile heads each box's text with its label, so that either can be chosen when the file is opened.
func asOneFile(r *httpx.Request, form httpx.Fields) string {
	given, family := strings.TrimSpace(form.Raw("given")), strings.TrimSpace(form.Raw("family"))
	if given == "" || family == "" || given == family {
		return cmp.Or(given, family)
	}
	return "# " + r.Page.T("names.given") + "\n" + given + "\n\n# " + r.Page.T("names.family") + "\n" + family
}

func (h *handler) drawLinkedNames(r *httpx.Request) error {
	form, err := paste.UnlinkQuery(r, "text", "family")
	if err != nil {
		return err
	}
	form["given"] = form["text"]
	n := h.namesPage(r)
	n.Own.Given.IsBrought, n.Own.Family.IsBrought = true, true
	return drawOwnNames(r, n, form)
}

// linkTo gives the same names on any server.
func linkTo(r *httpx.Request, own *ui.Own, form httpx.Fields) string {
	settings := url.Values{"count": {strconv.Itoa(own.Batch.Count)}, "seed": {own.Batch.Seed}}
	if own.Batch.Invented {
		settings.Set("invent", "true")
	}
	paste.AddChoices(settings, form, &own.Given)
	paste.AddChoices(settings, form, &own.Family)
	return paste.Link(r, "/names", settings, url.Values{"text": {own.Given.Text}, "family": {own.Family.Text}})
}

func drawOwnNames(r *httpx.Request, n *ui.Names, form httpx.Fields) (err error) {
	own := &n.Own
	own.Sent, own.Count = true, cmp.Or(form.Raw("count"), own.Count)
	for _, box := range []*pasteui.Box{&own.Given, &own.Family} {
		if err := cmp.Or(paste.Read(r.Work(), form, box), names.Check(box.Chosen())); err != nil {
			box.Problem = r.Blame(err).Detail
		}
	}
	if own.Given.Problem == "" && own.Family.Problem == "" {
		// A pasted list has no gender, so it does not matter which it stands for.
		set := names.New(own.Given.Chosen(), list.List{}, own.Family.Chosen())
		delete(form, "gender")
		if !set.Has(names.Any) {
			own.Given.Problem = r.Blame(httpx.Invalid("paste.empty")).Detail
		} else if own.Batch, err = drawNames(r, set, form); err != nil {
			own.Problem = r.Blame(err).Detail
		} else {
			own.Link = linkTo(r, own, form)
		}
	}
	return r.Render(httpx.View{Fragment: ui.OwnFragment(n), Page: ui.Page(n)})
}
