package webtest

import (
	"fmt"
	"net/http"
	"net/url"
)

// StayUntil presses Stay until the given round, or the end of the game.
func (v *Visitor) StayUntil(on Reply, round int, headers ...string) Reply {
	v.T.Helper()
	for range round - on.Page.Find(".drawn li").Length() {
		if on.Page.Find("#stay").Length() > 0 {
			on = v.Press(on, "#stay", headers...)
		}
	}
	return on
}

func (v *Visitor) gameURL() *url.URL {
	u, _ := url.Parse(v.URL + "/game")
	return u
}

// GameCookie is the visitor's sealed game, or "".
func (v *Visitor) GameCookie() string {
	for _, cookie := range v.Client.Jar.Cookies(v.gameURL()) {
		if cookie.Name == "game" {
			return cookie.Value
		}
	}
	return ""
}

// SetGameCookie replaces the visitor's sealed game.
func (v *Visitor) SetGameCookie(value string) {
	v.Client.Jar.SetCookies(v.gameURL(), []*http.Cookie{{Name: "game", Value: value, Path: "/game"}})
}

// WantRound checks that a solo game is on show, at this round.
func (r Reply) WantRound(want string) Reply {
	r.T.Helper()
	Equal(r.T, "round", r.WantStatus(http.StatusOK).Attr("#game", "data-round"), want)
	return r
}

// WaitForRound waits until a solo game offers its buttons in this round.
func (b *Tab) WaitForRound(round int) {
	b.T.Helper()
	b.WaitFor(fmt.Sprintf(`#game[data-round="%d"] #stay`, round))
}
