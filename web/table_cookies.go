package web

import (
	"crypto/rand"
	"encoding/binary"
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/game/table"
)

const (
	tableCookie  = "table"
	playerCookie = "player"
	// lastTableCookie holds a plain code, so that a host who closed the tab finds the way back.
	lastTableCookie = "last_table"
	// Version 1 of a player's cookie is this byte, the player's 8 bytes and the table's code.
	playerVersion = 1
)

var (
	errNotHost  = refuse(http.StatusForbidden, "table.problem.not_host")
	errNoPlayer = refuse(http.StatusForbidden, "table.problem.no_player")
)

func (req *request) tableCode() (string, error) {
	return table.ParseCode(chi.URLParam(req.r, "code"))
}

func tablePath(code string) string { return "/table/" + code }

// loadTable opens the big screen's cookie, which is the only proof of being the host.
func (req *request) loadTable() (state table.Table, err error) {
	code, err := req.tableCode()
	if err != nil {
		return state, err
	}
	cookie, err := req.r.Cookie(tableCookie)
	if err != nil {
		return state, errNotHost
	}
	packed, err := req.Sealer.Open(tableCookie, cookie.Value)
	if err != nil {
		return state, table.ErrDamaged
	}
	if err = state.UnmarshalBinary(packed); err == nil && state.ID().Code() != code {
		err = errNotHost
	}
	return state, err
}

func (req *request) readHostForm() (fields, table.Table, error) {
	form, err := req.readForm()
	if err != nil {
		return nil, table.Table{}, err
	}
	state, err := req.loadTable()
	return form, state, err
}

func (req *request) storeTable(state *table.Table) error {
	sealed, err := sealState(req.server, tableCookie, state)
	if err == nil {
		req.setCookie(tableCookie, sealed, tablePath(state.ID().Code()))
	}
	return err
}

func (req *request) loadPlayer(code string) (table.Player, error) {
	cookie, err := req.r.Cookie(playerCookie)
	if err != nil {
		return 0, errNoPlayer
	}
	packed, err := req.Sealer.Open(playerCookie, cookie.Value)
	const atCode = 9
	if err != nil || len(packed) < atCode || packed[0] != playerVersion || string(packed[atCode:]) != code {
		return 0, errNoPlayer
	}
	return table.Player(binary.BigEndian.Uint64(packed[1:])), nil
}

func (req *request) issuePlayer(code string) (table.Player, error) {
	var id [8]byte
	_, _ = rand.Read(id[:]) // documented never to fail
	id[0] |= 0x80           // the low numbers are keyboard seats
	packed := append(append([]byte{playerVersion}, id[:]...), code...)
	sealed, err := req.Sealer.Seal(playerCookie, packed)
	if err != nil {
		return 0, err
	}
	req.setCookie(playerCookie, sealed, tablePath(code))
	return table.Player(binary.BigEndian.Uint64(id[:])), nil
}
