package booth_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func pairInBrowser(screen, remote *Tab) {
	screen.T.Helper()
	remote.Open(screen.Eval("location.pathname") + "/host")
	screen.Tap("#show-controls")
	screen.Tap("#remote-drawer summary")
	screen.Type("#number", remote.Text("#pairing-number")+kb.Enter)
	remote.WaitFor("#switches")
}

func TestBrowserTwoHostsChangeOptionsAndNeitherUndoesTheOther(t *testing.T) {
	s := NewSite(t, Config{})
	screen, remote := NewTab(t, s), NewTab(t, s)
	openBoothScreen(screen, "")
	pairInBrowser(screen, remote)
	const drawer, options = "details:has(#settings) summary", `["seats", "stock", "prizes"].map(name => settings.elements[name].value).join()`
	screen.Tap(drawer)
	screen.Tap(`label:has([name="seats"][value="6"])`)

	remote.Tap(drawer)
	remote.Type(`[name="stock"]`, "40")
	remote.Tap(`label:has([value="one"])`)
	remote.Tap("#options")
	screen.WaitFor(`[name="stock"][value="40"]`)
	Equal(t, "the laptop's form, before it is sent", screen.Eval(options), "6,40,one")
	screen.Tap("#options")
	remote.WaitFor(`body:has([name="seats"][value="6"][checked])`)
	Equal(t, "the remote's form", remote.Eval(options), "6,40,one")
}

func TestBrowserARemotesControlsWorkOnceItHasLoaded(t *testing.T) {
	s := NewSite(t, Config{})
	screen, remote := NewTab(t, s), NewTab(t, s)
	openBoothScreen(screen, "")
	pairInBrowser(screen, remote)
	Equal(t, "the desk's script came before the page was ready", remote.Eval(`String(
		performance.getEntriesByType("resource").find(file => file.name.endsWith("/desk.js"))?.responseEnd <=
		performance.getEntriesByType("navigation")[0].domContentLoadedEventStart)`), "true")
}

func TestBrowserAClaimOutlastsAStallAndAReloadOrBack(t *testing.T) {
	s := NewSite(t, Config{})
	screen, remote := NewTab(t, s), NewTab(t, s, chromedp.Flag("disable-back-forward-cache", true))
	openBoothScreen(screen, "fill=false&prizes=true")
	for range 2 {
		leaveAtOnce(t, s, screen.Eval("location.pathname"))
	}
	startBoothGame(screen)
	pairInBrowser(screen, remote)

	leaveAndGoBack := func() {
		remote.Open("/table/report")
		remote.Eval("setTimeout(() => history.back()); 0")
	}
	for i, interrupt := range []func(){remote.Reload, leaveAndGoBack} {
		// The claim is made, and its answer never comes.
		remote.Eval(`window.confirm = () => true; { const real = fetch; window.fetch = (url, how) => real(url, how).then(reply => url.endsWith("/claim") ? new Promise(() => {}) : reply) }; 0`)
		button := fmt.Sprintf(`[data-listed="%d"]`, i+1)
		remote.Tap(button)
		remote.WaitFor("#unclaimed:not(:has(" + button + "))")
		Equal(t, "the box is closed to the next ticket", remote.Eval("String(ticket.readOnly)"), "true")
		interrupt()
		remote.WaitFor(`#answer[data-result="claimed"]`)
		remote.Type("#ticket", "4")
		Equal(t, "the answer, once the next ticket is typed", remote.Eval("answer.textContent"), "")
	}
}

func TestBrowserSavingAnEventOutlastsAStallAndASecondPress(t *testing.T) {
	line := NewNetwork(t, NewSite(t, Config{}))
	b := NewTabAt(t, line.URL)
	openBoothScreen(b, "")
	b.Tap("#show-controls")
	b.Eval(`HTMLAnchorElement.prototype.click = () => { document.body.dataset.saved = "" }; 0`)
	line.Spoil(Stall)
	b.Eval(`for (const _ of "12") document.querySelector("#save-event").click(); 0`)
	b.WaitFor("body[data-saved]")
	Equal(t, "requests, and the one that stalled", line.Count(), 2)
	Equal(t, "still sending", b.Eval(`String(document.querySelector("#save-event").matches("[data-sending]"))`), "false")
}

func TestBrowserAPhonesHeaderIsOneLineWithALogo(t *testing.T) {
	s := NewSite(t, Config{Data: ListFiles(map[string]string{"event/logo.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="200"/>`})})
	phone := newSmallPhone(t, s, "about:blank")
	phone.Open("/table/9W992WD/join?lang=zh") // a wide code
	Equal(t, "one line", phone.Eval(`String(document.querySelector(".booth-top").offsetHeight < 60)`), "true")
}

func TestBrowserARemotesPressCountsOnceAndItsWarningGoes(t *testing.T) {
	s := NewSite(t, Config{})
	screen, remote := NewTab(t, s), NewTab(t, s)
	openBoothScreen(screen, "timer=0")
	pairInBrowser(screen, remote)
	sendControl(screen, "action=join&keys=1")

	// Start takes effect, and its reply is lost only once the game has been paused.
	remote.Eval(`{ const real = fetch; window.fetch = (url, how) => real(url, how).then(reply =>
		url.endsWith("/control") && !window.lose ? new Promise((_, fail) => { window.lose = fail }) : reply) }; 0`)
	remote.Tap(`#advance[value="start"]:enabled`)
	remote.WaitFor(`#advance[value="end_round"]`)
	sendControl(screen, "action=pause")
	remote.WaitFor(`#pausing[value="resume"]`)
	remote.Eval("lose(); 0")
	remote.WaitFor("#advance:not([data-sending])")
	sendControl(screen, "action=lock")
	remote.WaitFor(`#locking[value="unlock"]`)
	Equal(t, "the other switch", remote.Eval("pausing.value"), "resume")
	Equal(t, "warning", remote.Eval("problem.textContent"), "")
}

func TestBrowserTheTVStopsBeckoningOnceThePrizesHaveGone(t *testing.T) {
	screen := NewTab(t, NewSite(t, Config{}))
	screen.Resize(1280, 720)
	screen.Open("/table")
	screen.Tap("#busy")
	screen.WaitFor("#arena")
	Equal(t, "animations", screen.Eval(`[false, true].map(gone => (offer.toggleAttribute("data-gone", gone), getComputedStyle(offer).animationName)).join()`), "beckon,none")
}
