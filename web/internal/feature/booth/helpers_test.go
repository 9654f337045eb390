package booth_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/archdemon/archdemon/web/internal/feature/booth"
	"github.com/archdemon/archdemon/web/internal/play"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

type boothView struct {
	Step          uint64
	Seat          *int
	QueuePlace    *int `json:"queue_place"`
	Choice        *string
	Notice        string
	Phase         string
	Pending       bool
	Queue         []string
	Name          string
	Next, Standby bool
	Wins          []struct {
		Game, Coins int
		Replay      string
	}
	Tickets []struct {
		Code, Name, Replay string
		Coins              int
		Claimed            bool
	}
	Shadow *struct {
		LeftAfter *int `json:"left_after"`
		Coins     int
		Caught    bool
	}
	Shadows int
	People  []struct{ ID, Name, State string }
	Game    *play.GameJSON
}

// newBoothSite has polls so short that a test can take a screen's steps and a phone's polls in turn.
func newBoothSite(t testing.TB, config Config) *Site {
	s := NewSite(t, config)
	limits := &booth.RelayOf(s.Router).Limits
	limits.Poll, limits.Gather, limits.Lease, limits.Stale, limits.Absent = time.Millisecond, 0, time.Hour, time.Hour, time.Hour
	return s
}

// boothSeat is a big screen or a phone.
type boothSeat struct {
	*Visitor
	path string
	view boothView
	// cards are all that this phone has been shown of each game.
	cards map[string][]string
}

func openBooth(t testing.TB, s *Site, options string) *boothSeat {
	t.Helper()
	host := &boothSeat{Visitor: s.Visit(t)}
	host.path = host.Post(s.Router.Site.Base+"/table/new", options).WantStatus(http.StatusOK).URL.Path
	return host.settle()
}

func (b *boothSeat) ask(route, form string) Reply {
	b.T.Helper()
	return b.Post(b.path+"/"+route, form, "Accept", "application/json")
}

func (b *boothSeat) read(r Reply) *boothSeat {
	b.T.Helper()
	b.view = boothView{}
	if err := json.Unmarshal([]byte(r.WantStatus(http.StatusOK).Body), &b.view); err != nil {
		b.T.Fatal(err)
	}
	return b
}

func (b *boothSeat) step() *boothSeat {
	b.T.Helper()
	return b.read(b.ask("step", "tab=a"))
}

// settle takes a step, and then another to publish it.
func (b *boothSeat) settle() *boothSeat {
	b.T.Helper()
	return b.step().step()
}

func (b *boothSeat) control(form string) *boothSeat {
	b.T.Helper()
	b.ask("control", form).WantStatus(http.StatusNoContent)
	return b.settle()
}

func (b *boothSeat) newPhone(s *Site) *boothSeat {
	b.T.Helper()
	phone := &boothSeat{Visitor: s.Visit(b.T), path: b.path, cards: map[string][]string{}}
	phone.Get(b.path + "/join").WantStatus(http.StatusOK)
	return phone
}

func (b *boothSeat) seatPhones(s *Site, count int) (phones []*boothSeat) {
	b.T.Helper()
	for range count {
		phones = append(phones, b.newPhone(s).poll("intent=join"))
	}
	b.control("action=start")
	for _, phone := range phones {
		phone.poll("")
	}
	return phones
}

// poll fails the test if the phone's step goes back, or a card that it has seen is taken back.
func (b *boothSeat) poll(form string) *boothSeat {
	b.T.Helper()
	seen := b.view.Step
	b.read(b.ask("poll", fmt.Sprintf("seen=%d&%s", seen, form)))
	if b.view.Step < seen {
		b.T.Fatalf("the phone went back from step %d to %d", seen, b.view.Step)
	}
	if g := b.view.Game; g != nil {
		hand := g.Commitment
		if g.Match != nil {
			hand += fmt.Sprint(g.Match.Hand)
		}
		before := b.cards[hand]
		if len(g.Cards) < len(before) || !slices.Equal(g.Cards[:len(before)], before) {
			b.T.Fatalf("the phone saw %v, and then %v", before, g.Cards)
		}
		b.cards[hand] = g.Cards
	}
	return b
}

func (b *boothSeat) choose(choice string) *boothSeat {
	b.T.Helper()
	form := fmt.Sprintf("intent=%s&game=%s&round=%d", choice, b.view.Game.Commitment, b.view.Game.Round)
	if match := b.view.Game.Match; match != nil {
		form += fmt.Sprint("&hand=", match.Hand)
	}
	return b.poll(form)
}

// wantGame compares the round, the pool, and each seat's coins with the round in which it left.
func (b *boothSeat) wantGame(want string) *boothSeat {
	b.T.Helper()
	g := b.view.Game
	got := fmt.Sprintf("round %d pool %d:", g.Round, g.Pool)
	for _, seat := range g.Seats {
		got += strings.TrimSuffix(" "+orNull(seat.Coins)+"/"+orNull(seat.LeftAfter), "/null")
	}
	Equal(b.T, "game", got, want)
	return b
}

func orNull[T any](value *T) string {
	if value == nil {
		return "null"
	}
	return fmt.Sprint(*value)
}

func (b *boothSeat) cookie(name string) string {
	at, _ := url.Parse(b.URL + b.path)
	for _, cookie := range b.Client.Jar.Cookies(at) {
		if cookie.Name == name {
			return cookie.Value
		}
	}
	return ""
}

func (b *boothSeat) setCookie(name, value string) {
	at, _ := url.Parse(b.URL + b.path)
	b.Client.Jar.SetCookies(at, []*http.Cookie{{Name: name, Value: value, Path: b.path}})
}

func moveBooth(to *Site, seats ...*boothSeat) {
	for _, seat := range seats {
		seat.Visitor = seat.At(to)
	}
}
