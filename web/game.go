package web

import (
	"errors"
	"net/http"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/view"
	"github.com/archdemon/archdemon/web/templates"
)

const (
	gameCookie = "game"
	gamePath   = "/game"
)

var errNoGame = refuseGame("problem.no_game")

func showGame(req *request) error {
	solo, err := req.loadGame()
	if errors.Is(err, errNoGame) {
		return req.sendHTML(http.StatusOK, templates.StartPage(req.page, view.Start{Options: game.DefaultOptions()}))
	}
	if err != nil {
		return err
	}
	if req.wantsFragment() {
		return req.showOutcome(solo, false)
	}
	return req.sendHTML(http.StatusOK, templates.GamePage(req.viewGamePage(solo)))
}

func startGame(req *request) error {
	form, err := req.readForm()
	if err != nil {
		return err
	}
	options, err := parseOptions(form)
	if err != nil {
		if req.wantsFragment() {
			return err
		}
		p := req.describe(err)
		return req.sendHTML(p.Status, templates.StartPage(req.page, view.Start{Options: options, Problem: p.Detail}))
	}
	// A new game is the way out of a damaged cookie, so that only costs the tally.
	var tally game.Tally
	if previous, err := req.loadGame(); err == nil {
		tally = previous.View().Tally
	}
	solo, err := req.dealer.NewSolo(req.NewSeed(), options, tally, req.Now())
	if err != nil {
		return err
	}
	req.count.soloStarted()
	return req.showOutcome(solo, true)
}

func makeMove(req *request) error {
	form, err := req.readForm()
	if err != nil {
		return err
	}
	m, err := parseMove(form)
	if err != nil {
		return err
	}
	solo, err := req.loadGame()
	if err != nil {
		return err
	}
	return req.showOutcome(m.play(solo, req.Now()))
}

func timeOutRound(req *request) error {
	t, err := parseTurn(req.query)
	if err != nil {
		return err
	}
	solo, err := req.loadGame()
	if err != nil {
		return err
	}
	// HEAD comes from link checkers and previews, which must not play.
	if req.r.Method == http.MethodHead || !t.isIn(solo) {
		return req.showOutcome(solo, false)
	}
	return req.showOutcome(solo.Timeout(t.round, req.Now()))
}

// showOutcome answers an action. It sets the cookie only for a change, so that a
// slow reply to a stale request cannot take the game back.
func (req *request) showOutcome(solo game.Solo, changed bool) error {
	if changed {
		sealed, err := req.sealGame(solo)
		if err != nil {
			return err
		}
		req.setCookie(gameCookie, sealed, gamePath)
	}
	if !req.wantsFragment() {
		return req.redirect(gamePath)
	}
	shown := req.viewGamePage(solo)
	shown.Fragment, shown.Moved = true, changed
	return req.sendHTML(http.StatusOK, templates.GameFragment(shown))
}

func (req *request) viewGame(solo game.Solo) *view.Game {
	g := &view.Game{Page: req.page, View: solo.View(), Now: req.Now()}
	if g.Coached() {
		g.Analysis = &view.Analysis{Advice: req.dealer.Advise(&g.View)}
	}
	return g
}

// viewGamePage adds the review, which pages show and JSON does not.
func (req *request) viewGamePage(solo game.Solo) *view.Game {
	g := req.viewGame(solo)
	if g.Over {
		g.Analysis = &view.Analysis{Review: view.NewReview(g, req.dealer.Review(solo))}
	}
	return g
}

func (req *request) loadGame() (game.Solo, error) {
	cookie, err := req.r.Cookie(gameCookie)
	if err != nil {
		return game.Solo{}, errNoGame
	}
	return req.openGame(cookie.Value)
}

func (s *server) openGame(sealed string) (game.Solo, error) {
	state, err := s.Sealer.Open(gameCookie, sealed)
	if err != nil {
		return game.Solo{}, err
	}
	return s.dealer.Open(state)
}

// sealGame is called once for each change, so it also counts the games that end.
func (s *server) sealGame(solo game.Solo) (string, error) {
	if solo.Over() {
		s.count.soloFinished()
	}
	return sealState(s, gameCookie, solo)
}
