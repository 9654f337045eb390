package booth_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/archdemon/archdemon/web/internal/feature/booth"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func (b *boothSeat) newRemote(s *Site) (remote *boothSeat, number string) {
	b.T.Helper()
	remote = &boothSeat{Visitor: s.Visit(b.T), path: b.path}
	return remote, remote.Get(b.path + "/host").WantStatus(http.StatusOK).Text("#pairing-number")
}

func (b *boothSeat) pairRemote(s *Site) *boothSeat {
	b.T.Helper()
	remote, number := b.newRemote(s)
	b.control("action=pair&number=" + number)
	return remote
}

// allLeave plays a game in which everyone leaves on the first card, and returns their tickets' codes.
func (b *boothSeat) allLeave(s *Site, count int) (phones []*boothSeat, codes []string) {
	b.T.Helper()
	phones = b.seatPhones(s, count)
	for _, phone := range phones {
		phone.choose("leave")
	}
	b.settle()
	for _, phone := range phones {
		for _, ticket := range phone.poll("").view.Tickets {
			codes = append(codes, ticket.Code)
		}
	}
	return phones, codes
}

// claim keeps the screen stepping until the desk has its answer.
func (b *boothSeat) claim(desk *boothSeat, form string) string {
	b.T.Helper()
	answered := make(chan Reply, 1)
	for {
		go func() { answered <- desk.ask("claim", form) }()
		for len(answered) == 0 {
			b.step()
		}
		if answer := <-answered; answer.Status != http.StatusServiceUnavailable {
			return fmt.Sprint(answer.WantStatus(http.StatusOK).JSON()["result"])
		}
	}
}

func newDeskSite(t *testing.T) *Site {
	s := newBoothSite(t, Config{})
	limits := &booth.RelayOf(s.Router).Limits
	limits.Poll, limits.Guess = 20*time.Millisecond, 0
	return s
}

func TestBoothTicketsForEightWhoAllLeaveAtOnce(t *testing.T) {
	for options, want := range map[string]int{"": 0, "prizes=true": 8, "prizes=one": 1, "prizes=one&prize_at=4": 0} {
		s := newBoothSite(t, Config{})
		host := openBooth(t, s, "seats=8&"+options)
		_, codes := host.allLeave(s, 8)
		Equal(t, options, len(codes), want)
		for _, code := range codes {
			Equal(t, "a code on the TV", strings.Contains(host.Get(host.path).Body+host.ask("step", "tab=a").Body, code), false)
		}
	}
}

func TestBoothPrizeDesk(t *testing.T) {
	s := newDeskSite(t)
	host, other := openBooth(t, s, "seats=3&prizes=true&stock=2"), openBooth(t, s, "fill=false&prizes=true")
	phones, codes := host.allLeave(s, 3)
	_, foreign := other.allLeave(s, 1)
	remote := host.pairRemote(s)

	link := scanBoothPage(phones[0].Get(host.path+"/join"), ".ticket .qr")
	Equal(t, "link", link, s.URL+host.path+"/ticket/"+codes[0])
	path := strings.TrimPrefix(link, s.URL)
	Equal(t, "the winner's own button to claim", phones[0].Get(path).Page.Find("#claim").Length(), 0)
	phones[0].ask("claim", "ticket="+codes[0]).WantStatus(http.StatusForbidden)
	Contains(t, "holder", remote.Get(path).Text("#holder"), phones[0].view.Name)

	for _, c := range []struct{ form, want string }{
		{"ticket=" + foreign[0], "unknown"},
		{"ticket=" + codes[0][:4] + codes[1][4:], "unknown"},
		{"ticket=" + codes[0][:10], "unknown"},
		{"serial=9", "unknown"},
		{"request=a&ticket=" + strings.ToLower(strings.ReplaceAll(codes[0], "-", "+")), "claimed"},
		{"request=a&ticket=" + link, "claimed"},
		{"request=b&ticket=" + codes[0], "already"},
		{"request=c&serial=2", "claimed"},
		{"request=d&ticket=" + codes[2], "sold_out"},
	} {
		Equal(t, c.form, host.claim(remote, c.form), c.want)
	}
	Equal(t, "after Reset, on the laptop", host.control("action=reset").claim(host, "ticket="+codes[1]), "already")
	Equal(t, "on the phone", phones[0].poll("").view.Tickets[0].Claimed, true)
	Contains(t, "no ticket", remote.ask("claim", "").WantStatus(http.StatusBadRequest).Body, "ticket")
}

func TestBoothAClaimWithNoScreenLeavesNoMark(t *testing.T) {
	s := newDeskSite(t)
	host := openBooth(t, s, "fill=false&prizes=true")
	_, codes := host.allLeave(s, 1)
	host.ask("claim", "request=a&ticket="+codes[0]).WantStatus(http.StatusServiceUnavailable)
	Equal(t, "another press", host.settle().claim(host, "request=b&ticket="+codes[0]), "claimed")
}

func TestBoothAFinalIsForTicketHolders(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "fill=false&prizes=true")
	phones, _ := host.allLeave(s, 1)
	host.control("action=options&entry=tickets")
	Equal(t, "notice", host.newPhone(s).poll("intent=join").view.Notice, "no_ticket")
	phones[0].poll("intent=join")
	Equal(t, "queue", fmt.Sprint(host.settle().view.Queue), "["+phones[0].view.Name+"]")
}

func TestBoothPromisesNoPrizeThatCannotBeHad(t *testing.T) {
	s := newDeskSite(t)
	host := openBooth(t, s, "seats=2&prizes=true&stock=1")
	phones, codes := host.allLeave(s, 2)
	host.control("action=reset")
	host.newPhone(s).Get(host.path+"/join").WantText("#offer", "Win a game, win a prize!")
	Contains(t, "with a ticket", phones[0].Get(host.path+"/join").Text("#offer"), "had your share")
	host.claim(host, "ticket="+codes[0])
	phones[1].Get(host.path+"/join").WantText(".what-now", "Today’s prizes have all gone")
	host.control("action=options&entry=tickets").Get(host.path).WantText("#offer", "The final: ticket holders only")
	Equal(t, "ways to open a table that nobody can join", host.Get("/table").Page.Find("[name=entry]").Length(), 0)
}

func TestBoothScanningAnotherTablesTicketNamesTheCause(t *testing.T) {
	s := newDeskSite(t)
	remote, other := openBooth(t, s, "").pairRemote(s), openBooth(t, s, "fill=false&prizes=true")
	_, codes := other.allLeave(s, 1)
	Contains(t, "page", remote.Get(other.path+"/ticket/"+codes[0]).Text("#whose"), "not paired with table "+strings.TrimPrefix(other.path, "/table/"))
}

func TestBoothOnlyTheLaptopPairsARemote(t *testing.T) {
	s := newDeskSite(t)
	host := openBooth(t, s, "")
	remote, number := host.newRemote(s)
	remote.ask("control", "action=pause").WantStatus(http.StatusForbidden)
	remote.ask("control", "action=pair&number="+number).WantStatus(http.StatusForbidden)
	Contains(t, "a wrong number", host.ask("control", "action=pair&number=12").WantStatus(http.StatusBadRequest).Body, "No phone is showing the number “12”")

	host.control("action=pair&number=" + number)
	remote.ask("control", "action=pause").WantStatus(http.StatusNoContent)
	host.settle()
	remote.Get(host.path+"/host").WantText("#pausing", "Resume")
	_, another := host.newRemote(s)
	remote.ask("control", "action=pair&number="+another).WantStatus(http.StatusForbidden)
	remote.ask("step", "tab=b&take_over=true").WantStatus(http.StatusForbidden)

	host.control("action=unpair")
	Contains(t, "once unpaired", remote.ask("control", "action=resume").WantStatus(http.StatusForbidden).Body, "not paired")
}

func TestBoothGuessingIsSlowed(t *testing.T) {
	for route, form := range map[string]string{"control": "action=pair&number=1", "claim": "ticket=222"} {
		s := newBoothSite(t, Config{})
		booth.RelayOf(s.Router).Limits.Guess = time.Hour
		host := openBooth(t, s, "")
		answered := 0
		for answered < 100 && host.ask(route, form).Status != http.StatusTooManyRequests {
			answered++
		}
		Equal(t, route+": guesses that are answered at once", answered, 5)
	}
}
