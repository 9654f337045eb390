package booth

import (
	"errors"
	"hash/crc32"
	"net/http"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/feature/booth/relay"
	"github.com/archdemon/archdemon/web/internal/httpx"
)

var errNotPaired = httpx.Refuse(http.StatusForbidden, "table.problem.not_paired")

// host is whoever may give the host's intents: the big screen, or a paired remote.
type host struct {
	*table.Table
	isScreen bool
}

// loadHost takes a remote's table from the relay, since only the big screen has the cookie.
func (h *handler) loadHost(r *httpx.Request) (*host, error) {
	state, err := loadTable(r)
	if !errors.Is(err, errNotHost) {
		return &host{Table: state, isScreen: true}, err
	}
	code, _ := readCode(r)
	own, err := remotes(code).held(r)
	if err != nil {
		return nil, err
	}
	published := h.relay.Published(code)
	if published == nil {
		return nil, relay.ErrScreenAway
	} else if !own.isPairedIn(published) {
		return nil, errNotPaired
	}
	return &host{Table: &published.Table}, nil
}

func (h *handler) readHostForm(r *httpx.Request) (httpx.Fields, *host, error) {
	form, err := r.Form()
	if err != nil {
		return nil, nil, err
	}
	who, err := h.loadHost(r)
	return form, who, err
}

// requestOf shortens the id that a press keeps when it is sent again. No id gives 0.
func requestOf(id string) uint32 { return crc32.ChecksumIEEE([]byte(id)) }

func (h *handler) controlTable(r *httpx.Request) error {
	form, who, err := h.readHostForm(r)
	if err != nil {
		return err
	}
	var intent table.Intent
	if action := form.Word("action"); action == "pair" || action == "unpair" {
		intent, err = h.parsePairing(r, form, who)
	} else {
		intent, err = parseControl(form, who.Table)
	}
	if err != nil {
		return err
	}
	intent.Request = requestOf(form.Text("request"))
	if err := h.relay.Control(who.ID(), intent); err != nil {
		return err
	}
	return r.SendText(http.StatusNoContent, "")
}
