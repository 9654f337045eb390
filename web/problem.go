package web

import (
	"maps"
	"net/http"
	"strings"

	"github.com/archdemon/archdemon/web/internal/view"
	"github.com/archdemon/archdemon/web/templates"
)

// problem is a refusal: a status, and a message to translate on display.
type problem struct {
	status int
	key    string
	args   []any
	// needsNewGame means that the visitor's game cannot go on, so the page offers another.
	needsNewGame bool
	position     int
	hints        []string
	// extra holds more members for the JSON answer.
	extra map[string]any
}

func (p *problem) Error() string { return p.key }

func refuse(status int, key string, args ...any) *problem {
	return &problem{status: status, key: key, args: args}
}

// refuseField says what a field must be, and quotes enough of its value to know it by.
func refuseField(name, value string) *problem {
	if value == "" {
		return refuse(http.StatusBadRequest, "problem.missing", "field", name)
	}
	return refuse(http.StatusBadRequest, "problem.field."+name, "typed", view.Excerpt(value))
}

// describe explains an error in the visitor's language.
func (req *request) describe(err error) view.Problem {
	p := req.explain(err)
	req.refusal = p.key
	return view.Problem{Status: p.status, Detail: req.page.T(p.key, p.args...), NeedsNewGame: p.needsNewGame, Position: p.position, Hints: p.hints, Extra: p.extra}
}

// fail answers with an error, in the form that the client asked for.
func (req *request) fail(err error) {
	p := req.describe(err)
	switch {
	case req.wantsJSON():
		err = req.sendJSON(p.Status, "application/problem+json", req.problemJSON(p))
	case req.wantsFragment():
		err = req.sendHTML(p.Status, templates.ProblemFragment(req.page, p))
	default:
		err = req.sendHTML(p.Status, templates.ProblemPage(req.page, p))
	}
	if err != nil {
		http.Error(req.w, p.Detail, p.Status)
	}
}

func (req *request) problemJSON(p view.Problem) map[string]any {
	out := map[string]any{"type": "about:blank", "title": http.StatusText(p.Status), "status": p.Status, "detail": p.Detail}
	maps.Copy(out, p.Extra)
	if p.Position > 0 {
		out["position"], out["hints"] = p.Position, append([]string{}, p.Hints...)
	}
	if len(p.Hints) > 0 {
		out["detail"] = req.page.T("problem.with_hints", "cause", p.Detail, "hints", strings.Join(p.Hints, req.page.T("problem.or")))
	}
	return out
}
