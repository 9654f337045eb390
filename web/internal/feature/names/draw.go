package names

import (
	"github.com/archdemon/archdemon/tools/names"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/names"
)

const (
	defaultNameCount = 10
	// The work of one name that is drawn and shown, and of one that is invented, at worst.
	drawEffort, inventEffort = 5_000, 200_000
	// mostLightEntries is the largest set that is drawn from outside the pool.
	mostLightEntries = 20_000
)

// drawFromSet answers the query, for the page and for JSON alike.
func (h *handler) drawFromSet(r *httpx.Request, otherwise string) (*ui.Batch, error) {
	name, set, err := h.sets.Choose(r, otherwise)
	if err != nil {
		return nil, err
	}
	batch, err := drawNames(r, set, r.Query)
	if err != nil {
		return nil, err
	}
	batch.Set = name
	return batch, nil
}

func drawNames(r *httpx.Request, set *names.Set, input httpx.Fields) (*ui.Batch, error) {
	gender, err := input.OneOf("gender", ui.Genders(), string(names.Any))
	if err != nil {
		return nil, err
	}
	if !set.Has(names.Gender(gender)) {
		return nil, httpx.Invalid("names.none." + gender)
	}
	invent, err := input.Tick("invent")
	if err != nil {
		return nil, err
	}
	batch := &ui.Batch{Gender: gender, Invented: invent}
	if batch.Count, err = input.NumberBetween("count", 1, ui.MaxNames, defaultNameCount); err != nil {
		return nil, err
	}
	if batch.Seed, err = r.ChooseSeed(input.Raw("seed")); err != nil {
		return nil, err
	}
	// Inventing studies the whole set first, however few names are wanted.
	if batch.Invented || set.Len() > mostLightEntries {
		if err := r.JoinPool(); err != nil {
			return nil, err
		}
	}
	draw, effort := set.Draw, drawEffort
	if batch.Invented {
		draw, effort = set.Invent, inventEffort
	}
	if err := r.Spend(effort * batch.Count); err != nil {
		return nil, err
	}
	batch.Names = draw(httpx.RandomFrom(batch.Seed), names.Gender(gender), batch.Count)
	return batch, nil
}
