package booth

import (
	"errors"

	"github.com/a-h/templ"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/booth"
)

// showEntry sends a typed code to its address with no look-up, since the table may be on another replica.
func showEntry(r *httpx.Request) error {
	entry := ui.Entry{Options: pageOptions(), Typed: r.Query.Text("code")}
	if !r.Query.Has("code") {
		return r.Show(entryPage(r, entry))
	}
	code, err := table.ParseCode(entry.Typed)
	if err != nil {
		return refuseEntry(r, err, entry)
	}
	return r.Redirect(tablePath(code) + "/join")
}

// settleCode reads the code in a page's address. Cookies and proxies go by its exact
// spelling, so if it has another, or is mistyped, this answers the request itself.
func settleCode(r *httpx.Request, rest string) (code string, settled bool, err error) {
	typed := r.Param("code")
	if code, err = table.ParseCode(typed); err != nil {
		return "", false, refuseEntry(r, err, ui.Entry{Options: pageOptions(), Typed: typed})
	}
	if code != typed {
		return "", false, r.Redirect(tablePath(code) + rest)
	}
	return code, true, nil
}

// refuseEntry shows a refusal beside the form that can put it right.
func refuseEntry(r *httpx.Request, err error, entry ui.Entry) error {
	return r.RefuseBeside(err, func(detail string) templ.Component {
		entry.Problem, entry.Mistyped = detail, errors.Is(err, table.ErrMistyped)
		return entryPage(r, entry)
	})
}

func entryPage(r *httpx.Request, entry ui.Entry) templ.Component {
	if last, found := r.Cookie(lastTableCookie); found {
		entry.LastCode, _ = table.ParseCode(last)
	}
	return ui.EntryPage(r.Page, entry)
}

// pageOptions are what the page offers at first. A program that names no option gets no beats, as it always has.
func pageOptions() table.Options {
	options := table.DefaultOptions()
	options.Beats = true
	return options
}
