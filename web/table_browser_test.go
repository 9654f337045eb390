package web

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"image"
	"image/png"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const boothAddressVariable = "ARCHDEMON_TEST_BOOTH"

// TestBoothProcess is the server that TestBrowserBoothSurvivesEverything starts and kills.
func TestBoothProcess(t *testing.T) {
	address := os.Getenv(boothAddressVariable)
	if address == "" {
		t.Skip("another test runs this as a process")
	}
	s := newSite(t, Config{})
	if !strings.HasSuffix(address, ":0") {
		s.dealt.Store(1) // the process before dealt the first seed
	}
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	go func() { _ = http.Serve(listener, s.Config.Handler) }()
	fmt.Println(listener.Addr())
	_, _ = io.Copy(io.Discard, os.Stdin) // so it never outlives its parent
}

func startBoothProcess(t *testing.T, address string) (bound string, kill func()) {
	t.Helper()
	process := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestBoothProcess$")
	process.Env = append(os.Environ(), boothAddressVariable+"="+address)
	_, inErr := process.StdinPipe()
	out, outErr := process.StdoutPipe()
	if err := cmp.Or(inErr, outErr, process.Start()); err != nil {
		t.Fatal(err)
	}
	kill = func() { _, _ = process.Process.Kill(), process.Wait() }
	t.Cleanup(kill)
	line, _ := bufio.NewReader(out).ReadString('\n')
	if !strings.HasPrefix(line, "127.0.0.1:") {
		t.Fatalf("the server said %q", line)
	}
	return strings.TrimSpace(line), kill
}

func (b *tab) openBoothScreen(options string) {
	b.t.Helper()
	b.reduceMotion()
	b.resize(1920, 1080)
	b.open("/table")
	b.eval(fmt.Sprintf(`for (const [name, value] of new URLSearchParams(%q)) document.querySelector("#open").form.elements[name].value = value`, options))
	b.tap("#open")
	b.waitFor("#demo .board")
}

func (b *tab) startBoothGame() {
	b.t.Helper()
	b.tap("#show-controls")
	b.tap(`#advance[value="start"]:enabled`)
	b.waitFor(`body:not(:has(dialog[open])) #arena[data-phase="playing"]`)
}

func (b *tab) pressOnPhone(round int, button string) {
	b.t.Helper()
	b.tap(fmt.Sprintf(`#phone:not([data-settling]) #choices[data-round="%d"] %s`, round, button))
}

// downloadBoothResults returns the rows of the file that the browser is handed.
func (b *tab) downloadBoothResults() [][]string {
	b.t.Helper()
	b.eval(`URL.createObjectURL = file => { window.file = file; return "#" }; HTMLAnchorElement.prototype.click = () => {}; 0`)
	b.tap("#download")
	text := b.eval(`file.arrayBuffer().then(bytes => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes))`)
	text, marked := strings.CutPrefix(text, "\uFEFF")
	equal(b.t, "byte-order mark", marked, true)
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	b.must(err)
	return rows
}

// auditBoothScreen also checks that the whole screen fits a TV, with no part over another.
func (b *tab) auditBoothScreen(axe, name string) {
	b.t.Helper()
	b.audit(axe, name)
	equal(b.t, name+": parts that overlap or overflow", b.eval(`(() => {
		const boxes = [...document.querySelectorAll(".booth-top > *, #arena :is(.stage, .verdict h2, .trail, .story, .three-rules, .players b, .players .coins, .clock, .queue, .call), #invite, #top-ten li")]
			.filter(e => e.checkVisibility({ visibilityProperty: true })).map(e => [e.className || e.tagName, e.getBoundingClientRect()]);
		return boxes.filter(([, a], i) => a.bottom > innerHeight || boxes.some(([, b], j) =>
			i != j && a.left + 2 < b.right && b.left + 2 < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom)).map(([name]) => name).join();
	})()`), "")
}

func TestBrowserBoothSurvivesEverything(t *testing.T) {
	address, kill := startBoothProcess(t, "127.0.0.1:0")
	s := &site{Server: &httptest.Server{URL: "http://" + address}, server: &server{}}
	screen := newTab(t, s)
	screen.openBoothScreen("seats=2&names=typed")

	shot, err := chromedp.Run(screen.ctx, chromedp.Screenshot(chromedp.CSS("#join-code .qr")))
	screen.must(err)
	picture, err := png.Decode(bytes.NewReader(shot))
	screen.must(err)
	// The rounded corners show the dark page.
	link := scanBoothCode(t, picture.(interface {
		SubImage(image.Rectangle) image.Image
	}).SubImage(picture.Bounds().Inset(12)))
	contains(t, "link", link, screen.url+"/table/")

	var phones []*tab
	for _, name := range []string{"Ann", "=1+1", `"Cat", 3`} {
		phone := newTab(t, s)
		phone.do(chromedp.Navigate(link))
		phone.tap("#name")
		phone.key(name + kb.Enter)
		phone.waitFor("#place")
		phones = append(phones, phone)
	}
	ann, bob, cat := phones[0], phones[1], phones[2]
	equal(t, "place", cat.text("#place"), "You’re number 3 in the queue")
	screen.startBoothGame()
	cat.waitFor(`.board[data-round="1"]`)
	equal(t, "place", cat.text("#place"), "You’re in the next game")

	ann.pressOnPhone(1, "#stay")
	screen.waitFor(`[data-tag="ready"]`)
	ann.do(chromedp.Reload())
	ann.waitFor(`#stay[aria-pressed="true"]`)
	bob.pressOnPhone(1, "#stay")

	ann.pressOnPhone(2, "#stay")
	screen.do(chromedp.Reload())
	bob.pressOnPhone(2, "#stay")

	ann.pressOnPhone(3, "#leave")
	screen.waitFor(`[data-round="3"] [data-tag="ready"]`)
	kill()
	bob.pressOnPhone(3, "#stay")
	bob.waitFor("#problem:not(:empty)")
	startBoothProcess(t, address)

	bob.pressOnPhone(4, "#leave")
	screen.waitFor(".verdict")
	equal(t, "result", screen.text(".verdict h2, .players .coins"), "Ann wins | 10 | 8")
	bob.waitFor("#replay")
	equal(t, "outcome", bob.text("#outcome")+bob.text("#problem"), "You got out with 8.")
	bob.tap("#phone:not([data-settling]) #join")
	bob.waitFor("#place")

	screen.startBoothGame()
	cat.pressOnPhone(1, "#leave")
	bob.pressOnPhone(1, "#leave")
	screen.waitFor(".verdict")
	equal(t, "top ten", screen.text("#top-ten b"), `Ann | "Cat", 3 | =1+1`)

	ann.tap("#last-game a")
	ann.waitFor("#watch")
	equal(t, "replay", ann.text("#replay h2"), "Ann wins")
	screen.tap("#show-controls")
	rows := screen.downloadBoothResults()
	var brief []string
	for _, row := range rows {
		brief = append(brief, strings.Join(row[2:7], " "))
	}
	equal(t, "results", strings.Join(brief, "\n"), "game seat name kind outcome\n1 1 Ann person won\n1 2 '=1+1 person left\n2 1 \"Cat\", 3 person won\n2 2 '=1+1 person won")
	equal(t, "replay link", rows[1][8], ann.eval("location.href"))
}

func TestBrowserBoothByKeyboardAlone(t *testing.T) {
	s := newSite(t, Config{BaseURL: "http://booth.test/play"})
	b := newTab(t, s)
	b.openBoothScreen("seats=2&timer=0")
	b.key("q")
	b.waitFor(`.lobby [data-keys="1"]`)
	b.key("p")
	b.waitFor(`.lobby [data-keys="2"]`)
	b.tabTo("#show-controls")
	b.key(kb.Enter)
	b.tabTo("#advance")
	b.key(kb.Enter)
	for round, keys := range []string{"qow", "pq", "w"} { // a first choice stands
		b.waitFor(fmt.Sprintf(`body:not(:has(dialog[open])) #arena[data-round="%d"]`, round+1))
		b.eval(fmt.Sprintf(`for (const key of %q) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }))`, keys))
	}
	b.waitFor(".verdict")
	equal(t, "coins", b.text(".players .coins"), "7 | 8")

	// To the server, a second tab is the same cookie with another id.
	b.eval(`fetch(location.pathname + "/step", { method: "POST", body: new URLSearchParams("tab=other&take_over=true") }); 0`)
	b.waitFor("#conflict")
	equal(t, "reason", b.text("#conflict p"), "This table is running in another tab.")
	b.key(kb.Escape)
	b.tap("#take-over")
	b.waitFor("body:not(:has(dialog[open]))")
	s.wait(10 * time.Second)
	b.key("z")
	b.waitFor(`#arena[data-phase="playing"]`)

	// Version 1 of a stored result. It must open for good.
	b.eval(`localStorage.clear(); localStorage["archdemon.result.37"] = '{"version":1,"finished":"2026-05-01T10:00:00.000Z","table":"924JXKM","game":4,"commitment":"37",' +
		'"players":[{"name":"小明","coins":9,"caught":true,"rival":false},{"name":"Kit","coins":6,"caught":false,"rival":true}],"winners":[1],"replay":"/table/replay/1-A"}'`)
	b.open("/table")
	origin := strings.TrimSuffix(b.url, "/play")
	equal(t, "results", fmt.Sprint(b.downloadBoothResults()[1:]), "[[2026-05-01T10:00:00.000Z 924JXKM 4 1 小明 person caught 9 "+origin+
		"/table/replay/1-A] [2026-05-01T10:00:00.000Z 924JXKM 4 2 Kit bot won 6 "+origin+"/table/replay/1-A]]")
}

func TestBrowserBoothPagesAreAccessible(t *testing.T) {
	axe := readAxe(t)
	s := newSite(t, Config{})
	screen, phone := newTab(t, s), newTab(t, s)
	phone.reduceMotion()
	phone.resize(320, 568)
	phone.open("/table?code=x")
	phone.audit(axe, "entry")
	screen.openBoothScreen("seats=8&names=typed")
	screen.auditBoothScreen(axe, "idle")
	path := screen.eval("location.pathname")
	phone.open(path + "/join")
	phone.audit(axe, "join")
	phone.tap("#name")
	phone.key(strings.Repeat("W", 24) + kb.Enter)
	phone.waitFor("#place")
	phone.audit(axe, "queue")
	screen.key("qozna")
	screen.waitFor(`.lobby [data-keys="5"]`)
	screen.auditBoothScreen(axe, "lobby")
	screen.startBoothGame()
	screen.key("k")
	screen.waitFor("#queue li")

	for _, language := range []string{"en", "zh"} {
		screen.open(path + "?lang=" + language)
		screen.auditBoothScreen(axe, language+" game")
		phone.open(path + "/join?lang=" + language)
		phone.audit(axe, language+" choices")
		equal(t, "the phone's game fits its screen", phone.eval("document.documentElement.scrollHeight <= innerHeight"), "true")
		phone.waitFor(".remaining")
	}
	phone.pressOnPhone(1, "#leave")
	screen.key("wpxms")
	phone.waitFor(`.you[data-mood="safe"]`)
	for screen.eval("arena.dataset.phase") == "playing" {
		screen.eval(`advance.value == "end_round" && advance.click(); new Promise(done => setTimeout(done, 50))`)
	}
	screen.tap("#show-controls")
	screen.eval(`for (const drawer of controls.querySelectorAll("details")) drawer.open = true; network.value = "Booth"; password.value = "earth coins"`)
	screen.audit(axe, "controls")
	screen.tap("#save-invite")
	screen.waitFor("body:not(:has(dialog[open])) #wifi-code")
	screen.auditBoothScreen(axe, "result")
	phone.waitFor("#replay")
	phone.audit(axe, "result on a phone")
	equal(t, "the phone's result fits its screen", phone.eval("document.documentElement.scrollHeight <= innerHeight"), "true")
	phone.tap("#phone:not([data-settling]) #replay")
	phone.waitFor("#watch")
	phone.audit(axe, "replay")
	phone.tap("#watch")
	phone.waitFor("#replay .board:not([data-over])")
}

func TestBrowserBoothIgnoresOnlyTapsMeantForTheCardBefore(t *testing.T) {
	s := newSite(t, Config{})
	screen, phone := newTab(t, s), newTab(t, s)
	screen.openBoothScreen("fill=false&timer=0")
	phone.open(screen.eval("location.pathname") + "/join")
	phone.tap("#join")
	screen.startBoothGame()
	phone.waitFor("#stay")
	tapOnSight := func(button string) {
		phone.eval(fmt.Sprintf(`window.watch = new MutationObserver(() => {
			const button = document.querySelector(%q);
			if (!button) return;
			watch.disconnect();
			button.click();
			document.body.dataset.taken = phone.hasAttribute("data-sending");
		}); watch.observe(phone, { subtree: true, childList: true, attributes: true }); 0`, button))
	}

	// The first news after a reload brings no new card.
	phone.do(chromedp.Reload())
	phone.waitFor("#stay")
	tapOnSight("#phone:has([data-paused]) #leave")
	screen.eval("pausing.click()")
	phone.waitFor(`body[data-taken="true"]`)

	tapOnSight("#quit")
	screen.waitFor(`[data-tag="ready"]`)
	screen.eval("pausing.click()")
	phone.waitFor(`body[data-taken="false"] #quit`)
}

func TestBrowserBoothAsksForAnAddressOnLocalhost(t *testing.T) {
	s := newSite(t, Config{})
	// The browser knows no name but booth.test.
	laptop := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet {
			r.Host = "localhost"
		}
		s.Config.Handler.ServeHTTP(w, r)
	}))
	t.Cleanup(laptop.Close)
	b := newTab(t, &site{Server: laptop, server: s.server})
	b.openBoothScreen("")
	b.tap("#type-address")
	b.key("localhost" + kb.Enter)
	b.waitFor("#control-problem")
	equal(t, "the refusal, the box and its button are in view", b.eval(`[...document.querySelectorAll("#control-problem, #address, #save-invite")].every(e => {
		const box = e.getBoundingClientRect();
		return box.bottom <= innerHeight && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) == e;
	})`), "true")
	equal(t, "the controls leave the game in view", b.eval("controls.getBoundingClientRect().left >= arena.getBoundingClientRect().right"), "true")
	b.eval(`address.value = "192.0.2.7:80"; network.value = "Booth"; password.value = "earth coins"`)
	b.tap("#save-invite")
	b.waitFor("#wifi-code")
	equal(t, "invite", b.text(".network span, .address b"), "Wi-Fi Booth | Password earth coins | "+strings.TrimPrefix(b.eval("location.pathname"), "/table/"))
}
