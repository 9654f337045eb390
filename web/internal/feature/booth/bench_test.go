package booth_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/archdemon/archdemon/web/internal/feature/booth"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// BenchmarkBooth times the requests that a table of eight makes, each as a ratio to
// /healthz through the same router.
func BenchmarkBooth(b *testing.B) {
	s := newBoothSite(b, Config{})
	host := openBooth(b, s, "seats=8")
	phone := host.seatPhones(s, 8)[0]
	// This step is never stored, so each repeat opens, seals and renders a table, with no wait.
	stored := host.cookie("table")
	host.ask("control", "action=end_round")
	host.step()

	serve := func(b *testing.B, method, path, form, accept, cookie string) time.Duration {
		request := httptest.NewRequestWithContext(b.Context(), method, path, strings.NewReader(form))
		request.Header = http.Header{"Accept": {accept}, "Cookie": {cookie}, "X-Fragment": {"true"}}
		recorder, began := httptest.NewRecorder(), time.Now()
		if s.Config.Handler.ServeHTTP(recorder, request); recorder.Code != http.StatusOK {
			b.Fatal(recorder.Body)
		}
		return time.Since(began)
	}
	for _, c := range []struct{ route, form, cookie string }{
		{"poll", "seen=0", "player=" + phone.cookie("player")},
		{"step", "tab=a", "table=" + stored},
	} {
		for _, accept := range []string{"application/json", "text/html"} {
			b.Run(fmt.Sprint(c.route, " ", accept), func(b *testing.B) {
				var own, baseline time.Duration
				b.ReportAllocs()
				for b.Loop() {
					own += serve(b, http.MethodPost, host.path+"/"+c.route, c.form, accept, c.cookie)
					baseline += serve(b, http.MethodGet, "/healthz", "", "", "")
				}
				b.ReportMetric(float64(own)/float64(baseline), "x-healthz")
				b.ReportMetric(float64(own.Nanoseconds())/float64(b.N), "ns/op")
			})
		}
	}
}

// BenchmarkShadows gives the p99 from eight seats' presses until they all have the reveal, over
// loopback, with 200 shadows and with none. The two tables take turns, and the shadows ask for HTML.
func BenchmarkShadows(b *testing.B) {
	rounds := []func() time.Duration{shadowedTable(b, 0), shadowedTable(b, 200)}
	var times [2][]time.Duration
	for b.Loop() {
		for i, round := range rounds {
			times[i] = append(times[i], round())
			time.Sleep(150 * time.Millisecond) // people think, and the crowd asks again
		}
	}
	p99 := func(times []time.Duration) float64 {
		return slices.Sorted(slices.Values(times))[len(times)*99/100].Seconds() * 1000
	}
	b.ReportMetric(p99(times[1]), "p99-ms")
	b.ReportMetric(p99(times[1])/p99(times[0]), "x-no-shadows")
	b.ReportMetric(0, "ns/op")
}

func shadowedTable(b *testing.B, shadows int) (round func() time.Duration) {
	s := newBoothSite(b, Config{})
	host := openBooth(b, s, "seats=8&timer=0")
	seats := host.seatPhones(s, 8)
	booth.RelayOf(s.Router).Limits.Poll = 4 * time.Second
	ctx, running := background(b)
	screen := host.live(ctx, s.URL)
	running.Go(func() {
		for ctx.Err() == nil {
			screen.insist("step", "tab=a", nil)
		}
	})
	step := regexp.MustCompile(`data-step="(\d+)"`)
	for range shadows {
		shadow := host.newPhone(s).live(ctx, s.URL)
		running.Go(func() {
			for seen := "0"; ctx.Err() == nil; {
				page, _ := shadow.try("poll", "seen="+seen, false)
				if found := step.FindSubmatch(page); found != nil {
					seen = string(found[1])
				}
			}
		})
	}
	var phones []device
	for _, seat := range seats {
		phones = append(phones, seat.live(ctx, s.URL))
	}
	allPoll := func(intent string, isDone func(boothView) bool) {
		var polling sync.WaitGroup
		for i, phone := range phones {
			view := &seats[i].view
			polling.Go(func() { phone.pollUntil(view, func() string { return intent }, func() bool { return isDone(*view) }) })
		}
		polling.Wait()
	}
	return func() time.Duration {
		if seats[0].view.Phase != "playing" {
			screen.insist("control", "action=start", nil)
			allPoll("", func(view boothView) bool { return view.Phase == "playing" })
			time.Sleep(150 * time.Millisecond)
		}
		round, began := seats[0].view.Game.Round, time.Now()
		allPoll(fmt.Sprint("intent=stay&round=", round), func(view boothView) bool { return view.Game.Round > round })
		return time.Since(began)
	}
}
