package web

import (
	"net/http"

	"github.com/archdemon/archdemon/tools/names"
	"github.com/archdemon/archdemon/web/internal/view"
)

const defaultNameCount = 10

type namesJSON struct {
	Set   string   `json:"set"`
	Seed  string   `json:"seed"`
	Names []string `json:"names"`
	Note  string   `json:"note,omitempty"`
}

func drawNamesJSON(req *request) error {
	batch, err := req.drawFromSet(defaultSet)
	if err != nil {
		return err
	}
	return req.sendJSON(http.StatusOK, "application/json", namesJSON{
		Set: batch.Set, Seed: batch.Seed, Names: append([]string{}, batch.Names...), Note: batch.Shortfall(req.page),
	})
}

// drawFromSet answers the query, for the page and for JSON alike.
func (req *request) drawFromSet(otherwise string) (*view.NameBatch, error) {
	name, err := req.query.oneOf("set", req.generators.setNames, otherwise)
	if err != nil {
		return nil, err
	}
	batch, err := req.drawNames(req.generators.sets[name], req.query)
	if err != nil {
		return nil, err
	}
	batch.Set = name
	return batch, nil
}

func (req *request) drawNames(set *names.Set, input fields) (*view.NameBatch, error) {
	gender, err := input.oneOf("gender", view.Genders(), string(names.Any))
	if err != nil {
		return nil, err
	}
	if !set.Has(names.Gender(gender)) {
		return nil, refuse(http.StatusBadRequest, "names.none."+gender)
	}
	invent, err := input.oneOf("invent", []string{"true", "false"}, "false")
	if err != nil {
		return nil, err
	}
	batch := &view.NameBatch{Gender: gender, Invented: invent == "true"}
	if batch.Count, err = input.numberBetween("count", 1, view.MaxNames, defaultNameCount); err != nil {
		return nil, err
	}
	if batch.Seed, err = req.chooseSeed(input.raw("seed")); err != nil {
		return nil, err
	}
	draw := set.Draw
	if batch.Invented {
		draw = set.Invent
	}
	batch.Names = draw(randomFrom(batch.Seed), names.Gender(gender), batch.Count)
	return batch, nil
}
