package httpx

import (
	"cmp"
	"errors"
	"maps"
	"net/http"
	"strings"

	"github.com/a-h/templ"

	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// Problem is a refusal: a status, and a message to translate on display.
type Problem struct {
	Status   int
	Message  i18n.Message
	Code     string         // for programs, where the message only wraps its cause; otherwise it is the message's key
	Line     int            // of the fault in a file, from 1, or 0
	Position int            // of the fault in what was typed, from 1, or 0
	Hints    []string       // spellings that work
	Extra    map[string]any // more members for the JSON answer
	WayOut   *layout.WayOut
}

func (p *Problem) Error() string { return p.Message.Key() }

// Refuse takes a message's key and arguments, as i18n's T does.
func Refuse(status int, key string, args ...any) *Problem {
	return &Problem{Status: status, Message: i18n.M(key, args...)}
}

// Invalid is Refuse for bad input.
func Invalid(key string, args ...any) *Problem { return Refuse(http.StatusBadRequest, key, args...) }

// Missing refuses a request that lacks a field.
func Missing(field string) *Problem { return Invalid("problem.missing", "field", field) }

// NotFound refuses an address.
func NotFound() *Problem { return Refuse(http.StatusNotFound, "problem.not_found") }

// Describe explains an error in the visitor's language.
func (r *Request) Describe(err error) layout.Problem { return r.describe(r.problemOf(err)) }

// Blame is Describe for an error that a page shows beside its cause. It also sets the answer's status.
func (r *Request) Blame(err error) layout.Problem { return r.blame(r.problemOf(err)) }

// RefuseBeside answers a browser with the page that can put an error right, and any other client with the error.
func (r *Request) RefuseBeside(err error, page func(detail string) templ.Component) error {
	if !r.WantsPage() {
		return err
	}
	return r.Show(page(r.Blame(err).Detail))
}

func (r *Request) describe(p *Problem) layout.Problem {
	detail := r.Page.Say(layout.AtLine(p.Line, p.Message))
	return layout.Problem{Status: p.Status, Detail: detail, Position: p.Position, Hints: p.Hints, WayOut: p.WayOut}
}

func (r *Request) blame(p *Problem) layout.Problem {
	r.status, r.refusal = p.Status, p
	if p.Status == http.StatusServiceUnavailable {
		r.w.Header().Set("Retry-After", "5")
	}
	return r.describe(p)
}

// problemOf is the one place where an error becomes a status and a message.
func (r *Request) problemOf(err error) *Problem {
	if r.explain != nil {
		if p := r.explain(r.Page.Language, err); p != nil {
			return p
		}
	}
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	if p := explainCost(r.services.Pool, err); p != nil {
		return p
	}
	if size, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return Refuse(http.StatusRequestEntityTooLarge, "problem.too_large", "limit", size.Limit>>10)
	}
	// The route's pattern, unlike its path, holds nothing of the visitor's.
	r.services.log.Error("request failed", "route", r.route().RoutePattern(), "error", err)
	return Refuse(http.StatusInternalServerError, "problem.internal")
}

// fail answers with an error, in the form that the client asked for.
func (r *Request) fail(err error) {
	r.ticket.Rest()
	if r.turnedAway != nil {
		err, r.turnedAway = r.turnedAway, nil // it caused any later error, and must not stop its own refusal
	}
	if len(r.HTTP.URL.RawQuery) > longestLightQuery {
		r.Page.Query = nil // a refusal is made outside the pool
	}
	if errors.Is(err, errEchoesPaste) {
		err = r.withoutPaste()
	}
	p := r.problemOf(err)
	shown := r.blame(p)
	if r.WantsJSON() {
		err = r.sendJSON("application/problem+json", r.problemJSON(shown, p))
	} else {
		resend := r.resend()
		if resend == nil && r.IsPost() && r.WantsPage() && explainCost(r.services.Pool, err) != nil {
			shown.Detail = r.Page.T("problem.go_back", "cause", shown.Detail)
		}
		err = r.Render(View{Fragment: layout.ProblemFragment(r.Page, shown), Page: layout.ProblemPage(r.Page, shown, resend)})
	}
	if err != nil {
		http.Error(r.w, shown.Detail, shown.Status)
	}
}

// errEchoesPaste takes the place of a page that would send back what it refused as too large.
var errEchoesPaste = errors.New("httpx: a 413 holds the paste")

// withoutPaste is the last refusal alone. The paste is still in the page that sent it.
func (r *Request) withoutPaste() *Problem {
	p := *r.refusal
	if r.WantsPage() {
		p.Message = i18n.M("problem.go_back", "cause", p.Message)
	}
	return &p
}

func (r *Request) problemJSON(p layout.Problem, source *Problem) map[string]any {
	out := map[string]any{
		"type": "about:blank", "title": http.StatusText(p.Status), "status": p.Status, "detail": p.Detail,
		"code": cmp.Or(source.Code, source.Message.Key()),
	}
	maps.Copy(out, source.Extra)
	if p.Position > 0 {
		out["position"], out["hints"] = p.Position, append([]string{}, p.Hints...)
	}
	if len(p.Hints) > 0 {
		out["detail"] = r.Page.T("problem.with_hints", "cause", p.Detail, "hints", strings.Join(p.Hints, r.Page.T("problem.or")))
	}
	return out
}
