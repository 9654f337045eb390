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

func TestBoothPresetsSendTheirOptions(t *testing.T) {
	s := newBoothSite(t, Config{})
	for preset, want := range map[string]string{"#busy": "8 10 3 false", "#friends": "8 30 3 true", "#classic": "4 20 1 false"} {
		host := &boothSeat{Visitor: s.Visit(t)}
		host.path = host.Press(host.Get("/table"), preset).WantStatus(http.StatusOK).URL.Path
		host.step()
		o := booth.RelayOf(s.Router).Published(strings.TrimPrefix(host.path, "/table/")).View.Options
		Equal(t, preset, fmt.Sprint(o.Seats, o.Timer, o.Hands, o.Friends), want)
	}
	for _, bad := range []string{"hands=2", "prizes=some", "prize_at=191", "tickets_each=6", "stock=-1", "entry=all"} {
		name, value, _ := strings.Cut(bad, "=")
		refusal := s.Visit(t).Post("/table/new", bad, "Accept", "application/json").WantStatus(http.StatusBadRequest).JSON()
		Equal(t, bad, refusal["code"], any("table.field."+name))
		Contains(t, bad, fmt.Sprint(refusal["detail"]), value)
	}
	Contains(t, "chance", s.Visit(t).Get("/table/chance?prize_at=39").Text("#chance-of"), "0 in 10")
}

func (b *boothSeat) shadow() string {
	return fmt.Sprint(orNull(b.view.Shadow.LeftAfter), " ", b.view.Shadow.Coins, " ", b.view.Shadow.Caught)
}

func TestBoothShadowsPlayTheSameCards(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "fill=false&timer=0")
	ann := host.seatPhones(s, 1)[0]
	early, late, idle := host.newPhone(s), host.newPhone(s), host.newPhone(s)
	ann.choose("stay")
	host.settle()
	Equal(t, "a shadow that leaves", early.poll("").choose("shadow_leave").shadow(), "2 8 false")
	Equal(t, "a seat that tries to", ann.poll("").choose("shadow_leave").view.Notice, "not_in")

	// The next card is on the TV, and phones have not seen it yet.
	late.poll("")
	ann.choose("stay")
	Equal(t, "shadows still in", host.step().view.Shadows, 1)
	Equal(t, "a shadow that has seen the card", late.choose("shadow_leave").view.Notice, "too_late")

	restarted := newBoothSite(t, Config{})
	moveBooth(restarted, host, ann, early, idle)
	for host.settle().view.Phase == "playing" {
		ann.poll("").choose("stay")
	}
	Equal(t, "after a restart", early.poll("").shadow(), "2 8 false")
	Equal(t, "a shadow that stayed", idle.poll("").shadow(), "null 16 true")
	early.Get(host.path+"/join").WantText("#shadow-news", "With 8, you would have beaten 1 of the 1.")
}

func TestBoothAShadowsMoveOutlastsItsLostReply(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "fill=false&timer=0")
	ann := host.seatPhones(s, 1)[0]
	shadow := host.newPhone(s).poll("").choose("shadow_leave")
	shadow.setCookie("shadow", "")
	ann.choose("stay")
	host.settle()
	Equal(t, "in a poll that does not repeat it", shadow.poll("").shadow(), "1 4 false")
}

func TestBoothAHostWhoFollowsTheInvitationStillHoldsTheTable(t *testing.T) {
	s := newBoothSite(t, Config{})
	for options, rest := range map[string]string{"friends=true": "", "friends=false": "/join"} {
		host := openBooth(t, s, options)
		Equal(t, options, host.Get(host.path+"/join").WantStatus(http.StatusOK).URL.Path, host.path+rest)
	}
}

func TestBoothAKeyboardPlayerWhoQuitsIsNoPhoneInTheResults(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "fill=false&timer=0").control("action=join&keys=1")
	ann := host.seatPhones(s, 1)[0]
	host.control("action=quit&keys=1")
	for ann.choose("leave"); host.settle().view.Phase == "playing"; {
		host.control("action=end_round")
	}
	Contains(t, "result", host.Get(host.path).Attr("#arena", "data-result"), `"keys":true`)
}

func TestBoothFriendsAreToldWhomTheyWaitFor(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "friends=true&names=typed")
	host.cards = map[string][]string{}
	host.poll("intent=join&name=Ann").settle()
	bob := host.newPhone(s)
	booth.RelayOf(s.Router).Limits.Lease = time.Nanosecond
	bob.Post(host.path+"/poll", "").WantText("#notice", "Waiting for Ann, whose phone holds the table.")
}

func TestBoothASpareLaptopCarriesOn(t *testing.T) {
	s := newDeskSite(t)
	host := openBooth(t, s, "seats=2&prizes=true")
	_, before := host.allLeave(s, 2)
	host.claim(host, "ticket="+before[0])
	saved := "state=" + url.QueryEscape(fmt.Sprint(host.ask("save", "").JSON()["state"]))
	_, since := host.allLeave(s, 2)

	next := newDeskSite(t)
	spare := &boothSeat{Visitor: next.Visit(t), path: host.path}
	Contains(t, "a damaged event", spare.ask("restore", saved[:len(saved)-9]).WantStatus(http.StatusBadRequest).Body, "is damaged")
	newBoothSite(t, Config{Secrets: []string{OtherSecret}}).Visit(t).Post(host.path+"/restore", saved).WantStatus(http.StatusBadRequest)
	spare.Post(host.path+"/restore", saved).WantStatus(http.StatusOK)
	_, after := spare.settle().allLeave(next, 2)
	var results []string
	for _, code := range []string{before[0], before[1], since[0], since[1], after[0], after[1]} {
		results = append(results, spare.claim(spare, "request=new&ticket="+code))
	}
	Equal(t, "claims", strings.Join(results, " "), "already claimed claimed claimed claimed claimed")

	spare.Post(host.path+"/restore", saved).WantStatus(http.StatusOK)
	Equal(t, "after opening the file again", spare.settle().claim(spare, "ticket="+before[1]), "already")
}

func TestBoothShowsAStudiosTextAsText(t *testing.T) {
	const text = "<b>Lantern</b> & Co"
	s := newBoothSite(t, Config{Data: ListFiles(map[string]string{"event/event.txt": "name: " + text + "\ntagline: " + text + "\nprize: " + text})})
	host := openBooth(t, s, "fill=false&prizes=one")
	host.Get(host.path).WantText(".call", text)
	phones, _ := host.allLeave(s, 1)
	phones[0].Get(host.path+"/join").WantText(".ticket .stand, .ticket .what-now", text+" | "+text)
}

// They must open for good.
func TestBoothGoldenCookiesOfAnEvent(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "fill=false&timer=0")
	host.seatPhones(s, 1)
	code := strings.TrimPrefix(host.path, "/table/")
	phone := &boothSeat{Visitor: s.Visit(t), path: host.path, cards: map[string][]string{}}
	for name, packed := range map[string]string{
		"player": "\x02\x80\x00\x00\x00\x00\x00\x00\x07" + code + `{"w":[{"g":4,"c":9,"r":"1-A","s":"AAAH"}],"t":[{"s":1,"k":"322-9TY-DKX","n":"Ann","g":4,"c":9,"t":1800000000,"x":true}]}`,
		"shadow": `{"v":1,"g":"` + ZeroCommitment + `","h":{"1":[1,4]}}`,
		"remote": "\x02\x80\x00\x00\x00\x00\x00\x00\x07" + code + "{}",
	} {
		sealed, _ := s.Router.Sealer.Seal(name, []byte(packed))
		phone.setCookie(name, sealed)
	}
	Equal(t, "ticket and shadow", fmt.Sprint(phone.poll("").view.Tickets, phone.shadow()), "[{322-9TY-DKX Ann /table/replay/1-A 9 true}]1 4 false")
	phone.Get(host.path+"/host").WantText("#pairing-number", "875815")
}
