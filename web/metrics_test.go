package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func scrape(t *testing.T, mux *http.ServeMux) string {
	t.Helper()
	recorder := httptest.NewRecorder()
	mux.ServeHTTP(recorder, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/metrics", nil))
	return recorder.Body.String()
}

func TestMetricsCountRequestsGamesAndRefusals(t *testing.T) {
	mux := http.NewServeMux()
	v := NewSite(t, Config{Metrics: mux}).Visit(t)
	playing := v.Post("/game/new", "", "X-Fragment", "true")
	v.Press(playing, "#leave", "X-Fragment", "true")
	v.Press(playing, "#leave", "X-Fragment", "true")
	v.PostJSON("/api/v1/game/new", "")
	v.Get("/dice?expr=2d")
	v.Get("/metrics").WantStatus(http.StatusNotFound)
	for _, want := range []string{
		`archdemon_requests_total{route="/game/move",status="200"} 2`,
		`archdemon_request_duration_seconds_bucket{route="/game/move",le="+Inf"} 2`,
		`archdemon_games_started_total{kind="solo"} 2`,
		`archdemon_games_finished_total{kind="solo"} 1`,
		`archdemon_refusals_total{route="/dice",cause="problem.at"} 1`,
		`archdemon_refusals_total{route="none",cause="problem.not_found"} 1`,
		"archdemon_tables 0", "archdemon_open_polls 0", "archdemon_pool_busy 0",
	} {
		Eventually(t, "the metrics hold "+want, func() bool { return strings.Contains(scrape(t, mux), want+"\n") })
	}
}

func TestVisitorsCannotAddSeries(t *testing.T) {
	mux := http.NewServeMux()
	v := NewSite(t, Config{Metrics: mux}).Visit(t)
	for _, path := range []string{"/%s", "/game/replay/%s", "/static/%[1]s/%[1]s", "/table/%s/join", "/story/%s", "/dice?expr=%s", "/names?set=%s"} {
		v.Get(fmt.Sprintf(path, "zzvisitor"))
		v.Send("ZZVISITOR", fmt.Sprintf(path, "zzvisitor"), nil)
	}
	figures := strings.ToLower(scrape(t, mux))
	Equal(t, "the visitor's word is in a label", strings.Contains(figures, "zzvisitor"), false)
	Contains(t, "metrics", figures, `route="/game/replay/{code}"`)
}
