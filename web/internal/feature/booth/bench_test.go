package booth_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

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
