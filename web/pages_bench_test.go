package web_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/archdemon/archdemon/internal/heap"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// BenchmarkPage is each tool's page through the router, with no network, for profiling.
// "of-health" is its time as a multiple of the smallest answer's.
func BenchmarkPage(b *testing.B) {
	defer heap.Pad()()
	s := NewSite(b, Config{})
	dealer := s.Visit(b)
	dealt := dealer.Post("/deck/deal", "hands=2&each=5").URL
	getter := func(name, path string) func() {
		request := httptest.NewRequestWithContext(b.Context(), http.MethodGet, path, nil)
		request.Header.Set("Accept-Encoding", "gzip")
		if name == "dealt" {
			for _, cookie := range dealer.Client.Jar.Cookies(dealt) {
				request.AddCookie(cookie)
			}
		}
		w := &DiscardWriter{Headers: http.Header{}}
		return func() {
			clear(w.Headers)
			s.Config.Handler.ServeHTTP(w, request)
		}
	}
	sheet := s.Visit(b).Get("/character?seed=a").URL.RequestURI()
	var health float64
	for _, page := range [][2]string{
		{"health", "/healthz"}, {"home", "/"}, {"dice", "/dice"}, {"roll", "/dice?expr=2d6&seed=a"}, {"names", "/names"}, {"scenario", "/scenario"},
		{"deck", "/deck"}, {"dealt", "/deck"}, {"story", "/story"}, {"character", "/character"}, {"sheet", sheet}, {"table", "/table"},
	} {
		b.Run(page[0], func(b *testing.B) {
			b.ReportAllocs()
			get := getter(page[0], page[1])
			for b.Loop() {
				get()
			}
			seconds := b.Elapsed().Seconds() / float64(b.N)
			if page[0] == "health" {
				health = seconds
			} else if health > 0 {
				b.ReportMetric(seconds/health, "of-health")
			}
		})
	}
}
