package booth_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func sendControl(screen *Tab, form string) {
	screen.T.Helper()
	Equal(screen.T, form, screen.Eval(`fetch(location.pathname + "/control", { method: "POST", body: new URLSearchParams("`+form+`") }).then(r => r.status)`), "204")
}

func TestBrowserBoothNamesFromTheFieldToTheResultsFile(t *testing.T) {
	axe := ReadAxe(t)
	s := NewSite(t, Config{})
	screen, phone := NewTab(t, s), NewTab(t, s)
	openBoothScreen(screen, "fill=false&timer=0&names=typed")
	sendControl(screen, "action=join&keys=1&name=Anna")
	screen.WaitFor(`.lobby [data-key="Anna"]`)
	phone.Resize(320, 568)
	phone.Open(screen.Eval("location.pathname") + "/join")
	phone.Type("#name", strings.Repeat("я", 23))
	Equal(t, "room", phone.Text("#name-note"), "Room for 1 more")
	phone.Key("яя" + kb.Enter)
	Contains(t, "past the limit", phone.Text("#name-note"), "too long")
	phone.Type("#name", "anna"+kb.Enter)
	phone.WaitFor(`#name[aria-invalid="true"]`)
	Equal(t, "refusal, and what was typed", phone.Text("#name-note")+phone.Eval(`document.querySelector("#name").value`), "That name is taken. Try another.anna")
	phone.Audit(axe, "a name that is taken")
	phone.Type("#name", "Rude"+kb.Enter)
	phone.WaitFor("#place")

	screen.Tap("#show-controls")
	screen.WaitFor(`.lobby [data-key="Rude"]`)
	screen.Eval("names.selectedIndex = 2")
	screen.Eval(`document.querySelector("#hide-controls").click(); document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "W", shiftKey: true, bubbles: true }))`)
	screen.WaitFor(`.lobby:not(:has([data-keys="1"]))`)
	for range 2 {
		sendControl(screen, "action=start")
		pressOnPhone(phone, 1, "#leave")
		screen.WaitFor(".verdict")
	}
	phone.WaitFor("#wins")
	phone.Audit(axe, "wins")
	screen.Tap("#show-controls")
	Equal(t, "who is picked, two games later", screen.Eval("names.selectedOptions[0].text"), "Rude")

	// A result from before they had ids.
	screen.Eval(`(key => localStorage[key] = JSON.stringify(JSON.parse(localStorage[key], (name, value) => name == "id" ? undefined : name == "version" ? 1 : value)))(
		Object.keys(localStorage).find(key => localStorage[key].includes('"game":1')))`)
	screen.Type("#new-name", "Александра Ли"+kb.Enter)
	screen.WaitFor(`#arena[data-given*="Ли"]`)
	rows := downloadBoothResults(screen)
	Equal(t, "rows", len(rows), 3)
	for _, row := range rows[1:] {
		Equal(t, "name in the file", row[4], "Александра Ли")
		phone.Do(chromedp.Navigate(row[8]))
		Equal(t, "name in its replay", phone.Text("#replay h2"), "Александра Ли wins")
	}

	sendControl(screen, "action=reset")
	screen.WaitFor("#demo")
	screen.Tap("#hide-controls")
	screen.Tap("#show-controls")
	Equal(t, "players whom only the results know", screen.Text("#earlier option"), "Александра Ли")

	screen.Eval("window.confirm = () => true; forget.click()")
	screen.Reload()
	Equal(t, "after deleting and a reload", screen.Text("#kept"), "Games kept in this browser: 0")
}

func TestBrowserBoothLockTakesTheCodeAwayAndBringsItBack(t *testing.T) {
	screen := NewTab(t, NewSite(t, Config{}))
	openBoothScreen(screen, "")
	screen.Tap("#show-controls")
	screen.Eval(`network.value = "Booth"; document.querySelector("#save-invite").click()`)
	screen.WaitFor("#wifi-code")
	sendControl(screen, "action=lock")
	screen.WaitFor("#invite[data-locked]:not(:has(.qr))")
	auditBoothScreen(screen, ReadAxe(t), "locked")
	sendControl(screen, "action=unlock")
	screen.WaitFor("#wifi-code")
}

func TestBrowserARenamedReplayOpensWhateverItsGame(t *testing.T) {
	s := newBoothSite(t, Config{})
	b := NewTab(t, s)
	b.Open("/table")
	for _, options := range []string{"hands=1", "hands=1&pool=first", "hands=3", "hands=5&pool=first"} {
		host := openBooth(t, s, "fill=false&"+options)
		phone := host.seatPhones(s, 1)[0]
		for len(phone.view.Wins) == 0 {
			phone.choose("leave")
			host.settle()
			s.Wait(5 * time.Second)
			host.settle()
			phone.poll("")
		}
		link := phone.view.Wins[0].Replay
		for _, name := range []string{"Ann", "Александра Ли", "Bob"} {
			link = b.Eval(fmt.Sprintf(`import(new URL("replay-code.js", document.querySelector("script[src*='booth/']").src)).then(m => m.renameInReplay(%q, 0, %q))`, link, name))
			phone.Get(link).WantStatus(http.StatusOK).WantText("#replay h2", name+" wins")
		}
	}
}
