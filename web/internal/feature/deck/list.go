package deck

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/archdemon/archdemon/internal/cardlist"
	"github.com/archdemon/archdemon/internal/text"
	"github.com/archdemon/archdemon/internal/textlink"
	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/paste"
	ui "github.com/archdemon/archdemon/web/templates/deck"
)

// maxBody holds a list in its box and a file in UTF-16 beside it, or one that is escaped for JSON.
const maxBody = 6*cardlist.MaxBytes + httpx.MaxBodyBytes

// readList reads a list as it was typed. One that no deck can be made of is refused.
func readList(r *httpx.Request, typed string) (own ui.List, err error) {
	const byteEffort = 500
	if own.Text, _ = text.Decode([]byte(typed)); len(own.Text) > cardlist.MaxBytes {
		return ui.List{}, httpx.Refuse(http.StatusRequestEntityTooLarge, "deck.problem.list_too_large", "limit", cardlist.MaxBytes>>10)
	}
	if err := r.Spend(byteEffort * len(own.Text)); err != nil {
		return ui.List{}, err
	}
	if own.Cards, err = cardlist.Read(r.Work(), own.Text); err == nil {
		_, err = deck.New(deck.Spec{Decks: 1, List: own.Entries}, deck.Key{})
	}
	if err != nil {
		return ui.List{}, err
	}
	return own, nil
}

// typedList is readList for a list that is yet to be packed.
func typedList(r *httpx.Request, typed string) (ui.List, error) {
	own, err := readList(r, typed)
	if err == nil {
		own.Packed = textlink.Pack(own.Text)
		own.Link = linkTo(r, own.Packed)
	}
	return own, err
}

// packedList is readList for a list from a link or a hidden field. Without one, it is empty.
func packedList(r *httpx.Request, packed []string) (ui.List, error) {
	if packed == nil {
		return ui.List{}, nil
	}
	typed, err := paste.Unlink(r, packed[0], cardlist.MaxBytes)
	if err != nil {
		return ui.List{}, err
	}
	own, err := readList(r, typed)
	own.Packed = strings.Join(strings.Fields(packed[0]), "")
	own.Link = linkTo(r, own.Packed)
	return own, err
}

func linkTo(r *httpx.Request, packed string) string {
	return paste.Relink(r, deckPath, nil, url.Values{"text": {packed}}.Encode())
}

// openList shows the deck of the list in the box: the one in play if it has those cards, or else a fresh one.
func (h *handler) openList(r *httpx.Request, form httpx.Fields) error {
	typed, file := form.Raw("list"), form.Raw("list_file")
	if form.Has("save") {
		return r.SendFile("deck.txt", typed)
	}
	if file == "" {
		file = typed
	}
	own, refusal := typedList(r, file)
	if refusal == nil {
		v, err := loadListed(r, nil, own)
		if err != nil {
			return err
		}
		// The page asks by itself whether the draft is the list that it lacks.
		if !form.Has("resume") || !v.Fresh {
			v.TypedList, v.Note = &own.Text, ui.Built
			return h.show(r, v)
		}
	}
	v, err := loadDeck(r, httpx.Fields{"text": form["text"]})
	if err != nil {
		return err
	}
	if v.TypedList = &typed; !form.Has("resume") {
		v.listRefusal = refusal
	}
	return h.show(r, v)
}
