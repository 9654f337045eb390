package booth_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// scanOnScreen reads a QR code from a screenshot.
func scanOnScreen(b *Tab, selector string) string {
	b.T.Helper()
	b.WaitFor(selector)
	// Rounded corners would show the dark page.
	b.Eval(fmt.Sprintf(`document.querySelector(%q).style.borderRadius = 0`, selector))
	shot, err := chromedp.Run(b.Ctx, chromedp.ScreenshotScale(chromedp.CSS(selector), 3))
	b.Must(err)
	picture, err := png.Decode(bytes.NewReader(shot))
	b.Must(err)
	return scanBoothCode(b.T, picture.(interface {
		SubImage(image.Rectangle) image.Image
	}).SubImage(picture.Bounds().Inset(6)))
}

func newSmallPhone(t *testing.T, s *Site, link string) *Tab {
	phone := NewTab(t, s)
	phone.ReduceMotion()
	phone.Resize(320, 568)
	phone.Do(chromedp.Navigate(link))
	return phone
}

func pressInHand(phone *Tab, hand, round int, button string) {
	phone.T.Helper()
	phone.Tap(fmt.Sprintf(`#phone:not([data-settling]) [data-hand="%d"][data-round="%d"] %s`, hand, round, button))
}

// leaveAtOnce seats a scripted phone, which leaves on each hand's first card.
func leaveAtOnce(t *testing.T, s *Site, path string) {
	ctx, running := background(t)
	seat := (&boothSeat{Visitor: s.Visit(t), path: path}).newPhone(s)
	phone := seat.live(ctx, s.URL)
	phone.pollUntil(&seat.view, func() string { return "intent=join" }, func() bool { return seat.view.QueuePlace != nil })
	running.Go(func() {
		phone.pollUntil(&seat.view, func() string { return "intent=leave&round=1" }, func() bool { return false })
	})
}

func TestBrowserAStudioRunsItsStand(t *testing.T) {
	axe := ReadAxe(t)
	s := NewSite(t, Config{Data: ListFiles(map[string]string{
		"event/event.txt": "name: Lantern\ntagline: Win a pin\ncolour: #ff7a45\nprize: Go to the desk\nlink: https://example.com/game",
	})})
	screen := NewTab(t, s)
	screen.ReduceMotion()
	screen.Resize(1280, 720)
	screen.Open("/table")
	screen.Tap("#prize-drawer summary")
	screen.Tap(`label:has([value="one"])`)
	screen.Type("#prize-at", "12")
	screen.WaitFor("#chance:not(:empty)")
	screen.Audit(axe, "prize options")
	screen.Tap("#busy")
	screen.WaitFor("#demo .board")
	auditBoothScreen(screen, axe, "idle")
	path := screen.Eval("location.pathname")

	remote := newSmallPhone(t, s, screen.URL+path+"/host")
	remote.Audit(axe, "a remote's number")
	screen.Tap("#show-controls")
	screen.Tap("#remote-drawer summary")
	screen.Type("#number", remote.Text("#pairing-number")+kb.Enter)
	remote.WaitFor("#switches")
	screen.Tap("#hide-controls")

	link := scanOnScreen(screen, "#join-code .qr")
	winner, shadow := newSmallPhone(t, s, link), newSmallPhone(t, s, link)
	winner.Tap("#join")
	winner.WaitFor("#place")
	for range 8 {
		leaveAtOnce(t, s, path)
	}
	shadow.Tap("#join")
	shadow.WaitFor("#place")
	remote.Tap("#advance:enabled")

	// No hand of this seed begins with two archdemons.
	for hand := 1; hand <= 3; hand++ {
		pressInHand(shadow, hand, 1, "#shadow-leave")
		shadow.WaitFor("#shadow:not(:has(button))")
		pressInHand(winner, hand, 1, "#stay")
		if hand == 2 {
			screen.WaitFor(`#arena[data-hand="2"][data-round="2"]`)
			auditBoothScreen(screen, axe, "a match")
			shadow.Audit(axe, "a shadow")
		}
		pressInHand(winner, hand, 2, "#leave")
		screen.WaitFor(".standings")
		if hand < 3 {
			s.Wait(7 * time.Second)
		}
	}
	screen.WaitFor(".award")
	auditBoothScreen(screen, axe, "the finale")
	Equal(t, "the link to take home", scanOnScreen(screen, "#take-home .qr"), "https://example.com/game")
	shadow.WaitFor("[data-ended]")
	Contains(t, "the shadow's result", shadow.Text("#shadow-news"), "you would have beaten 7 of the 8")

	winner.WaitFor(".ticket")
	winner.Reload()
	winner.Audit(axe, "a ticket")
	winner.Eval(`HTMLAnchorElement.prototype.click = function () { document.body.dataset.saved = this.download }; 0`)
	winner.Tap("[data-save]")
	winner.WaitFor(`body[data-saved="archdemon-ticket-1.png"]`)
	remote.Do(chromedp.Navigate(scanOnScreen(winner, ".ticket .qr")))
	remote.Tap("#claim")
	remote.WaitFor(`#answer[data-result="claimed"]`)
	remote.Audit(axe, "a claim")
	winner.WaitFor(".ticket[data-claimed]")
	remote.Open(path + "/host?lang=zh")
	remote.Type("#ticket", winner.Eval(`document.querySelector(".ticket").dataset.key`)+kb.Enter)
	remote.WaitFor(`#answer[data-result="already"]`)
	remote.Audit(axe, "the remote")

	// A spare laptop carries on, and has the report.
	screen.Tap("#show-controls")
	screen.Eval(`URL.createObjectURL = file => { window.file = file; document.body.dataset.saved = ""; return "#" }; HTMLAnchorElement.prototype.click = () => {}; 0`)
	screen.Tap("#save-event")
	screen.WaitFor("body[data-saved]")
	saved := screen.Eval("file.text()")
	spare := NewTab(t, NewSite(t, Config{}))
	spare.Open("/table")
	chooseSavedEvent(spare, saved[:len(saved)/2])
	spare.WaitFor("#saved-problem")
	Contains(t, "half a file", spare.Text("#saved-problem"), "cut short")
	chooseSavedEvent(spare, saved)
	spare.WaitFor("#arena")
	spare.Open("/table/report")
	spare.WaitFor("#hours li")
	Equal(t, "phones, games, tickets and claims", spare.Text("#phones, #games, #tickets, #claims"), "8 | 1 | 1 | 1")
	spare.Audit(axe, "the report")
	spare.Eval(`window.print = () => document.body.dataset.printed = ""; 0`)
	spare.Tap("#print")
	spare.WaitFor("body[data-printed]")
	rows := downloadBoothResults(spare)
	Equal(t, "columns", strings.Join(rows[0], " "), "finished table game seat name kind outcome coins replay hands visitor wait_seconds ticket claimed")
	Equal(t, "the winner's row", fmt.Sprint(rows[1][6], rows[1][9:11], rows[1][12:]), "won[3 1] [1 yes]")
	spare.Open("/table/report?table=924JXKM")
	spare.WaitFor("#findings")
	Equal(t, "games at a table that has had none", spare.Text("#games"), "0")
}

func chooseSavedEvent(b *Tab, text string) {
	b.T.Helper()
	b.Eval(fmt.Sprintf(`{
		const field = document.querySelector("#saved-event"), chosen = new DataTransfer();
		chosen.items.add(new File([%q], "event.json"));
		field.files = chosen.files;
		field.dispatchEvent(new Event("change"));
	}`, text))
}

// Version 1 of a saved event, sealed with TestSecret. It must open for good.
func TestBrowserGoldenSavedEvent(t *testing.T) {
	saved, err := os.ReadFile(filepath.Join("testdata", "saved-event-1.json"))
	b := NewTab(t, NewSite(t, Config{}))
	b.Must(err)
	b.Open("/table")
	chooseSavedEvent(b, string(saved))
	b.WaitFor("#arena")
	Equal(t, "the desk, and the results", b.Text("#unclaimed .quiet, #kept"), "Tickets given: 1. Claimed: 1. | Games kept in this browser: 1")
}

func TestBrowserTheReportKnowsAPhoneInResultsOfBothVersions(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	b.Open("/table")
	b.Eval(`for (const [version, id] of [[1], [2, "8a"]]) localStorage["archdemon.result." + version] = JSON.stringify({
		version, table: "924JXKM", finished: "2026-05-01T10:00:00Z", players: [{ name: "Ann", id }],
	}); 0`)
	b.Open("/table/report")
	b.WaitFor("#hours li")
	Equal(t, "phones, and those returning", b.Text("#phones, #returning"), "1 | 1")
}

func TestBrowserThreeFriendsPlayWithNoTV(t *testing.T) {
	axe := ReadAxe(t)
	s := NewSite(t, Config{})
	host := newSmallPhone(t, s, "about:blank")
	host.Open("/table")
	host.Tap("#friends")
	link := scanOnScreen(host, "#invite-friends .qr")
	friends := []*Tab{host, newSmallPhone(t, s, link), newSmallPhone(t, s, link)}
	for i, name := range []string{"Ann", "Bob", "小明"} {
		friends[i].Type("#name", name+kb.Enter)
		host.WaitFor(fmt.Sprintf(`#deal-bar [data-key=%q]`, name))
	}
	host.Audit(axe, "the host's phone")
	host.Tap("#deal")
	for hand := 1; hand <= 3; hand++ {
		pressInHand(friends[0], hand, 1, "#leave")
		if hand == 2 {
			host.WaitFor(`#leave[aria-pressed="true"]`)
			host.Reload()
		}
		pressInHand(friends[1], hand, 1, "#leave")
		pressInHand(friends[2], hand, 1, "#stay")
		pressInHand(friends[2], hand, 2, "#leave")
		host.WaitFor(".standings")
		s.Wait(7 * time.Second)
	}
	for _, friend := range friends {
		friend.WaitFor("[data-ended]")
		Contains(t, "result", friend.Text(".verdict h2"), "小明 wins")
	}
	host.WaitFor("#deal")
	host.Audit(axe, "the result")
}
