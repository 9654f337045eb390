package names

import "github.com/archdemon/archdemon/web/internal/httpx"

type namesJSON struct {
	Set   string   `json:"set"`
	Seed  string   `json:"seed"`
	Names []string `json:"names"`
	Note  string   `json:"note,omitempty"`
}

func (h *handler) drawNamesJSON(r *httpx.Request) error {
	batch, err := h.drawFromSet(r, h.sets.Usual)
	if err != nil {
		return err
	}
	return r.SendJSON(namesJSON{
		Set: batch.Set, Seed: batch.Seed, Names: append([]string{}, batch.Names...), Note: batch.Shortfall(r.Page),
	})
}
