package booth_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/game/table"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// fillBooth takes every seat, place and line of the top ten, with names of this form.
func fillBooth(s *Site, host *boothSeat, nameFormat string, winsAreSeen bool) {
	joined := 0
	fill := func() (phones []*boothSeat) {
		for range table.MaxQueue - len(host.view.Queue) {
			joined++
			phones = append(phones, host.newPhone(s).poll("intent=join&name="+url.QueryEscape(fmt.Sprintf(nameFormat, joined))))
		}
		host.settle()
		return phones
	}
	phones := fill()
	for game := range 2 {
		host.control("action=start")
		for _, phone := range phones[8*game:][:8] {
			phone.poll("intent=leave&round=1")
		}
		host.settle()
		for i := 0; winsAreSeen && i < 8; i++ {
			phones[8*game+i].poll("").poll("")
		}
	}
	fill()
}

func TestBoothCookiesKeepToTheirBudget(t *testing.T) {
	for _, c := range []struct {
		nameFormat    string
		winsAreSeen   bool
		cookies, most int
	}{{"%024d", true, 1, 3000}, {strings.Repeat("ệ", 14) + "%03d", false, 2, 7000}} {
		s := newBoothSite(t, Config{})
		host := openBooth(t, s, "seats=8&names=typed")
		fillBooth(s, host, c.nameFormat, c.winsAreSeen)
		host.ask("control", "action=lock")
		r := host.ask("step", "tab=a")
		Equal(t, "queue and top ten", fmt.Sprint(len(r.JSON()["queue"].([]any)), len(r.JSON()["top"].([]any))), "24 10")
		cookies := r.Header.Values("Set-Cookie")
		Equal(t, "cookies", len(cookies), c.cookies)
		Contains(t, "cookie", cookies[0], "; Path="+host.path+"; Max-Age=31536000; HttpOnly; SameSite=Lax")
		size := len(strings.Join(cookies, ""))
		if t.Logf("%d bytes", size); size > c.most {
			t.Errorf("that is more than %d", c.most)
		}
	}
}

func TestBoothHalvesOfTwoStepsNeverOpen(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "seats=8&names=typed")
	fillBooth(s, host, strings.Repeat("ệ", 14)+"%03d", false)
	older := host.cookie("table2")
	newer := host.control("action=lock").cookie("table2")
	host.setCookie("table2", older)
	Contains(t, "refusal", host.ask("step", "tab=a").WantStatus(http.StatusBadRequest).Body, "damaged")
	host.setCookie("table2", newer)
	Equal(t, "the second half once the table is small again", host.control("action=reset").cookie("table2"), "")
}

func TestBoothCookiesMoveToTheNewestSecret(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "timer=0")
	ann := host.seatPhones(s, 1)[0]
	for _, secrets := range [][]string{{OtherSecret, TestSecret}, {OtherSecret}} {
		moveBooth(newBoothSite(t, Config{Secrets: secrets}), host, ann)
		host.settle()
		Equal(t, "seat", orNull(ann.poll("").view.Seat), "0")
	}
}

func TestBoothAPhoneKeepsItsLatestWinsWithinOneCookie(t *testing.T) {
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "seats=8&names=typed")
	var phones []*boothSeat
	for i := range 8 {
		phones = append(phones, host.newPhone(s).poll(fmt.Sprintf("intent=join&name=%s%d", url.QueryEscape(strings.Repeat("名", 11)), i)))
	}
	for range 12 {
		host.control("action=start").control("action=options&pool=first")
		for _, phone := range phones {
			phone.poll("intent=leave&round=1")
		}
		host.settle()
		phones[0].poll("")
	}
	wins := phones[0].view.Wins
	Equal(t, "the latest win", wins[0].Replay, *host.view.Game.Replay)
	Equal(t, "several wins, in one cookie", len(wins) >= 3 && len(phones[0].cookie("player")) < 2900, true)
	phones[0].Get(wins[len(wins)-1].Replay).WantStatus(http.StatusOK)
}

// It must open for good.
func TestBoothGoldenPlayerCookieOfVersionTwo(t *testing.T) {
	s := newBoothSite(t, Config{})
	sealed, _ := s.Router.Sealer.Seal("player", []byte("\x02\x80\x00\x00\x00\x00\x00\x00\x07924JXKM"+`{"n":"Ann","w":[{"g":4,"c":9,"r":"1-A"}]}`))
	phone := &boothSeat{Visitor: s.Visit(t), path: "/table/924JXKM"}
	phone.setCookie("player", sealed)
	Equal(t, "wins, even with no table", fmt.Sprint(phone.poll("").view.Wins), "[{4 9 /table/replay/1-A}]")
}

// Version 1 of both cookies, sealed with testSecret. They must open for good.
func TestBoothGoldenCookies(t *testing.T) {
	s := newBoothSite(t, Config{})
	seat := &boothSeat{Visitor: s.Visit(t), path: "/table/924JXKM", cards: map[string][]string{}}
	seat.setCookie("table", "MTc5ODE5MDE2N3w0M0hPNmdKWFdDeWN0QmRWanFkeWoyelV2YU5uTURkeWJRVTBFN19WbVpUNGJPdk1HTjdvd2NSSnpLUms2SEl2aWgzLXdrTjR0Wkx6ZkJYanZnNzdic0Z0S3B2Q0NUNUhROWltUDA3NEUxSUx5cWZQNXV2R3dmZ1RENjVPTEVOdGw0ZHVYMVY3NHFRV3RvYmN4azJ5eW1NU0dUdURlMnlzY3h4Ni1YY1gzaXZzVHJTX3BteUVYSmI3VFlWdGNVUjdzV3V0ZF84RHFPdGs4SF82SnVaU19OOFNyRGxrQ1RodHzqKzBSjbo59fPa9TMZSi5SXfFvJcLUHAdkzBoppFAqxg==")
	seat.setCookie("player", "MTc5ODE5MDE2N3xTc2R0dDd2RDhPQkx3UDk3NDdQOTBkdHd6ZzFsRWhnSUVlbHp5T0VlWXVBPXzq286PRyNbevmVk7H2u_3MLx5rrUhHun6T-NcpTVamIQ==")
	seat.settle().poll("").wantGame("round 1 pool 1: 3 3 3 3")
	Equal(t, "seat and choice", orNull(seat.view.Seat)+" "+orNull(seat.view.Choice), "1 leave")

	newer, _ := s.Router.Sealer.Seal("table", []byte{3})
	for value, want := range map[string]string{newer: "newer version", "x": "damaged"} {
		seat.setCookie("table", value)
		page := seat.Get(seat.path).WantStatus(http.StatusBadRequest).WantText("#classic b", "Classic")
		Contains(t, "message", page.Text(".alert"), want)
	}
	Contains(t, "cut replay", seat.Get("/table/replay/1-BAMD").WantStatus(http.StatusBadRequest).Text(".detail"), "cut short")
}
