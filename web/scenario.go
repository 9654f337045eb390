package web

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/tools/scenario"
	"github.com/archdemon/archdemon/web/internal/view"
	"github.com/archdemon/archdemon/web/templates"
)

func (req *request) scenarioPage() *view.Scenario {
	return &view.Scenario{
		Page: req.page, Packs: req.generators.packNames,
		Pack:          cmp.Or(req.query.raw("pack"), req.inLanguage(defaultPack, chinesePack)),
		Complications: cmp.Or(req.query.raw("complications"), strconv.Itoa(defaultComplications)),
		Own:           view.OwnTable{Box: view.PasteBox{Field: "table", HasReferences: true}},
	}
}

func showScenario(req *request) error {
	s, status := req.scenarioPage(), http.StatusOK
	var err error
	if s.Rolled, err = req.rollScenario(s.Pack); err != nil {
		problem := req.describe(err)
		s.Problem, status = problem.Detail, problem.Status
	} else if req.needsPinning("pack") {
		return req.redirect(s.Rolled.Address())
	} else {
		s.Pack, s.Complications = s.Rolled.Pack, strconv.Itoa(s.Rolled.Complications)
	}
	if req.wantsFragment() {
		return req.sendHTML(status, templates.ScenarioFragment(s))
	}
	return req.sendHTML(status, templates.ScenarioPage(s))
}

func rollPastedTable(req *request) error {
	req.page.Path = "/scenario"
	form, err := req.readForm()
	if err != nil {
		return err
	}
	s, status := req.scenarioPage(), http.StatusOK
	s.Own.Sent = true
	if s.Own.Result, err = req.rollTable(form, &s.Own.Box); err != nil {
		status = req.blame(&s.Own.Box, err)
	}
	if req.wantsFragment() {
		return req.sendHTML(status, templates.OwnTableFragment(s))
	}
	return req.sendHTML(status, templates.ScenarioPage(s))
}

func (req *request) rollTable(form fields, box *view.PasteBox) (string, error) {
	if err := readPaste(form, box); err != nil {
		return "", err
	} else if len(box.File.Lists) == 0 {
		return "", refuse(http.StatusBadRequest, "paste.empty")
	}
	table := box.Chosen()
	pack, err := scenario.NewTable(table, box.File.Lists, req.generators.namerFor("", []list.List{table}))
	if err != nil {
		return "", err
	}
	seed, err := req.chooseSeed(form.raw("seed"))
	if err != nil {
		return "", err
	}
	parts, err := pack.Roll(randomFrom(seed), 0)
	if err != nil {
		return "", err
	}
	return parts[0].Text, nil
}
