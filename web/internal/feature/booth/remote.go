package booth

import (
	"strings"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/feature/booth/relay"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/booth"
)

func remotes(code string) passKind { return newPassKind("remote", code, errNotHost) }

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
	return r.Show(ui.RemotePage(viewRemote(r, own, h.relay.Published(code), holdsTable(r))))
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
	isOnLaptop := holdsTable(r)
	isHost := isOnLaptop || own.isPairedIn(h.relay.Published(code))
	reply, err := h.relay.Poll(r.HTTP.Context(), code, relay.Phone{Player: own.player, Seen: seen, IsRemote: true, IsHost: isHost})
	if err != nil {
		return err
	}
	if reply.Notice != nil {
		return relay.ErrScreenAway
	}
	return r.Show(ui.RemoteFragment(viewRemote(r, own, reply.Snapshot, isOnLaptop)))
}

func (p pass) isPairedIn(snapshot *relay.Snapshot) bool {
	return snapshot != nil && snapshot.Table.IsPaired(table.Remote(p.player))
}

func viewRemote(r *httpx.Request, own pass, snapshot *relay.Snapshot, isOnLaptop bool) *ui.Remote {
	shown := &ui.Remote{Table: ui.Table{Page: r.Page, View: &table.View{Code: own.code}, Now: r.Now()}, Number: relay.PairingNumber(table.Remote(own.player))}
	if snapshot != nil {
		shown.View, shown.IsHost, shown.IsOnLaptop = &snapshot.View, isOnLaptop || own.isPairedIn(snapshot), isOnLaptop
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
