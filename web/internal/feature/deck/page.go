package deck

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"maps"
	"net/url"

	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/deck"
)

// cardEffort is the work of showing one card.
const cardEffort = 2_000

// visit is the page in the making, and what went wrong on the way to it.
type visit struct {
	ui.Spread
	refusal, buildRefusal, listRefusal error
	cameAs                             string // the turn of the cookie that came, which may since have been renewed
}

func (h *handler) showDeck(r *httpx.Request) error {
	v, err := loadDeck(r, r.Query)
	if err != nil {
		return err
	}
	v.Note = r.Query.Text("note")
	return h.show(r, v)
}

// showPosted is showDeck for a list that no link holds.
func (h *handler) showPosted(r *httpx.Request) error {
	form, err := r.Form()
	if err != nil {
		return err
	}
	if form.Has("list") || form.Has("list_file") {
		return h.openList(r, form)
	}
	v, err := loadDeck(r, form)
	if err != nil {
		return err
	}
	return h.show(r, v)
}

func (h *handler) buildDeck(r *httpx.Request) error {
	form, err := r.Form()
	if err != nil {
		return err
	}
	if r.IsRepeat() {
		delete(form, "text")
		return h.showRepeat(r, form, ui.Built)
	}
	built, refusal := newDeck(r, chosenDeck(form), nil)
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
		v.Deck, v.refusal, v.Fresh, v.LacksList = next, nil, false, false
		v.Fields.Del("card")
		if note == ui.Named {
			v.Fields.Del("hands") // so that a deal gives each of them a hand
		}
		return h.save(r, v)
	}
}

// loadDeck opens the visitor's deck. Without one that opens, a standard deck stands
// ready, so that the first click deals.
func loadDeck(r *httpx.Request, in httpx.Fields) (*visit, error) {
	own, err := packedList(r, in["text"])
	if err != nil {
		return nil, err
	}
	return loadListed(r, in, own)
}

// loadListed is loadDeck for a list that has been read. A deck of other cards stays in the cookie until the first action.
func loadListed(r *httpx.Request, in httpx.Fields, own ui.List) (v *visit, err error) {
	r.Page.Path = deckPath
	v = &visit{Spread: ui.Spread{Page: r.Page, Fields: url.Values{}, List: own}}
	maps.Copy(v.Fields, url.Values(in))
	start := httpx.Fields{}
	// Only a link to a list chooses its shuffle, and only until its first action.
	if own.Entries != nil && !in.Has("preset") && in.Raw("seed") != "" && !r.IsRepeat() {
		start["seed"], v.Seed = in["seed"], in.Raw("seed")
	}
	state := decks(own.Entries)
	if sealed, found := r.Cookie(state.Name); found {
		v.cameAs, v.Turn = deckTurn(sealed), deckTurn(state.Renew(r))
		isStale := in.Has("turn") && in.Raw("turn") != v.cameAs
		if v.Deck, v.refusal = state.Open(r, sealed); v.refusal == nil && (v.Seed == "" || isStale) {
			v.Seed = ""
			return v, nil
		} else if errors.Is(v.refusal, deck.ErrOtherList) {
			v.refusal, v.LacksList = nil, own.Entries == nil
		}
		v.Fresh = true
	}
	v.Deck, err = newDeck(r, start, own.Entries)
	return v, err
}

// deckTurn names one saving of the deck. Forms carry it, so one that is sent twice
// acts once. No two sealings are alike, so it differs even after an undo.
func deckTurn(sealed string) string {
	sum := sha256.Sum256([]byte(sealed))
	return hex.EncodeToString(sum[:6])
}

func (h *handler) save(r *httpx.Request, v *visit) error {
	sealed, err := decks(nil).Save(r, v.Deck)
	if err != nil {
		return err
	}
	v.Turn, v.Acted, v.Seed = deckTurn(sealed), true, ""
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
	// A list would not fit in the headers beside the cookie. The form's turn keeps a reload from acting again.
	if v.List.Entries != nil {
		return h.show(r, v)
	}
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
	if v.listRefusal != nil {
		d.ListProblem = r.Blame(v.listRefusal).Detail
	}
	if d.List.Link != "" && r.IsPost() {
		d.Query = url.Values{"text": {d.List.Packed}} // for the link to another language
	}
	if err := payToShow(r, d.Deck); err != nil {
		return err
	}
	d.Words = ui.NewWords(r.Page, h.names, d.Deck)
	settleQuestion(d)
	if err := addOdds(r, d); err != nil && r.IsPost() {
		d.OddsProblem = r.Describe(err).Detail // the action itself was not refused
	} else if err != nil {
		d.OddsProblem = r.Blame(err).Detail
	}
	return r.Render(httpx.View{Fragment: ui.Fragment(d), Page: ui.Page(d)})
}

func payToShow(r *httpx.Request, d deck.Deck) error {
	// A name of the visitor's own may be long, and each card repeats it several times.
	if spec := d.Spec(); spec.Suits != nil || spec.Faces != nil {
		if err := r.JoinPool(); err != nil {
			return err
		}
	}
	// Each card is in the grid of what is left, and perhaps also face up.
	return r.Spend(cardEffort * (2*d.Size() - d.Remaining()))
}
