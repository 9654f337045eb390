package web

import (
	"errors"
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/web/internal/pool"
	"github.com/archdemon/archdemon/web/internal/view"
)

// explain is the one place where an error becomes a status and a message.
func (req *request) explain(err error) *problem {
	if p, ok := errors.AsType[*problem](err); ok {
		return p
	}
	if option, ok := errors.AsType[*game.OptionError](err); ok {
		return refuseField(option.Name, option.Value)
	}
	for _, explain := range []func(view.Page, error) *problem{
		explainCharacter,
	} {
		if p := explain(req.page, err); p != nil {
			return p
		}
	}
	if p := req.explainBusy(err); p != nil {
		return p
	}
	if size, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refuse(http.StatusRequestEntityTooLarge, "problem.too_large", "limit", size.Limit>>10)
	}
	// The route's pattern, unlike its path, holds nothing of the visitor's.
	req.log.Error("request failed", "route", chi.RouteContext(req.r.Context()).RoutePattern(), "error", err)
	return refuse(http.StatusInternalServerError, "problem.internal")
}

func (req *request) explainBusy(err error) *problem {
	busy := func(key string, limit int) *problem {
		req.w.Header().Set("Retry-After", "5")
		return refuse(http.StatusServiceUnavailable, key, "limit", limit)
	}
	switch {
	case errors.Is(err, pool.ErrQueueFull):
		return busy("problem.busy.queue", req.Pool.Queue)
	case errors.Is(err, pool.ErrWaited):
		return busy("problem.busy.wait", int(req.Pool.Wait.Seconds()))
	case errors.Is(err, pool.ErrTransit):
		return busy("problem.busy.transit", int(req.Pool.Uploads>>20))
	default:
		return nil
	}
}

func explainCharacter(p view.Page, err error) *problem {
	bad, ok := errors.AsType[*character.Error](err)
	if !ok {
		return nil
	}
	refusal := refuse(http.StatusBadRequest, "problem.verbatim", "cause", p.CharacterCause(bad, bad.ID))
	refusal.extra = map[string]any{"cause": bad.Cause}
	return refusal
}
