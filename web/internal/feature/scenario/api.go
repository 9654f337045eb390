package scenario

import "github.com/archdemon/archdemon/web/internal/httpx"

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

func (h *handler) rollScenarioJSON(r *httpx.Request) error {
	rolled, err := h.rollScenario(r, h.packs.Usual)
	if err != nil {
		return err
	}
	out := scenarioJSON{
		Pack: rolled.Pack, Seed: rolled.Seed, Parts: make([]scenarioPartJSON, len(rolled.Parts)),
		Paragraph: rolled.Paragraph(r.Page), Note: rolled.Shortfall(r.Page),
	}
	for i, part := range rolled.Parts {
		out.Parts[i] = scenarioPartJSON{Name: part.Name, Text: part.Text, Lock: part.Lock}
	}
	return r.SendJSON(out)
}
