package solo

import (
	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/templates/layout"
	ui "github.com/archdemon/archdemon/web/templates/solo"
)

const (
	idlePath    = "/game/idle"
	kioskCookie = "kiosk"
)

// orKiosk lets a route serve a kiosk too. Only the address says so, and so other tabs are left as they are.
func orKiosk(next httpx.Handler) httpx.Handler {
	return func(r *httpx.Request) error {
		switch r.Query.Word("kiosk") {
		case "1", "true":
			r.Page.Kiosk = &layout.Kiosk{IdlePath: idlePath}
		case "", "0", "false":
		default:
			return httpx.NotAChoice("kiosk", r.Query.Excerpt("kiosk"), "1", "0")
		}
		return next(r)
	}
}

func showAttract(r *httpx.Request) error {
	r.Page.Kiosk = &layout.Kiosk{}
	return r.Show(ui.AttractPage(r.Page))
}

// clearKiosk forgets the last visitor's game and tally. It is a GET, so that a page without scripts can ask.
func clearKiosk(r *httpx.Request) error {
	if !r.IsPreview() {
		r.SetCookie(kioskCookie, "", gamePath)
	}
	r.Page.Kiosk = &layout.Kiosk{}
	return r.Redirect(gamePath)
}

// savedGames keeps a kiosk's game in a cookie of its own, so that clearing it costs the browser's owner nothing.
type savedGames struct{ httpx.State[game.Solo] }

func (s savedGames) of(r *httpx.Request) httpx.State[game.Solo] {
	if r.Page.Kiosk != nil {
		s.Name = kioskCookie
	}
	return s.State
}

func (s savedGames) Load(r *httpx.Request) (game.Solo, error) {
	if sealed, _ := r.Cookie(kioskCookie); r.Page.Kiosk != nil && sealed == "" {
		return game.Solo{}, s.Missing
	}
	return s.of(r).Load(r)
}

func (s savedGames) Save(r *httpx.Request, solo game.Solo) (string, error) {
	return s.of(r).Save(r, solo)
}
