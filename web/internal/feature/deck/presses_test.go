package deck_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestBrowserAPresetMeansItsOwnCardsAndMineAreKept(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	build := func(choice, want string) {
		t.Helper()
		b.Eval(`document.querySelector("` + choice + `").click()`)
		b.Tap("#deck-new")
		b.WaitFor("html:not([data-busy]) #deck[data-note=built]")
		Equal(t, choice, b.Text("#deck-left"), want)
	}
	b.Open("/deck")
	b.Type("#deck-faces", "Hit,Miss,Graze")
	build("#deck-preset-standard", "12")
	build("#deck-preset-standard", "52")
	b.Reload()
	Equal(t, "faces", b.Eval(`window["deck-faces"].value`), "Hit, Miss, Graze")
	build("#deck-preset-tarot", "78")
	build("#deck-preset-own", "12")
}

func TestBrowserEnterOnATickedCardDiscardsOnlyThat(t *testing.T) {
	for _, scripts := range []bool{true, false} {
		b := NewTab(t, NewSite(t, Config{}))
		if !scripts {
			b.DisableScripts()
		}
		b.Open("/deck")
		b.Tap("#deck-deal")
		b.WaitFor(".deck-cards")
		b.TabTo("[name=card]")
		b.Key(" " + kb.Enter)
		b.WaitFor("#deck-discards")
		Equal(t, "piles", b.Text("#deck-left, .deck-pile small"), "42 | 4 cards | 5 cards")
	}
}

func TestBrowserTheDeckNeedsNoSubmitterNorAFocusedButton(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.OnEachPage(`delete SubmitEvent.prototype.submitter; delete HTMLFormElement.prototype.requestSubmit;
		addEventListener("mousedown", event => { event.preventDefault(); document.activeElement.blur() })`)
	b.Open("/deck")
	for _, step := range [][2]string{{"#deck-draw", "51"}, {"#deck-draw", "50"}, {"#deck-undo", "51"}} {
		b.Tap(step[0])
		b.WaitFor("html:not([data-busy]) " + step[0] + ":focus")
		Equal(t, step[0], b.Text("#deck-left"), step[1])
	}
}

func TestBrowserComingBackToTheDeckDoesNothingUnasked(t *testing.T) {
	line := NewNetwork(t, NewSite(t, Config{}))
	b := NewTabAt(t, line.URL)
	b.Open("/deck")
	b.Type("#deck-draws", "5")
	b.WaitFor(`#deck-draws[value="5"]`)
	line.SetDown(true)
	b.Tap("#deck-deal")
	b.WaitFor("#problem:not(:empty)")
	b.Open("/names")
	line.SetDown(false)
	steps := b.Eval("history.length + 1")
	b.Open("/deck")
	b.WaitFor(`#deck-draws[value="5"]`)
	Equal(t, "cards left, with the deal given up", b.Text("#deck-left"), "52")
	Equal(t, "steps for Back", b.Eval("history.length"), steps)
}
