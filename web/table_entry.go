package web

import (
	"errors"
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/view"
	"github.com/archdemon/archdemon/web/templates"
)

// showTableEntry sends a typed code to its address with no look-up, since the table may be on another replica.
func showTableEntry(req *request) error {
	entry := view.TableEntry{Options: table.DefaultOptions(), Typed: req.query.text("code")}
	if req.query["code"] == nil {
		return req.sendTableEntry(http.StatusOK, entry)
	}
	code, err := table.ParseCode(entry.Typed)
	if err != nil {
		return req.refuseTableEntry(err, entry)
	}
	return req.redirect(tablePath(code) + "/join")
}

// settleTableCode reads the code in a page's address. Cookies and proxies go by its exact
// spelling, so if it has another, or is mistyped, this answers the request itself.
func (req *request) settleTableCode(rest string) (code string, settled bool, err error) {
	typed := chi.URLParam(req.r, "code")
	if code, err = table.ParseCode(typed); err != nil {
		return "", false, req.refuseTableEntry(err, view.TableEntry{Options: table.DefaultOptions(), Typed: typed})
	}
	if code != typed {
		return "", false, req.redirect(tablePath(code) + rest)
	}
	return code, true, nil
}

// refuseTableEntry shows a refusal beside the form that can put it right.
func (req *request) refuseTableEntry(err error, entry view.TableEntry) error {
	if req.wantsJSON() || req.wantsFragment() {
		return err
	}
	p := req.describe(err)
	entry.Problem, entry.Mistyped = p.Detail, errors.Is(err, table.ErrMistyped)
	return req.sendTableEntry(p.Status, entry)
}

func (req *request) sendTableEntry(status int, entry view.TableEntry) error {
	if cookie, err := req.r.Cookie(lastTableCookie); err == nil {
		entry.LastCode, _ = table.ParseCode(cookie.Value)
	}
	return req.sendHTML(status, templates.TableEntryPage(req.page, entry))
}
