package scenario

import (
	"errors"
	"slices"

	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/tools/scenario"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/paste"
	pasteui "github.com/archdemon/archdemon/web/templates/paste"
	ui "github.com/archdemon/archdemon/web/templates/scenario"
)

const (
	defaultComplications = 1
	maxScenarioLocks     = 200
)

// rollScenario answers the query, for the page and for JSON alike.
func (h *handler) rollScenario(r *httpx.Request, otherwise string) (rolled *ui.Rolled, err error) {
	query := r.Query
	rolled = &ui.Rolled{}
	var pack *scenario.Pack
	if rolled.Pack, pack, err = h.packs.Choose(r, otherwise); err != nil {
		return nil, err
	}
	if rolled.Complications, err = query.NumberBetween("complications", 0, scenario.MaxComplications, defaultComplications); err != nil {
		return nil, err
	}
	if rolled.Seed, err = r.ChooseSeed(query.Raw("seed")); err != nil {
		return nil, err
	}
	// The form says which pack its locks are from, since choosing another starts afresh.
	var held []string
	if from := query.Raw("from"); from == "" || from == rolled.Pack {
		held, rolled.Locks = slices.Concat(query["lock"], query["keep"]), len(query["lock"])
		if query.Has("resize") {
			held = append(held, query["shown"]...)
		}
	}
	if len(held) > maxScenarioLocks {
		return nil, httpx.Invalid("scenario.too_many_locks", "limit", maxScenarioLocks)
	}
	rolled.Parts, err = pack.RollContext(r.Work(), httpx.RandomFrom(rolled.Seed), rolled.Complications, held...)
	if fault, ok := errors.AsType[*scenario.Error](err); ok {
		refusal := httpx.Invalid("generators.in_list", "file", fault.List+".txt", "cause", r.Describe(err).Detail)
		refusal.Code = pasteui.ReferenceCause(fault).Key()
		return nil, refusal
	} else if err != nil {
		return nil, err
	}
	rolled.SpareLocks, rolled.Spare = spare(rolled, held)
	return rolled, nil
}

// spare finds the held complications that there is no room for, so that they come back when there is.
func spare(rolled *ui.Rolled, held []string) (locked, kept []string) {
	for i, lock := range held {
		isShown := slices.ContainsFunc(rolled.Parts, func(part scenario.Part) bool { return part.Locked == i || part.Lock == lock })
		if isShown || slices.Contains(held[:i], lock) || len(locked)+len(kept) == scenario.MaxComplications {
			continue
		}
		if i < rolled.Locks {
			locked = append(locked, lock)
		} else {
			kept = append(kept, lock)
		}
	}
	return locked, kept
}

func (h *handler) rollTable(r *httpx.Request, form httpx.Fields, box *pasteui.Box) (string, error) {
	if err := paste.Read(r.Work(), form, box); err != nil {
		return "", err
	} else if len(box.File.Lists) == 0 {
		return "", httpx.Invalid("paste.empty")
	}
	box.RollsRows = true
	table := box.Rolled(r.Page)
	pack, err := scenario.NewTableContext(r.Work(), table, box.File.Lists, h.namerFor("", []list.List{table}))
	if err != nil {
		return "", err
	}
	seed, err := r.ChooseSeed(form.Raw("seed"))
	if err != nil {
		return "", err
	}
	parts, err := pack.RollContext(r.Work(), httpx.RandomFrom(seed), 0)
	if err != nil {
		return "", err
	}
	return parts[0].Text, nil
}
