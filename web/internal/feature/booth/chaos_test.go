package booth_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/archdemon/archdemon/web/internal/feature/booth"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// poorLine loses one request in ten and one reply in ten. Now and then its server dies, with all
// that it knew and every answer under way, and a new one takes its place.
type poorLine struct {
	t      *testing.T
	mutex  sync.Mutex
	random *rand.Rand
	site   *Site
	waited time.Duration
	deaths int
}

func (l *poorLine) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	const deathsOneIn, tick = 150, 300 * time.Millisecond
	l.mutex.Lock()
	if l.random.IntN(deathsOneIn) == 0 {
		l.replaceServer()
	}
	l.waited += tick
	l.site.Wait(tick)
	site, luck := l.site, l.random.IntN(10)
	l.mutex.Unlock()
	reply := httptest.NewRecorder()
	if luck != 0 {
		site.Router.ServeHTTP(reply, r)
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if luck < 2 || site != l.site {
		panic(http.ErrAbortHandler)
	}
	w.Header()["Set-Cookie"] = reply.Header()["Set-Cookie"]
	w.WriteHeader(reply.Code)
	_, _ = reply.Body.WriteTo(w)
}

func (l *poorLine) replaceServer() {
	dealt := l.site.Dealt.Load()
	l.site, l.deaths = newBoothSite(l.t, Config{}), l.deaths+1
	booth.RelayOf(l.site.Router).Limits.Poll = 20 * time.Millisecond
	l.site.Dealt.Store(dealt + 1)
	l.site.Wait(l.waited)
}

// winATicket leaves on the first card of each hand. So does everyone else, and they all tie.
func winATicket(phone device) (view boothView) {
	phone.pollUntil(&view, func() string {
		if g := view.Game; view.Seat != nil && view.Phase == "playing" {
			return fmt.Sprintf("intent=leave&round=1&game=%s&hand=%d", g.Commitment, g.Match.Hand)
		}
		return "intent=join"
	}, func() bool { return len(view.Tickets) > 0 })
	return view
}

func TestBoothTicketsOutlastAPoorNetworkAndKilledServers(t *testing.T) {
	matches := 50
	if testing.Short() {
		matches = 5
	}
	s := newBoothSite(t, Config{})
	host := openBooth(t, s, "seats=2&hands=3&timer=0&fill=false&prizes=true")
	remotes := []*boothSeat{host.pairRemote(s), host.pairRemote(s)}
	line := &poorLine{t: t, random: rand.New(rand.NewPCG(1, 2)), site: s}
	line.replaceServer()
	proxy := httptest.NewServer(line)
	t.Cleanup(proxy.Close)
	ctx, running := background(t)
	screen, desks := host.live(ctx, proxy.URL), []device{remotes[0].live(ctx, proxy.URL), remotes[1].live(ctx, proxy.URL)}
	running.Go(func() {
		for ctx.Err() == nil {
			screen.insist("step", "tab=a", nil)
		}
	})
	claim := func(desk int, code, request string) string {
		var answer struct{ Result string }
		desks[desk].insist("claim", fmt.Sprint("ticket=", code, "&request=", request, desk), &answer)
		return answer.Result
	}

	var codes []string
	for range matches {
		var playing sync.WaitGroup
		var views [2]boothView
		for i := range views {
			phone := host.newPhone(s).live(ctx, proxy.URL)
			playing.Go(func() { views[i] = winATicket(phone) })
		}
		if playing.Wait(); len(views[0].Tickets) != 1 || len(views[1].Tickets) != 1 {
			t.Fatalf("after %d tickets, two winners have %+v", len(codes), views)
		}
		alone, raced := views[0].Tickets[0].Code, views[1].Tickets[0].Code
		codes = append(codes, alone, raced)
		Equal(t, "an honest first claim", claim(0, alone, "first"), "claimed")
		results := make([]string, len(desks))
		for desk := range desks {
			playing.Go(func() { results[desk] = claim(desk, raced, "race") })
		}
		playing.Wait()
		Equal(t, "two claims at once", fmt.Sprint(slices.Sorted(slices.Values(results))), "[already claimed]")
	}
	for _, code := range codes {
		Equal(t, "a second claim", claim(1, code, "second"), "already")
	}
	Equal(t, "different tickets", len(slices.Compact(slices.Sorted(slices.Values(codes)))), 2*matches)
	line.mutex.Lock()
	defer line.mutex.Unlock()
	if t.Log(line.deaths, "servers died"); line.deaths < 2 {
		t.Error("that is too few")
	}
}
