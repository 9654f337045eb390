package story

import (
	"errors"
	"net/http"

	"github.com/archdemon/archdemon/tools/story"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	ui "github.com/archdemon/archdemon/web/templates/story"
)

func explain(l *i18n.Language, err error) *httpx.Problem {
	if bad, ok := errors.AsType[*story.ChoiceError](err); ok {
		return httpx.Invalid("story.no_such_choice", "typed", bad.Choice, "count", bad.Offered)
	}
	switch {
	case errors.Is(err, story.ErrNewerVersion):
		return httpx.Invalid("story.newer")
	case errors.Is(err, story.ErrDamaged):
		return httpx.Invalid("story.damaged")
	}
	bad, ok := errors.AsType[*story.Error](err)
	if !ok {
		return nil
	}
	first := bad.Faults[0]
	refusal := &httpx.Problem{Status: http.StatusBadRequest, Line: first.Line, Message: ui.Cause(first)}
	if count := len(bad.Faults) + bad.More; count > 1 {
		refusal = httpx.Invalid("story.first_fault", "fault", ui.Fault(first), "count", count)
	} else if first.File != "" {
		refusal.Line, refusal.Message = 0, ui.Fault(first)
	}
	if first.Cause == story.TooLarge {
		refusal.Status = http.StatusRequestEntityTooLarge
	}
	refusal.Code = "story.cause." + string(first.Cause)
	refusal.Extra = map[string]any{"errors": faultsJSON(l, bad.Faults)}
	return refusal
}

func faultsJSON(l *i18n.Language, faults []story.Fault) (all []faultJSON) {
	for _, f := range faults {
		all = append(all, faultJSON{Line: f.Line, Message: l.Say(ui.Cause(f)), File: f.File})
	}
	return all
}
