package web

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/url"
	"strconv"

	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/internal/view"
	"github.com/archdemon/archdemon/web/templates"
)

func showDeck(req *request) error {
	shown, err := req.loadDeck(req.query)
	if err != nil {
		return err
	}
	shown.Note = req.query.text("note")
	return req.sendDeck(shown)
}

func buildDeck(req *request) error {
	form, err := req.readForm()
	if err != nil {
		return err
	}
	built, refusal := req.newDeck(form)
	if refusal == nil {
		return req.saveDeck(&view.Deck{Page: req.page, Deck: built, Fields: url.Values{}, Note: view.DeckBuilt})
	}
	shown, err := req.loadDeck(form)
	if err != nil {
		return err
	}
	shown.BuildProblem = new(req.describe(refusal))
	return req.sendDeck(shown)
}

func actOnDeck(step deckStep) func(*request) error {
	return func(req *request) error {
		form, err := req.readForm()
		if err != nil {
			return err
		}
		shown, err := req.loadDeck(form)
		if err != nil {
			return err
		}
		switch stale := form["turn"] != nil && form.raw("turn") != shown.Turn; {
		case stale && shown.Turn == "":
			shown.Problem = new(req.describe(refuse(http.StatusBadRequest, "deck.problem.no_cookie")))
			return req.sendDeck(shown)
		case stale:
			shown.Note = view.DeckStale
			return req.showDeckOutcome(shown)
		}
		next, err := step(shown.Deck, form)
		if err != nil {
			shown.Problem = new(req.describe(err))
			return req.sendDeck(shown)
		}
		if next.Undoable() < shown.Deck.Undoable() {
			shown.Note = view.DeckUndone
		}
		shown.Deck, shown.Problem, shown.Unreadable = next, nil, false
		shown.Fields.Del("card")
		return req.saveDeck(shown)
	}
}

func dealFromForm(d deck.Deck, form fields) (deck.Deck, error) {
	action, err := parseDeal(form, "each")
	if err != nil {
		return d, err
	}
	return d.Apply(action)
}

func drawFromForm(d deck.Deck, form fields) (deck.Deck, error) {
	if form["hand"] != nil {
		form = fields{"hand": form["hand"]} // a hand's own button draws one, whatever the count
	}
	action, err := parseDraw(form, "count")
	if err != nil {
		return d, err
	}
	return d.Apply(action)
}

// moveFromForm moves the pile whose button was pressed, or else the cards that are ticked.
func moveFromForm(verb deck.Verb) deckStep {
	return func(d deck.Deck, form fields) (deck.Deck, error) {
		if form.text("from") != "" {
			from, err := parsePile(form, "from", deck.Table)
			if err != nil {
				return d, err
			}
			return d.Apply(deck.Action{Verb: verb, Pile: from})
		}
		action := deck.Action{Verb: verb}
		for _, ticked := range form["card"] {
			id, err := strconv.Atoi(ticked)
			if err != nil {
				return d, &deck.Error{Cause: deck.NotOnTable}
			}
			action.Cards = append(action.Cards, id)
		}
		if action.Cards == nil {
			return d, refuse(http.StatusBadRequest, "deck.problem.none_picked")
		}
		return d.Apply(action)
	}
}

// loadDeck opens the visitor's deck. Without one that opens, a standard deck stands
// ready, so that the first click deals.
func (req *request) loadDeck(in fields) (shown *view.Deck, err error) {
	shown = &view.Deck{Page: req.page, Fields: url.Values(in)}
	if cookie, missing := req.r.Cookie(deckCookie); missing == nil {
		shown.Turn = deckTurn(cookie.Value)
		if shown.Deck, err = req.openDeck(cookie.Value); err == nil {
			return shown, nil
		}
		shown.Problem, shown.Unreadable = new(req.describe(err)), true
	}
	shown.Deck, err = req.newDeck(nil)
	return shown, err
}

// deckTurn names one saving of the deck. Forms carry it, so one that is sent twice
// acts once. No two sealings are alike, so it differs even after an undo.
func deckTurn(sealed string) string {
	sum := sha256.Sum256([]byte(sealed))
	return hex.EncodeToString(sum[:6])
}

func (req *request) saveDeck(shown *view.Deck) error {
	sealed, err := sealState(req.server, deckCookie, shown.Deck)
	if err != nil {
		return err
	}
	req.setCookie(deckCookie, sealed, deckPath)
	shown.Turn, shown.Acted = deckTurn(sealed), true
	return req.showDeckOutcome(shown)
}

func (req *request) showDeckOutcome(shown *view.Deck) error {
	if req.wantsFragment() {
		return req.sendDeck(shown)
	}
	return req.redirect(shown.Address(shown.Note))
}

func (req *request) sendDeck(shown *view.Deck) error {
	shown.Words = view.NewDeckWords(req.page, shown.Deck)
	shown.SettleQuestion()
	if err := addDeckOdds(shown); err != nil {
		shown.OddsProblem = new(req.describe(err))
	}
	status := http.StatusOK
	if shown.Problem != nil || shown.BuildProblem != nil || shown.OddsProblem != nil && req.r.Method != http.MethodPost {
		status = http.StatusBadRequest
	}
	if shown.Fragment = req.wantsFragment(); shown.Fragment {
		return req.sendHTML(status, templates.DeckFragment(shown))
	}
	return req.sendHTML(status, templates.DeckPage(shown))
}

func addDeckOdds(shown *view.Deck) error {
	q, err := parseDeckQuestion(shown.Words, fields(shown.Fields))
	// The question stays while the deck runs down, so it shrinks to what is left.
	q.Draws = min(q.Draws, max(shown.Deck.Remaining(), 1))
	if shown.Question = q; err == nil {
		shown.Odds, err = shown.Deck.Odds(q.Face, q.Suit, q.Draws, q.AtLeast)
	}
	return err
}
