package booth_test

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"fmt"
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

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

const boothAddressVariable = "ARCHDEMON_TEST_BOOTH"

// TestBoothProcess is the server that TestBrowserBoothSurvivesEverything starts and kills.
func TestBoothProcess(t *testing.T) {
	address := os.Getenv(boothAddressVariable)
	if address == "" {
		t.Skip("another test runs this as a process")
	}
	s := NewSite(t, Config{})
	if !strings.HasSuffix(address, ":0") {
		s.Dealt.Store(1) // the process before dealt the first seed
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

func openBoothScreen(b *Tab, options string) {
	b.T.Helper()
	b.ReduceMotion()
	b.Resize(1920, 1080)
	b.Open("/table")
	b.Eval(fmt.Sprintf(`for (const [name, value] of new URLSearchParams(%q)) document.querySelector("#open").form.elements[name].value = value`, "beats=false&"+options))
	b.Tap("#open")
	b.WaitFor("#demo .board")
}

func startBoothGame(b *Tab) {
	b.T.Helper()
	b.Tap("#show-controls")
	b.Tap(`#advance[value="start"]:enabled`)
	b.WaitFor(`body:not(:has(dialog[open])) #arena[data-phase="playing"]`)
}

func pressOnPhone(b *Tab, round int, button string) {
	b.T.Helper()
	b.Tap(fmt.Sprintf(`#phone:not([data-settling]) #choices[data-round="%d"] %s`, round, button))
}

// downloadBoothResults returns the rows of the file that the browser is handed.
func downloadBoothResults(b *Tab) [][]string {
	b.T.Helper()
	b.Eval(`URL.createObjectURL = file => { window.file = file; return "#" }; HTMLAnchorElement.prototype.click = () => {}; 0`)
	b.Tap("#download")
	text := b.Eval(`file.arrayBuffer().then(bytes => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes))`)
	text, marked := strings.CutPrefix(text, "\uFEFF")
	Equal(b.T, "byte-order mark", marked, true)
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	b.Must(err)
	return rows
}

// auditBoothScreen also checks that the whole screen fits a TV, with no part over another.
func auditBoothScreen(b *Tab, axe, name string) {
	b.T.Helper()
	b.Audit(axe, name)
	Equal(b.T, name+": parts that overlap or overflow", b.Eval(`(() => {
		const boxes = [...document.querySelectorAll(".booth-top > *, #arena :is(.stage, .verdict h2, .trail, .story, .three-rules, .players b, .players .coins, .clock, .queue, .call), #invite, #top-ten li")]
			.filter(e => e.checkVisibility({ visibilityProperty: true })).map(e => [e.className || e.tagName, e.getBoundingClientRect()]);
		return boxes.filter(([, a], i) => a.bottom > innerHeight || boxes.some(([, b], j) =>
			i != j && a.left + 2 < b.right && b.left + 2 < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom)).map(([name]) => name).join();
	})()`), "")
}

func TestBrowserBoothSurvivesEverything(t *testing.T) {
	address, kill := startBoothProcess(t, "127.0.0.1:0")
	base := "http://" + address
	screen := NewTabAt(t, base)
	openBoothScreen(screen, "seats=2&names=typed")

	link := scanOnScreen(screen, "#join-code .qr")
	Contains(t, "link", link, screen.URL+"/table/")

	var phones []*Tab
	for _, name := range []string{"Ann", "=1+1", `"Cat", 3`} {
		phone := NewTabAt(t, base)
		phone.Do(chromedp.Navigate(link))
		phone.Tap("#name")
		phone.Key(name + kb.Enter)
		phone.WaitFor("#place")
		phones = append(phones, phone)
	}
	ann, bob, cat := phones[0], phones[1], phones[2]
	Equal(t, "place", cat.Text("#place"), "You’re number 1 in the queue")
	startBoothGame(screen)
	cat.WaitFor(`.board[data-round="1"]`)
	Equal(t, "place", cat.Text("#place"), "You’re in the next game")

	pressOnPhone(ann, 1, "#stay")
	screen.WaitFor(`[data-tag="ready"]`)
	ann.Do(chromedp.Reload())
	ann.WaitFor(`#stay[aria-pressed="true"]`)
	pressOnPhone(bob, 1, "#stay")

	pressOnPhone(ann, 2, "#stay")
	screen.Do(chromedp.Reload())
	pressOnPhone(bob, 2, "#stay")

	pressOnPhone(ann, 3, "#leave")
	screen.WaitFor(`[data-round="3"] [data-tag="ready"]`)
	kill()
	pressOnPhone(bob, 3, "#stay")
	bob.WaitFor("#problem:not(:empty)")
	startBoothProcess(t, address)

	pressOnPhone(bob, 4, "#leave")
	screen.WaitFor(".verdict")
	Equal(t, "result", screen.Text(".verdict h2, .players .coins"), "Ann wins | 10 | 8")
	bob.WaitFor("#replay")
	Equal(t, "outcome", bob.Text("#outcome")+bob.Text("#problem"), "You got out with 8.")
	bob.Tap("#phone:not([data-settling]) #join")
	bob.WaitFor("#place")
	ann.Tap("#phone:not([data-settling]) #quit")
	ann.WaitFor("#join")

	startBoothGame(screen)
	pressOnPhone(cat, 1, "#leave")
	pressOnPhone(bob, 1, "#leave")
	screen.WaitFor(".verdict")
	Equal(t, "top ten", screen.Text("#top-ten b"), `Ann | "Cat", 3 | =1+1`)

	ann.Tap("#last-game a")
	ann.WaitFor("#watch")
	Equal(t, "replay", ann.Text("#replay h2"), "Ann wins")
	screen.Tap("#show-controls")
	rows := downloadBoothResults(screen)
	var brief []string
	for _, row := range rows {
		brief = append(brief, strings.Join(row[2:7], " "))
	}
	Equal(t, "results", strings.Join(brief, "\n"), "game seat name kind outcome\n1 1 Ann person won\n1 2 '=1+1 person left\n2 1 \"Cat\", 3 person won\n2 2 '=1+1 person won")
	Equal(t, "replay link", rows[1][8], ann.Eval("location.href"))
}

func TestBrowserBoothByKeyboardAlone(t *testing.T) {
	s := NewSite(t, Config{BaseURL: "http://booth.test/play"})
	b := NewTab(t, s)
	openBoothScreen(b, "seats=2&timer=0")
	b.Key("q")
	b.WaitFor(`.lobby [data-keys="1"]`)
	b.Key("p")
	b.WaitFor(`.lobby [data-keys="2"]`)
	b.TabTo("#show-controls")
	b.Key(kb.Enter)
	b.TabTo("#advance")
	b.Key(kb.Enter)
	for round, keys := range []string{"qow", "pq", "w"} { // a first choice stands
		b.WaitFor(fmt.Sprintf(`body:not(:has(dialog[open])) #arena[data-round="%d"]`, round+1))
		time.Sleep(400 * time.Millisecond) // to see the card
		b.Eval(fmt.Sprintf(`for (const key of %q) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }))`, keys))
	}
	b.WaitFor(".verdict")
	Equal(t, "coins", b.Text(".players .coins"), "7 | 8")

	// To the server, a second tab is the same cookie with another id.
	b.Eval(`fetch(location.pathname + "/step", { method: "POST", body: new URLSearchParams("tab=other&take_over=true") }); 0`)
	b.WaitFor("#conflict")
	Equal(t, "reason", b.Text("#conflict p"), "This table is running in another tab.")
	b.Key(kb.Escape)
	b.Tap("#take-over")
	b.WaitFor("body:not(:has(dialog[open]))")
	s.Wait(10 * time.Second)
	b.Key("z")
	b.WaitFor(`#arena[data-phase="playing"]`)

	// Version 1 of a stored result. It must open for good.
	b.Eval(`localStorage.clear(); localStorage["archdemon.result.37"] = '{"version":1,"finished":"2026-05-01T10:00:00.000Z","table":"924JXKM","game":4,"commitment":"37",' +
		'"players":[{"name":"小明","coins":9,"caught":true,"rival":false},{"name":"Kit","coins":6,"caught":false,"rival":true}],"winners":[1],"replay":"/table/replay/1-A"}'`)
	b.Open("/table")
	origin := strings.TrimSuffix(b.URL, "/play")
	Equal(t, "results", fmt.Sprint(downloadBoothResults(b)[1:]), "[[2026-05-01T10:00:00.000Z 924JXKM 4 1 小明 person caught 9 "+origin+
		"/table/replay/1-A 1    ] [2026-05-01T10:00:00.000Z 924JXKM 4 2 Kit bot won 6 "+origin+"/table/replay/1-A 1    ]]")
}

func TestBrowserBoothPagesAreAccessible(t *testing.T) {
	axe := ReadAxe(t)
	s := NewSite(t, Config{})
	screen, phone := NewTab(t, s), NewTab(t, s)
	phone.ReduceMotion()
	phone.Resize(320, 568)
	phone.Open("/table?code=x")
	phone.Audit(axe, "entry")
	openBoothScreen(screen, "seats=8&names=typed")
	auditBoothScreen(screen, axe, "idle")
	path := screen.Eval("location.pathname")
	phone.Open(path + "/join")
	phone.Audit(axe, "join")
	phone.Tap("#name")
	phone.Key(strings.Repeat("W", 24) + kb.Enter)
	phone.WaitFor("#place")
	phone.Audit(axe, "queue")
	screen.Key("qozna")
	screen.WaitFor(`.lobby [data-keys="5"]`)
	auditBoothScreen(screen, axe, "lobby")
	startBoothGame(screen)
	screen.Key("k")
	screen.WaitFor("#queue li")

	for _, language := range []string{"en", "zh"} {
		screen.Open(path + "?lang=" + language)
		auditBoothScreen(screen, axe, language+" game")
		phone.Open(path + "/join?lang=" + language)
		phone.Audit(axe, language+" choices")
		Equal(t, "the phone's game fits its screen", phone.Eval("document.documentElement.scrollHeight <= innerHeight"), "true")
		phone.WaitFor(".remaining")
	}
	pressOnPhone(phone, 1, "#leave")
	screen.Key("wpxms")
	phone.WaitFor(`.you[data-mood="safe"]`)
	for screen.Eval("arena.dataset.phase") == "playing" {
		screen.Eval(`advance.value == "end_round" && advance.click(); new Promise(done => setTimeout(done, 50))`)
	}
	screen.Tap("#show-controls")
	screen.Eval(`for (const drawer of controls.querySelectorAll("details")) drawer.open = true; network.value = "Booth"; password.value = "earth coins"`)
	screen.Audit(axe, "controls")
	screen.Tap("#save-invite")
	screen.WaitFor("body:not(:has(dialog[open])) #wifi-code")
	auditBoothScreen(screen, axe, "result")
	phone.WaitFor("#replay")
	phone.Audit(axe, "result on a phone")
	Equal(t, "the phone's result fits its screen", phone.Eval("document.documentElement.scrollHeight <= innerHeight"), "true")
	phone.Tap("#phone:not([data-settling]) #replay")
	phone.WaitFor("#watch")
	phone.Audit(axe, "replay")
	phone.Tap("#watch")
	phone.WaitFor("#replay .board:not([data-over])")
}

func TestBrowserBoothIgnoresOnlyTapsMeantForTheCardBefore(t *testing.T) {
	s := NewSite(t, Config{})
	screen, phone := NewTab(t, s), NewTab(t, s)
	openBoothScreen(screen, "fill=false&timer=0")
	phone.Open(screen.Eval("location.pathname") + "/join")
	phone.Tap("#join")
	startBoothGame(screen)
	phone.WaitFor("#stay")
	tapOnSight := func(button string) {
		phone.Eval(fmt.Sprintf(`window.watch = new MutationObserver(() => {
			const button = document.querySelector(%q);
			if (!button) return;
			watch.disconnect();
			button.click();
			document.body.dataset.taken = phone.hasAttribute("data-sending");
		}); watch.observe(phone, { subtree: true, childList: true, attributes: true }); 0`, button))
	}

	// The first news after a reload brings no new card.
	phone.Do(chromedp.Reload())
	phone.WaitFor("#stay")
	tapOnSight("#phone:has([data-paused]) #leave")
	screen.Eval("pausing.click()")
	phone.WaitFor(`body[data-taken="true"]`)

	tapOnSight("#quit")
	screen.WaitFor(`[data-tag="ready"]`)
	time.Sleep(400 * time.Millisecond) // or it is the second half of a double click
	screen.Eval("pausing.click()")
	phone.WaitFor(`body[data-taken="false"] #quit`)
}

func TestBrowserBoothAsksForAnAddressOnLocalhost(t *testing.T) {
	s := NewSite(t, Config{})
	// The browser knows no name but booth.test.
	laptop := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet {
			r.Host = "localhost"
		}
		s.Config.Handler.ServeHTTP(w, r)
	}))
	t.Cleanup(laptop.Close)
	b := NewTabAt(t, laptop.URL)
	openBoothScreen(b, "")
	b.Tap("#type-address")
	b.Key("localhost" + kb.Enter)
	b.WaitFor("#control-problem")
	Equal(t, "the refusal, the box and its button are in view", b.Eval(`[...document.querySelectorAll("#control-problem, #address, #save-invite")].every(e => {
		const box = e.getBoundingClientRect();
		return box.bottom <= innerHeight && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) == e;
	})`), "true")
	Equal(t, "the controls leave the game in view", b.Eval("controls.getBoundingClientRect().left >= arena.getBoundingClientRect().right"), "true")
	b.Eval(`address.value = "192.0.2.7:80"; network.value = "Booth"; password.value = "earth coins"`)
	b.Tap("#save-invite")
	b.WaitFor("#wifi-code")
	Equal(t, "invite", b.Text(".network span, .address b"), "Wi-Fi Booth | Password earth coins | "+strings.TrimPrefix(b.Eval("location.pathname"), "/table/"))
}
