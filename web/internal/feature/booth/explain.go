package booth

import (
	"errors"
	"net/http"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/feature/booth/relay"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
)

func (h *handler) explain(_ *i18n.Language, err error) *httpx.Problem {
	switch {
	case errors.Is(err, table.ErrMistyped):
		return httpx.Refuse(http.StatusNotFound, "table.problem.mistyped", "length", table.CodeLength)
	case errors.Is(err, table.ErrNameTooLong):
		return httpx.Invalid("table.problem.long_name")
	case errors.Is(err, table.ErrNewerVersion):
		return httpx.Invalid("table.problem.newer")
	case errors.Is(err, table.ErrDamaged):
		return httpx.Invalid("table.problem.damaged")
	case errors.Is(err, relay.ErrOtherTab):
		return refuseStep("other_tab", i18n.M("table.conflict.other_tab"))
	case errors.Is(err, relay.ErrOldState):
		return refuseStep("old_state", i18n.M("table.conflict.old_state"))
	case errors.Is(err, relay.ErrCodeTaken):
		return refuseStep("code_taken", i18n.M("table.conflict.code_taken"))
	case errors.Is(err, relay.ErrTooManyTables):
		return httpx.Refuse(http.StatusServiceUnavailable, "table.limit.tables", "limit", h.relay.Limits.Tables)
	case errors.Is(err, relay.ErrTooManyPolls):
		return httpx.Refuse(http.StatusServiceUnavailable, "table.limit.polls", "limit", h.relay.Limits.Polls)
	case errors.Is(err, relay.ErrTableCrowded):
		return httpx.Refuse(http.StatusServiceUnavailable, "table.limit.table_polls", "limit", h.relay.Limits.TablePolls)
	case errors.Is(err, relay.ErrPhoneBusy):
		return httpx.Refuse(http.StatusTooManyRequests, "table.limit.phone_polls", "limit", h.relay.Limits.PhonePolls)
	case errors.Is(err, relay.ErrGuessing):
		return httpx.Refuse(http.StatusTooManyRequests, "table.limit.guesses")
	case errors.Is(err, relay.ErrScreenAway):
		return httpx.Refuse(http.StatusServiceUnavailable, "table.problem.screen_away")
	case errors.Is(err, relay.ErrInboxFull):
		return httpx.Refuse(http.StatusServiceUnavailable, "table.limit.controls", "limit", h.relay.Limits.Controls)
	default:
		return nil
	}
}

func refuseStep(reason string, detail i18n.Message) *httpx.Problem {
	return &httpx.Problem{Status: http.StatusConflict, Message: detail, Extra: map[string]any{"reason": reason}}
}
