package booth_test

import (
	"testing"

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

func TestBrowserAClaimOutlastsAStallAndAReload(t *testing.T) {
	s := NewSite(t, Config{})
	screen, remote := NewTab(t, s), NewTab(t, s)
	openBoothScreen(screen, "fill=false&prizes=true")
	leaveAtOnce(t, s, screen.Eval("location.pathname"))
	startBoothGame(screen)
	pairInBrowser(screen, remote)
	remote.WaitFor("[data-listed]")

	// The claim is made, and its answer never comes.
	remote.Eval(`window.confirm = () => true; { const real = fetch; window.fetch = (url, how) => real(url, how).then(reply => url.endsWith("/claim") ? new Promise(() => {}) : reply) }; 0`)
	remote.Tap("[data-listed]")
	remote.WaitFor("#unclaimed:not(:has(li))")
	Equal(t, "the box is closed to the next ticket", remote.Eval("String(ticket.readOnly)"), "true")
	remote.Reload()
	remote.WaitFor(`#answer[data-result="claimed"]`)
	remote.Type("#ticket", "4")
	Equal(t, "the answer, once the next ticket is typed", remote.Eval("answer.textContent"), "")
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
