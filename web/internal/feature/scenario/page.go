package scenario

import (
	"cmp"
	"strconv"

	"github.com/archdemon/archdemon/web/internal/httpx"
	pasteui "github.com/archdemon/archdemon/web/templates/paste"
	ui "github.com/archdemon/archdemon/web/templates/scenario"
)

func (h *handler) scenarioPage(r *httpx.Request) *ui.Scenario {
	return &ui.Scenario{
		Page: r.Page, Packs: h.packs.Names(),
		Pack:          h.packs.OnPage(r),
		Complications: cmp.Or(r.Query.Raw("complications"), strconv.Itoa(defaultComplications)),
		Own:           ui.Own{Box: pasteui.Box{Field: "table", HasReferences: true}},
	}
}

func (h *handler) showScenario(r *httpx.Request) (err error) {
	s := h.scenarioPage(r)
	answer := httpx.View{Fragment: ui.Fragment(s), Page: ui.Page(s)}
	if s.Rolled, err = h.rollScenario(r, s.Pack); err != nil {
		s.Problem = r.Blame(err).Detail
	} else {
		s.Pack, s.Complications = s.Rolled.Pack, strconv.Itoa(s.Rolled.Complications)
		answer.Address = h.packs.Pin(r, s.Rolled.Address())
	}
	return r.Render(answer)
}

func (h *handler) rollPastedTable(r *httpx.Request) error {
	r.Page.Path = "/scenario"
	form, err := r.Form()
	if err != nil {
		return err
	}
	s := h.scenarioPage(r)
	s.Own.Sent = true
	if s.Own.Result, err = h.rollTable(r, form, &s.Own.Box); err != nil {
		s.Own.Box.Problem = r.Blame(err).Detail
	}
	return r.Render(httpx.View{Fragment: ui.OwnFragment(s), Page: ui.Page(s)})
}
