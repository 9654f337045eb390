package web

import (
	"errors"
	"net/http"
	"slices"

	"github.com/archdemon/archdemon/tools/scenario"
	"github.com/archdemon/archdemon/web/internal/view"
)

const (
	defaultComplications = 1
	maxScenarioLocks     = 200
)

type scenarioJSON struct {
	Pack      string             `json:"pack"`
	Seed      string             `json:"seed"`
	Parts     []scenarioPartJSON `json:"parts"`
	Paragraph string             `json:"paragraph"`
	Note      string             `json:"note,omitempty"`
}

type scenarioPartJSON struct {
	Name string `json:"name"`
	Text string `json:"text"`
	Lock string `json:"lock"`
}

func rollScenarioJSON(req *request) error {
	rolled, err := req.rollScenario(defaultPack)
	if err != nil {
		return err
	}
	out := scenarioJSON{
		Pack: rolled.Pack, Seed: rolled.Seed, Parts: make([]scenarioPartJSON, len(rolled.Parts)),
		Paragraph: rolled.Paragraph(req.page), Note: rolled.Shortfall(req.page),
	}
	for i, part := range rolled.Parts {
		out.Parts[i] = scenarioPartJSON{Name: part.Name, Text: part.Text, Lock: part.Lock}
	}
	return req.sendJSON(http.StatusOK, "application/json", out)
}

// rollScenario answers the query, for the page and for JSON alike.
func (req *request) rollScenario(otherwise string) (rolled *view.RolledScenario, err error) {
	query := req.query
	rolled = &view.RolledScenario{}
	if rolled.Pack, err = query.oneOf("pack", req.generators.packNames, otherwise); err != nil {
		return nil, err
	}
	if rolled.Complications, err = query.numberBetween("complications", 0, scenario.MaxComplications, defaultComplications); err != nil {
		return nil, err
	}
	if rolled.Seed, err = req.chooseSeed(query.raw("seed")); err != nil {
		return nil, err
	}
	// The form says which pack its locks are from, since choosing another starts afresh.
	var held []string
	if from := query.raw("from"); from == "" || from == rolled.Pack {
		held, rolled.Locks = slices.Concat(query["lock"], query["keep"]), len(query["lock"])
	}
	if len(held) > maxScenarioLocks {
		return nil, refuse(http.StatusBadRequest, "scenario.too_many_locks", "limit", maxScenarioLocks)
	}
	rolled.Parts, err = req.generators.packs[rolled.Pack].Roll(randomFrom(rolled.Seed), rolled.Complications, held...)
	if fault, ok := errors.AsType[*scenario.Error](err); ok {
		return nil, refuse(http.StatusBadRequest, "generators.in_list", "file", fault.List+".txt", "cause", req.describe(err).Detail)
	} else if err != nil {
		return nil, err
	}
	return rolled, nil
}
