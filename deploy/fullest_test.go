package deploy_test

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/archdemon/archdemon/game/table"
)

// aMatchPlaysAtTheFullestTable gives everyone the longest name, and has no winner collect a ticket until the table holds its most.
func aMatchPlaysAtTheFullestTable(screen *browser) {
	const options = "seats=8&timer=0&names=typed&prizes=true"
	opened := screen.send(http.MethodPost, screen.url+"/table/new", options, http.StatusSeeOther)
	address := "https://" + screen.addr + opened.header.Get("Location")
	var view struct {
		Phase string
		Game  struct {
			Over  bool
			Match struct{ Hand int }
		}
	}
	var queue []*browser
	largest := 0
	stepUntil := func(isDone func() bool) {
		for steps := 0; steps == 0 || !isDone(); steps++ {
			if steps > 5 {
				screen.Fatalf("the table is stuck at %+v", view)
			}
			for _, phone := range queue { // or they are absent
				phone.send(http.MethodPost, address+"/poll", "", http.StatusOK, "Accept", "application/json")
			}
			stepped := screen.send(http.MethodPost, address+"/step", "tab=a", http.StatusOK, "Accept", "application/json")
			largest = max(largest, len(strings.Join(stepped.header.Values("Set-Cookie"), "")))
			check(screen.T, json.Unmarshal([]byte(stepped.body), &view))
		}
	}
	// A step publishes the one before it, and waits unless something has changed.
	hidesCoins := false
	control := func(form string) {
		screen.send(http.MethodPost, address+"/control", form, http.StatusNoContent)
		stepUntil(func() bool { return true })
	}
	publish := func() {
		hidesCoins = !hidesCoins
		control(fmt.Sprint("action=options&coins=", map[bool]string{true: "hidden", false: "shown"}[hidesCoins]))
	}
	fill := func() {
		for publish(); len(queue) < table.MaxQueue; publish() {
			phone := newBrowser(screen.T, screen.site)
			phone.get(address+"/join", http.StatusOK)
			name := strings.Map(func(r rune) rune { return 'ḁ' + r }, rand.Text()[:16])
			phone.send(http.MethodPost, address+"/poll", "intent=join&name="+url.QueryEscape(name), http.StatusOK)
			queue = append(queue, phone)
		}
	}
	for _, hands := range []int{1, 1, 1, 1, 3} {
		fill()
		control(fmt.Sprint("action=options&hands=", hands))
		control("action=start")
		seats := queue[:table.MaxSeats]
		queue = queue[table.MaxSeats:]
		fill()
		for hand := 1; hand <= hands; hand++ {
			if hand > 1 {
				stepUntil(func() bool { return view.Game.Match.Hand == hand })
				publish()
			}
			for _, phone := range seats {
				phone.send(http.MethodPost, address+"/poll", "intent=leave&round=1", http.StatusOK)
			}
			stepUntil(func() bool { return view.Game.Over })
		}
		if publish(); hands > 1 && !strings.Contains(seats[0].get(address+"/join", http.StatusOK).body, "ticket-code") {
			screen.Error("the match's winner has no ticket")
		}
	}
	if screen.Log(largest, "bytes of cookies"); view.Phase != "result" || largest < 6500 || largest > 7000 {
		screen.Errorf("the table is at %s", view.Phase)
	}
}
