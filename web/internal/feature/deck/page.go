package deck

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"net/url"

	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/deck"
)

// visit is the page in the making, and what went wrong on the way to it.
type visit struct {
	ui.Spread
	refusal, buildRefusal error
	cameAs                string // the turn of the cookie that came, which may since have been renewed
}

func (h *handler) showDeck(r *httpx.Request) error {
	v, err := loadDeck(r, r.Query)
	if err != nil {
		return err
	}
	v.Note = r.Query.Text("note")
	return h.show(r, v)
}

func (h *handler) buildDeck(r *httpx.Request) error {
	form, err := r.Form()
	if err != nil {
		return err
	}
	if r.IsRepeat() {
		return h.showRepeat(r, form, ui.Built)
	}
	built, refusal := newDeck(r, chosenDeck(form))
	if refusal == nil {
		return h.save(r, &visit{Spread: ui.Spread{Page: r.Page, Deck: built, Fields: url.Values{}, Note: ui.Built, Sent: url.Values(form)}})
	}
	v, err := loadDeck(r, form)
	if err != nil {
		return err
	}
	v.buildRefusal, v.Sent = refusal, url.Values(form)
	return h.show(r, v)
}

// actOnDeck takes a note for a step that leaves no trace in the deck's own history.
func (h *handler) actOnDeck(step deckStep, note string) httpx.Handler {
	return func(r *httpx.Request) error {
		form, err := r.Form()
		if err != nil {
			return err
		}
		if r.IsRepeat() {
			return h.showRepeat(r, form, note)
		}
		v, err := loadDeck(r, form)
		if err != nil {
			return err
		}
		switch stale := form.Has("turn") && form.Raw("turn") != v.cameAs; {
		case stale && v.Turn == "":
			v.refusal = httpx.Invalid("deck.problem.no_cookie")
			return h.show(r, v)
		case stale:
			v.Note = ui.Stale
			return h.showOutcome(r, v)
		}
		next, err := step(v.Deck, form)
		if err != nil {
			v.refusal = err
			return h.show(r, v)
		}
		v.Note = note
		v.Deck, v.refusal, v.Unreadable = next, nil, false
		v.Fields.Del("card")
		return h.save(r, v)
	}
}

// loadDeck opens the visitor's deck. Without one that opens, a standard deck stands
// ready, so that the first click deals.
func loadDeck(r *httpx.Request, in httpx.Fields) (v *visit, err error) {
	v = &visit{Spread: ui.Spread{Page: r.Page, Fields: url.Values{}}}
	maps.Copy(v.Fields, url.Values(in))
	if sealed, found := r.Cookie(decks().Name); found {
		v.cameAs, v.Turn = deckTurn(sealed), deckTurn(decks().Renew(r))
		if v.Deck, v.refusal = decks().Open(r, sealed); v.refusal == nil {
			return v, nil
		}
		v.Unreadable = true
	}
	v.Deck, err = newDeck(r, nil)
	return v, err
}

// deckTurn names one saving of the deck. Forms carry it, so one that is sent twice
// acts once. No two sealings are alike, so it differs even after an undo.
func deckTurn(sealed string) string {
	sum := sha256.Sum256([]byte(sealed))
	return hex.EncodeToString(sum[:6])
}

func (h *handler) save(r *httpx.Request, v *visit) error {
	sealed, err := decks().Save(r, v.Deck)
	if err != nil {
		return err
	}
	v.Turn, v.Acted = deckTurn(sealed), true
	return h.showOutcome(r, v)
}

// showRepeat answers a press whose first reply was cut short.
func (h *handler) showRepeat(r *httpx.Request, form httpx.Fields, note string) error {
	v, err := loadDeck(r, form)
	if err != nil {
		return err
	}
	v.Acted, v.Note, v.Sent = true, note, url.Values(form)
	return h.showOutcome(r, v)
}

func (h *handler) showOutcome(r *httpx.Request, v *visit) error {
	return r.RedirectOr(v.Address(v.Note), func() error { return h.show(r, v) })
}

func (h *handler) show(r *httpx.Request, v *visit) error {
	d := &v.Spread
	if v.refusal != nil {
		d.Problem = r.Blame(v.refusal).Detail
	}
	if v.buildRefusal != nil {
		d.BuildProblem = r.Blame(v.buildRefusal).Detail
	}
	d.Words = ui.NewWords(r.Page, h.names, d.Deck)
	settleQuestion(d)
	if err := addOdds(d); err != nil && r.IsPost() {
		d.OddsProblem = r.Describe(err).Detail // the action itself was not refused
	} else if err != nil {
		d.OddsProblem = r.Blame(err).Detail
	}
	return r.Render(httpx.View{Fragment: ui.Fragment(d), Page: ui.Page(d)})
}
