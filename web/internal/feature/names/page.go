package names

import (
	"cmp"
	"strconv"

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
	n := h.namesPage(r)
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
		}
	}
	return r.Render(httpx.View{Fragment: ui.OwnFragment(n), Page: ui.Page(n)})
}
