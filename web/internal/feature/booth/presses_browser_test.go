package booth_test

import (
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// again repeats a press at the worst moment: just as its answer, the next card, is shown.
const again = `(press => new Promise(done => {
	new MutationObserver((_, watch) => { watch.disconnect(); setTimeout(() => done(press())) }).observe(arena, { attributeFilter: ["data-round"] });
	setTimeout(press, 400);
}))`

func TestBrowserASecondPressAtTheScreenAnswersNoNewCard(t *testing.T) {
	for name, press := range map[string]string{
		"a key":         `() => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "q", bubbles: true }))`,
		"End the round": `() => advance.click()`,
	} {
		line := NewNetwork(t, NewSite(t, Config{}))
		b := NewTabAt(t, line.URL)
		openBoothScreen(b, "seats=2&timer=0")
		b.Key("q")
		b.WaitFor(`.lobby [data-keys="1"]`)
		startBoothGame(b)
		line.Spoil()
		b.Eval(again + "(" + press + ").then(() => fetch('/healthz')).then(() => 0)")
		Equal(t, name+": round", b.Eval("arena.dataset.round"), "2")
		Equal(t, name+": presses sent", line.Count(), 1)
	}
}

func TestBrowserBoothPressesOutlastAPoorNetworkAndAReload(t *testing.T) {
	s := NewSite(t, Config{})
	screenLine, phoneLine := NewNetwork(t, s), NewNetwork(t, s)
	screen, phone := NewTabAt(t, screenLine.URL), NewTabAt(t, phoneLine.URL)
	// As before Safari 15.4.
	screen.OnEachPage(`delete HTMLDialogElement.prototype.showModal; delete HTMLDialogElement.prototype.close; delete SubmitEvent.prototype.submitter`)
	openBoothScreen(screen, "fill=false&timer=0&names=typed")
	phone.Open(screen.Eval("location.pathname") + "/join")
	phone.Type("#name", "Ann")
	phone.Reload()
	phone.Tap("#join")
	screen.WaitFor(`.lobby [data-key="Ann"]`)
	screenLine.Spoil(Offline, NoGateway)
	startBoothGame(screen)

	phone.WaitFor("#leave")
	phoneLine.SetDown(true)
	pressOnPhone(phone, 1, "#leave")
	phone.WaitFor("#problem:not(:empty)")
	phone.Reload()
	phone.WaitFor(`#leave[aria-pressed="true"]`)
	phoneLine.SetDown(false)
	screen.WaitFor(`.players [data-mood="won"]`)
}
