package booth_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/archdemon/archdemon/web/internal/feature/booth"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func (b *boothSeat) page() Reply {
	b.T.Helper()
	return b.Get(b.path + "/join")
}

func TestBoothPhonesCountTheQueueAsTheScreenDoes(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "")
	var phones []*boothSeat
	for range 7 {
		phones = append(phones, host.newPhone(s).poll("intent=join"))
	}
	host.settle()
	Equal(t, "first on the screen", host.Get(host.path).Text("#queue li:first-child b"), phones[4].poll("").view.Name)
	phones[4].page().WantText("#place", "You’re number 1 in the queue")

	host.control("action=start")
	for _, phone := range phones[:4] {
		phone.poll("intent=leave&round=1")
	}
	host.settle()
	phones[1].poll("intent=join")
	host.settle().Get(host.path).WantText("#queue h2", "Next game").WantText("#queue li:last-child", phones[0].poll("").view.Name)
	phones[0].page().WantText("#place", "You’re in the next game")
	phones[1].page().WantText("#place", "You’re number 5 in the queue")
	Equal(t, "ranks", host.Get(host.path).Attr("#top-ten li", "value"), "1 1 1 1")
	host.control("action=start")
	Equal(t, "the promised seat", orNull(phones[0].poll("").view.Seat), "3")
}

func TestBoothCallsAnAbsentPhoneAndThenTellsIt(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "fill=false&names=typed")
	ann := host.newPhone(s).poll("intent=join&name=Ann")
	booth.RelayOf(s.Router).Limits.Absent = 0
	host.control("action=join&keys=1").settle().Get(host.path).WantText("#wake", "Wake your phone: Ann")
	for range 3 {
		ann.page().WantText("#place", "Welcome back. Your place is kept.")
		host.control("action=start").control("action=leave&keys=1&round=1")
	}
	Equal(t, "notice", ann.poll("").view.Notice, "place_lost")
	Contains(t, "page", ann.page().Text("#notice"), "Your place went")
	Equal(t, "notice while she joins again", ann.poll("intent=join").view.Notice, "")
}

func TestBoothALockedTableInvitesNobody(t *testing.T) {
	host := openBooth(t, newBoothSite(t, Config{BaseURL: "http://booth.test"}), "")
	const invitation = ".qr, .address, .vacant"
	host.control("action=join&keys=1").Get(host.path).Find(invitation)
	Equal(t, "on the page", host.control("action=lock").Get(host.path).Page.Find(invitation).Length(), 0)
	Equal(t, "in the panel", host.Post(host.path+"/invite", "network=Booth").Page.Find(invitation).Length(), 0)
}

func TestBoothAPhoneThatWasOfflineLearnsOfItsWin(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "fill=false")
	ann := host.seatPhones(s, 1)[0].choose("leave")
	replay := *host.settle().view.Game.Replay
	host.control("action=start").control("action=end_round")

	moveBooth(newBoothSite(t, Config{}), host, ann)
	host.settle()
	Equal(t, "wins", fmt.Sprint(ann.poll("").view.Wins), "[{1 4 "+replay+"}]")
	Equal(t, "on the page, in the next game", ann.page().WantText("#won", "Wins: 1").Attr("#wins a", "href"), replay)
	ann.poll("")
	host.control("action=reset")
	Equal(t, "after a reset", ann.page().Attr("#wins a", "href"), replay)
}

func TestBoothSaysThatANameIsTaken(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "names=typed")
	host.newPhone(s).poll("intent=join&name=Anna")
	second := host.newPhone(s).poll("intent=join&name=anna")
	host.control("action=join&keys=1&name=Keys")
	Equal(t, "notice", second.poll("intent=join&name=anna").view.Notice, "name_taken")
	second.Post(host.path+"/poll", "intent=join&name=anna").WantText("#name-note", "That name is taken. Try another.")
	for _, form := range []string{"action=rename&player=Keys&name=ANNA", "action=join&keys=2&name=Anna"} {
		Contains(t, form, host.ask("control", form).WantStatus(http.StatusBadRequest).Body, "already called")
	}
	second.poll("intent=join&name=" + url.QueryEscape("Александра Ли"))
	Equal(t, "queue", strings.Join(host.settle().view.Queue, ", "), "Anna, Keys, Александра Ли")
}

func TestBoothOneTapKeepsATypedName(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "names=typed")
	ann := host.newPhone(s)
	for _, c := range []struct {
		form  string
		isAnn bool
	}{{"name=Ann", true}, {"name=", true}, {"name=&nickname=true", false}} {
		ann.poll("intent=join&" + c.form)
		host.settle()
		Equal(t, c.form+": is Ann", ann.poll("").view.Name == "Ann", c.isAnn)
		host.control("action=reset")
		Equal(t, "notice", ann.poll("").view.Notice, "reset")
	}
}

func TestBoothRemovalIsToldAndCanBeUndone(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "fill=false&names=typed")
	rude := host.newPhone(s).poll("intent=join&name=Rude")
	host.control("action=start")
	rude.poll("").choose("leave")
	id := host.settle().view.People[0].ID
	host.control("action=remove&id=" + id).control("action=remove&id=" + id)
	screen := host.Get(host.path)
	for what, page := range map[string]Reply{"screen": screen, "phone": rude.page(), "replay": rude.Get(*host.view.Game.Replay)} {
		Equal(t, what+" has the name", strings.Contains(page.Body, "Rude"), false)
	}
	Equal(t, "notice", rude.poll("intent=join").view.Notice, "removed")
	nickname := host.settle().view.People[0].Name
	Contains(t, "the phone", rude.page().Text("#closed"), "allow “"+nickname+"”")
	screen.WantText("#names [data-key]", nickname+" (removed)")

	host.control("action=allow&player=" + url.QueryEscape(nickname))
	rude.page().WantText("#given", "You play as "+nickname+".")
	rude.poll("intent=join&name=Rude")
	Equal(t, "queue", host.settle().view.Queue[0], nickname)
	Contains(t, "an unknown id", host.ask("control", "action=remove&id=zz").WantStatus(http.StatusBadRequest).Body, "not “zz”")
}

func TestBoothAJumpOfTheClockEndsNoRound(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "")
	host.seatPhones(s, 1)
	s.Wait(2 * time.Second)
	for _, jump := range []time.Duration{30 * time.Second, -time.Minute} {
		s.Jump(jump)
		Equal(t, "time left", host.settle().wantGame("round 1 pool 1: 3 3 3 3").ask("step", "tab=a").JSON()["ms_left"], any(18000.0))
	}
}

func TestBoothRemovalReachesTheWinsThatPhonesKeep(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "seats=2&names=typed")
	ann, rude := host.newPhone(s).poll("intent=join&name=Ann"), host.newPhone(s).poll("intent=join&name=Rude")
	id := host.control("action=start").view.People[1].ID
	ann.poll("").choose("leave")
	rude.poll("").choose("leave")
	host.settle()
	ann.poll("").poll("")
	// The table forgets them both, and the host finds the id in the results.
	host.control("action=reset").control("action=remove&id=" + id)
	replay := ann.Get(ann.poll("").view.Wins[0].Replay).WantStatus(http.StatusOK).Body
	Equal(t, "Ann and Rude in the replay", fmt.Sprint(strings.Contains(replay, "Ann"), strings.Contains(replay, "Rude")), "true false")
}
