package web

import (
	"errors"
	"net"
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/relay"
	"github.com/archdemon/archdemon/web/internal/view"
)

func (s *server) tableRoutes(r chi.Router) {
	r.Get("/table", s.handle(showTableEntry))
	r.Post("/table/new", s.handle(openTable))
	r.Get("/table/demo", s.handle(showTableDemo))
	r.Get("/table/replay/{replay}", s.handle(showTableReplay))
	r.Get("/table/{code}", s.handle(showTableScreen))
	r.Post("/table/{code}/invite", s.handle(changeTableInvite))
	r.Post("/table/{code}/step", s.handle(stepTable))
	r.Post("/table/{code}/control", s.handle(controlTable))
	r.Get("/table/{code}/join", s.handle(showTablePhone))
	r.Post("/table/{code}/poll", s.handle(pollTable))
}

func explainTable(_ view.Page, err error) *problem {
	switch {
	case errors.Is(err, table.ErrMistyped):
		return refuse(http.StatusNotFound, "table.problem.mistyped", strconv.Itoa(table.CodeLength))
	case errors.Is(err, table.ErrNameTooLong):
		return refuse(http.StatusBadRequest, "table.problem.long_name", strconv.Itoa(table.MaxNameBytes), strconv.Itoa(table.MaxNameBytes/len("名")))
	case errors.Is(err, table.ErrNewerVersion):
		return refuse(http.StatusBadRequest, "table.problem.newer")
	case errors.Is(err, table.ErrDamaged):
		return refuse(http.StatusBadRequest, "table.problem.damaged")
	case errors.Is(err, relay.ErrOtherTab):
		return refuseTableStep("other_tab")
	case errors.Is(err, relay.ErrOldState):
		return refuseTableStep("old_state")
	case errors.Is(err, relay.ErrCodeTaken):
		return refuseTableStep("code_taken")
	default:
		return nil
	}
}

func refuseTableStep(reason string) *problem {
	return &problem{status: http.StatusConflict, key: "table.conflict." + reason, extra: map[string]any{"reason": reason}}
}

// booth is what the server holds for its tables.
type booth struct {
	// relay also counts the tables, the open polls and the finished games.
	relay      *relay.Relay
	interfaces func() ([]net.Addr, error)
}

func newBooth(s *server) *booth {
	return &booth{relay: relay.New(s.stopping), interfaces: net.InterfaceAddrs}
}

// refuseRelay names the limit behind a refusal for want of room, and leaves other errors as they are.
func (req *request) refuseRelay(err error) error {
	limits := &req.booth.relay.Limits
	full := func(key string, limit int) error {
		req.w.Header().Set("Retry-After", "5")
		return refuse(http.StatusServiceUnavailable, key, strconv.Itoa(limit))
	}
	switch {
	case errors.Is(err, relay.ErrTooManyTables):
		return full("table.limit.tables", limits.Tables)
	case errors.Is(err, relay.ErrTooManyPolls):
		return full("table.limit.polls", limits.Polls)
	case errors.Is(err, relay.ErrTableCrowded):
		return full("table.limit.table_polls", limits.TablePolls)
	case errors.Is(err, relay.ErrInboxFull):
		return full("table.limit.controls", limits.Controls)
	default:
		return err
	}
}
