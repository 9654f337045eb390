package booth

import (
	"errors"
	"net/http"
	"strings"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/feature/booth/relay"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/booth"
)

var errNotPaired = httpx.Refuse(http.StatusForbidden, "table.problem.not_paired")

func remotes(code string) passKind { return newPassKind("remote", code, errNotHost) }

// host is whoever may give the host's intents: the big screen, or a paired remote.
type host struct {
	table.Table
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
	} else if !published.Table.IsPaired(table.Remote(own.player)) {
		return nil, errNotPaired
	}
	return &host{Table: published.Table}, nil
}

func (h *handler) showRemote(r *httpx.Request) error {
	code, settled, err := settleCode(r, "/host")
	if !settled {
		return err
	}
	own, err := remotes(code).heldOrIssued(r)
	if err != nil {
		return err
	}
	h.relay.Announce(code, table.Remote(own.player))
	return r.Show(ui.RemotePage(h.viewRemote(r, own, h.relay.Published(code))))
}

func (h *handler) pollRemote(r *httpx.Request) error {
	form, code, err := readFormAndCode(r)
	if err != nil {
		return err
	}
	own, err := remotes(code).held(r)
	if err != nil {
		return err
	}
	seen, err := parseSeen(form)
	if err != nil {
		return err
	}
	_, refusal := h.loadHost(r)
	reply, err := h.relay.Poll(r.HTTP.Context(), code, relay.Phone{Player: own.player, Seen: seen, IsRemote: true, IsHost: refusal == nil})
	if err != nil {
		return err
	}
	if reply.Notice != nil {
		return relay.ErrScreenAway
	}
	return r.Show(ui.RemoteFragment(h.viewRemote(r, own, reply.Snapshot)))
}

func (h *handler) viewRemote(r *httpx.Request, own pass, snapshot *relay.Snapshot) *ui.Remote {
	shown := &ui.Remote{Table: ui.Table{Page: r.Page, View: &table.View{Code: own.code}, Now: r.Now()}, Number: relay.PairingNumber(table.Remote(own.player))}
	if snapshot != nil {
		who, err := h.loadHost(r)
		shown.View, shown.IsHost, shown.IsOnLaptop = &snapshot.View, err == nil, err == nil && who.isScreen
	}
	return shown
}

// parsePairing is for the big screen alone, so that a remote cannot hand on its powers.
func (h *handler) parsePairing(r *httpx.Request, f httpx.Fields, who *host) (table.Intent, error) {
	if !who.isScreen {
		return table.Intent{}, errNotHost
	} else if f.Word("action") == "unpair" {
		return table.Intent{Action: table.Unpair}, nil
	}
	code := who.ID().Code()
	number, _ := httpx.ParseWhole(strings.Join(strings.Fields(f.Raw("number")), ""))
	remote, found := h.relay.FindRemote(code, number)
	if err := h.relay.Guess(r.HTTP.Context(), code, found); err != nil {
		return table.Intent{}, err
	} else if !found {
		return table.Intent{}, httpx.Invalid("table.problem.pairing", "typed", f.Excerpt("number"))
	}
	return table.Intent{Action: table.Pair, Remote: remote}, nil
}
