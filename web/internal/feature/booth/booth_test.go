package booth_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/feature/booth"
	. "github.com/archdemon/archdemon/web/internal/webtest"
	ui "github.com/archdemon/archdemon/web/templates/booth"
)

func TestBoothGameThroughJSON(t *testing.T) {
	s := newBoothSite(t, Config{BaseURL: "http://booth.test/play"})
	host := openBooth(t, s, "seats=2")
	phones := host.seatPhones(s, 3)
	ann, bob, cat := phones[0], phones[1], phones[2]
	Equal(t, "seats and places", fmt.Sprint(orNull(bob.view.Seat), orNull(bob.view.QueuePlace), orNull(cat.view.Seat), orNull(cat.view.QueuePlace)), "1nullnull1")

	before := bob.ask("poll", "").JSON()
	Equal(t, "pending", ann.choose("leave").view.Pending, true)
	Contains(t, "the screen", host.settle().ask("step", "tab=a").Body, `"chosen":[0]`)
	Equal(t, "her choice, after a change of mind", orNull(ann.choose("stay").view.Choice), "leave")
	after := bob.ask("poll", "").JSON()
	delete(before, "step")
	delete(after, "step")
	Equal(t, "his view after her choice", fmt.Sprint(after), fmt.Sprint(before))
	Equal(t, "seed", orNull(bob.view.Game.Seed), "null")

	s.Wait(20 * time.Second)
	host.settle()
	Equal(t, "notice", bob.choose("leave").wantGame("round 2 pool 2: 4/1 5").view.Notice, "too_late")
	bob.choose("leave")
	host.settle()
	end := cat.poll("").wantGame("round 2 pool 0: 4/1 7/2").view.Game
	Equal(t, "end", fmt.Sprint(end.Over, end.Winners, *end.Seed, " ", end.Commitment), "true [1]"+ZeroSeed+" "+ZeroCommitment)
	Equal(t, "games", booth.RelayOf(s.Router).Games(), 1)

	elsewhere := NewSite(t, Config{Secrets: []string{OtherSecret}}).Visit(t)
	elsewhere.Get(strings.TrimPrefix(*end.Replay, "/play")).WantText("#replay h2", end.Seats[1].Name+" wins")

	s.Wait(10 * time.Second)
	host.settle()
	Equal(t, "seats in the next game", fmt.Sprint(orNull(cat.poll("").view.Seat), orNull(ann.poll("").view.Seat), orNull(bob.poll("").view.Seat)), "01null")
}

func TestBoothHidesOthersCoins(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "seats=2&coins=hidden")
	phones := host.seatPhones(s, 3)
	host.wantGame("round 1 pool 1: null null")
	phones[0].wantGame("round 1 pool 1: 3 null")
	phones[1].wantGame("round 1 pool 1: null 3")
	phones[2].wantGame("round 1 pool 1: null null")
	phones[0].Get(host.path+"/join").WantText(".coins", "3 | ? | ?")
}

func TestBoothPhoneMessages(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "seats=2&names=typed")
	phones := host.seatPhones(s, 2+table.MaxQueue)
	host.settle()
	for range 2 {
		phones = append(phones, host.newPhone(s).poll("intent=join"))
	}
	host.control("action=end_round")
	extra := host.newPhone(s)
	poll := func(phone *boothSeat, form string) Reply { return phone.Post(host.path+"/poll", form) }

	poll(extra, "intent=join").WantText(".alert", "The queue is full. Try again after this game.")
	Equal(t, "notice", extra.poll("intent=join").view.Notice, "queue_full")
	Contains(t, "late", poll(phones[0], "intent=leave&round=1").Text(".alert"), "too late")
	Contains(t, "unseated", poll(phones[3], "intent=leave&round=2").Text(".alert"), "not in this round")
	poll(phones[4], "").WantText("#place", "You’re number 3 in the queue")
	poll(phones[2], "intent=quit")
	host.control("action=lock")
	poll(phones[4], "").WantText("#place", "You’re in the next game")
	Contains(t, "locked", poll(extra, "intent=join").Text(".alert"), "Joining is closed")
	Contains(t, "long name", poll(extra, "intent=join&name="+strings.Repeat("名", 13)).WantStatus(http.StatusBadRequest).Text(".detail"), "24 Latin, Greek or Cyrillic letters, 16 others, or 12 Chinese")

	absent := "/table/" + table.ID{7}.Code()
	Contains(t, "absent", extra.Get(absent+"/join").WantStatus(http.StatusOK).Text(".alert"), "Waiting for the table")
	Contains(t, "in Chinese", extra.Post(absent+"/poll", "intent=join", "Accept-Language", "zh").Text(".alert"), "正在等待")
	Equal(t, "tables", booth.RelayOf(s.Router).Tables(), 1)
}

func TestBoothTypedCodes(t *testing.T) {
	v, code := NewSite(t, Config{}).Visit(t), table.ID{7}.Code()
	lower := strings.ToLower(code)
	for _, path := range []string{"/table?code=+" + lower[:3] + "-" + lower[3:], "/table/" + lower, "/table/" + lower + "/join", "/table/" + code} {
		Equal(t, path, v.Get(path).WantStatus(http.StatusOK).URL.Path, "/table/"+code+"/join")
	}
	slip := "Y" + code[1:]
	for _, path := range []string{"/table?code=" + slip, "/table/" + slip, "/table/" + slip + "/join"} {
		page := v.Get(path).WantStatus(http.StatusNotFound)
		Contains(t, path, page.Text(".alert"), "mistyped")
		Equal(t, "box", page.Attr("#code", "value"), slip)
	}
}

func TestBoothPhonesHaveNoPowers(t *testing.T) {
	s := newBoothSite(t, Config{})
	host, other := openBooth(t, s, "seats=2"), openBooth(t, s, "")
	phones := host.seatPhones(s, 2)
	ann := phones[0]
	refused := func(status int) {
		t.Helper()
		for _, route := range []string{"step", "control", "invite"} {
			ann.ask(route, "tab=a&take_over=true&action=reset").WantStatus(status)
		}
	}
	refused(http.StatusForbidden)
	ann.setCookie("table", other.cookie("table"))
	refused(http.StatusForbidden)
	ann.setCookie("table", ann.cookie("player"))
	refused(http.StatusBadRequest)
	ann.ask("poll", "intent=start").WantStatus(http.StatusBadRequest)

	ann.poll("intent=leave&round=1&seat=1&keys=1&player=" + url.QueryEscape(ann.view.Game.Seats[1].Name))
	host.settle()
	Equal(t, "choices", orNull(ann.poll("").view.Choice)+" "+orNull(phones[1].poll("").view.Choice), "leave null")

	host.ask("poll", "intent=join").WantStatus(http.StatusForbidden)
	ann.setCookie("player", other.newPhone(s).cookie("player"))
	ann.ask("poll", "").WantStatus(http.StatusForbidden)
}

func TestBoothRefusesBadFields(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "")
	for _, bad := range []string{"seats=1", "seats=9", "seats=x", "timer=4", "timer=121", "timer=-1", "pool=all", "coins=x", "fill=yes", "names=x"} {
		name, value, _ := strings.Cut(bad, "=")
		page := host.Post("/table/new", bad+"&seats=7&pool=first").WantStatus(http.StatusBadRequest)
		Contains(t, bad, page.Text(".alert"), "“"+name+"”")
		Contains(t, bad, page.Text(".alert"), "“"+value+"”")
		Contains(t, bad+": what was kept", page.Attr("input[checked]", "value"), map[bool]string{true: "first", false: "7"}[name == "seats"])
		host.ask("control", "action=options&"+bad).WantStatus(http.StatusBadRequest)
	}
	phone := host.newPhone(s)
	for _, c := range []struct {
		who               *boothSeat
		route, form, want string
	}{
		{host, "step", "", "“tab” is missing"},
		{host, "step", "tab=" + strings.Repeat("a", 65), "64 characters"},
		{host, "control", "action=fly", "“fly”"},
		{host, "control", "action=join&keys=9", "1 to 8"},
		{host, "control", "action=remove", "“player” is missing"},
		{host, "control", "action=remove&player=Zed", "“Zed” has no seat"},
		{host, "control", "action=rename&player=Zed&name=Ann", "“Zed” has no seat"},
		{phone, "poll", "seen=-1", "“seen”"},
		{phone, "poll", "intent=stay", "“round” is missing"},
		{phone, "poll", "intent=stay&round=1&game=" + strings.Repeat("a", 65), "“game”"},
	} {
		Contains(t, c.form, c.who.ask(c.route, c.form).WantStatus(http.StatusBadRequest).Body, c.want)
	}
}

func TestBoothControls(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "seats=2&fill=false&names=typed")
	const markup = `<b>"A&B"</b>`
	phone := host.newPhone(s).poll("intent=join&name=" + url.QueryEscape(markup))
	host.control("action=join&keys=2").control("action=pause")
	s.Wait(time.Minute)
	Equal(t, "phase while paused", host.settle().view.Phase, "starting")
	host.Get(host.path).WantText(".lobby li:first-child b", markup).WantText(".lobby kbd", "O | P")

	host.control("action=rename&name=Keys&player=" + url.QueryEscape(host.view.Queue[1])).control("action=options&pool=first").control("action=start")
	host.control("action=leave&keys=2&round=1")
	phone.poll("").choose("leave")
	host.settle().wantGame("round 1 pool 0: 3/1 4/1")
	page := host.Get(host.path).WantText("#top-ten li b", "Keys").WantText("#names option[data-key]", markup+" | Keys")
	Contains(t, "result", page.Attr("#arena", "data-result"), `"winners":[1]`)
	phone.Get(*host.view.Game.Replay).WantText("#replay .players b", markup+" | Keys")

	host.control("action=remove&player=" + url.QueryEscape(markup))
	Equal(t, "seat once removed", orNull(phone.poll("").view.Seat), "null")
	Equal(t, "game after a reset", host.control("action=reset").view.Game, nil)
	Equal(t, "the way back", host.Get("/table").Attr("#reopen", "href"), host.path)
}

func TestBoothIdleScreenSaysWhenNobodyCanPlay(t *testing.T) {
	host := openBooth(t, newBoothSite(t, Config{}), "")
	host.control("action=pause").Get(host.path).WantText(".demo-mark", "Paused")
	host.control("action=resume").control("action=lock").Get(host.path).WantText(".demo-mark, .call, .by-keys", "Archdemon: a demo game | Joining is closed")
}

func TestBoothLimitsAreNamed(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "")
	phone, limits := host.newPhone(s), &booth.RelayOf(s.Router).Limits
	full := func(r Reply, want string) {
		t.Helper()
		Contains(t, "refusal", r.WantStatus(http.StatusServiceUnavailable).Body, want)
		Equal(t, "Retry-After", r.Header.Get("Retry-After"), "5")
	}
	limits.Tables, limits.TablePolls, limits.Controls = 1, 0, 0
	second := &boothSeat{Visitor: s.Visit(t)}
	second.path = second.Post("/table/new", "").URL.Path
	full(second.ask("step", "tab=a"), "limit is 1 tables")
	full(phone.ask("poll", ""), "table is crowded: its limit is 0 phones")
	full(host.ask("control", "action=pause"), "limit of 0 waiting controls")
	limits.Polls = 0
	full(phone.ask("poll", ""), "server is full: its limit is 0 phones")
	host.step()
}

func TestBoothNicknamesAreManyAndShort(t *testing.T) {
	s := NewSite(t, Config{})
	for _, language := range s.Router.Site.Languages {
		seen := map[string]bool{}
		for number := range uint64(500) {
			name := ui.Nickname(language, number)
			if clean, _ := table.CleanName(name); clean != name || seen[name] {
				t.Fatalf("%s: %q is too long, or came before", language.Code, name)
			}
			seen[name] = true
		}
	}
}
