package web

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/tools/names"
	"github.com/archdemon/archdemon/web/internal/view"
	"github.com/archdemon/archdemon/web/templates"
)

func (req *request) namesPage() *view.Names {
	count := strconv.Itoa(defaultNameCount)
	return &view.Names{
		Page: req.page, Sets: req.generators.setNames,
		Set:    cmp.Or(req.query.raw("set"), req.inLanguage(defaultSet, chineseSet)),
		Gender: cmp.Or(req.query.raw("gender"), string(names.Any)),
		Count:  cmp.Or(req.query.raw("count"), count),
		Own:    view.OwnNames{Given: view.PasteBox{Field: "given"}, Family: view.PasteBox{Field: "family"}, Count: count},
	}
}

func showNames(req *request) error {
	n, status := req.namesPage(), http.StatusOK
	var err error
	if n.Batch, err = req.drawFromSet(n.Set); err != nil {
		problem := req.describe(err)
		n.Problem, status = problem.Detail, problem.Status
	} else if req.needsPinning("set") {
		return req.redirect(n.Batch.Address())
	} else {
		n.Set, n.Gender, n.Count = n.Batch.Set, n.Batch.Gender, strconv.Itoa(n.Batch.Count)
	}
	if req.wantsFragment() {
		return req.sendHTML(status, templates.NamesFragment(n))
	}
	return req.sendHTML(status, templates.NamesPage(n))
}

func drawPastedNames(req *request) error {
	req.page.Path = "/names"
	form, err := req.readForm()
	if err != nil {
		return err
	}
	n, status := req.namesPage(), http.StatusOK
	own := &n.Own
	own.Sent, own.Count = true, cmp.Or(form.raw("count"), own.Count)
	for _, box := range []*view.PasteBox{&own.Given, &own.Family} {
		if err := cmp.Or(readPaste(form, box), names.Check(box.Chosen())); err != nil {
			status = req.blame(box, err)
		}
	}
	if status == http.StatusOK {
		// A pasted list has no gender, so it does not matter which it stands for.
		set := names.New(own.Given.Chosen(), list.List{}, own.Family.Chosen())
		delete(form, "gender")
		if !set.Has(names.Any) {
			status = req.blame(&own.Given, refuse(http.StatusBadRequest, "paste.empty"))
		} else if own.Batch, err = req.drawNames(set, form); err != nil {
			problem := req.describe(err)
			own.Problem, status = problem.Detail, problem.Status
		}
	}
	if req.wantsFragment() {
		return req.sendHTML(status, templates.OwnNamesFragment(n))
	}
	return req.sendHTML(status, templates.NamesPage(n))
}
