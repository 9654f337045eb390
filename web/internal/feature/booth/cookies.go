package booth

import (
	"net/http"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/httpx"
)

// lastTableCookie holds a plain code, so that a host who closed the tab finds the way back.
const lastTableCookie = "last_table"

var errNotHost = httpx.Refuse(http.StatusForbidden, "table.problem.not_host")

func readCode(r *httpx.Request) (string, error) {
	return table.ParseCode(r.Param("code"))
}

func readFormAndCode(r *httpx.Request) (httpx.Fields, string, error) {
	form, err := r.Form()
	if err != nil {
		return nil, "", err
	}
	code, err := readCode(r)
	return form, code, err
}

func tablePath(code string) string { return "/table/" + code }

func tables(code string) httpx.State[*table.Table] {
	return httpx.State[*table.Table]{Name: "table", Path: tablePath(code), Spills: true, Unpack: unpackTable, Missing: errNotHost, Damaged: table.ErrDamaged}
}

func unpackTable(packed []byte) (*table.Table, error) {
	state := new(table.Table)
	return state, state.UnmarshalBinary(packed)
}

// loadTable opens the big screen's cookie, which is the only proof of being the host.
func loadTable(r *httpx.Request) (*table.Table, error) {
	code, err := readCode(r)
	if err != nil {
		return nil, err
	}
	state, err := tables(code).Peek(r)
	if err == nil && state.ID().Code() != code {
		return nil, errNotHost
	}
	return state, err
}

func holdsTable(r *httpx.Request) bool {
	_, err := loadTable(r)
	return err == nil
}

func readScreenForm(r *httpx.Request) (httpx.Fields, *table.Table, error) {
	form, err := r.Form()
	if err != nil {
		return nil, nil, err
	}
	state, err := loadTable(r)
	return form, state, err
}

func storeTable(r *httpx.Request, state *table.Table) error {
	_, err := tables(state.ID().Code()).Save(r, state)
	return err
}
