package web

import (
	"cmp"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/web/internal/meter"
)

// counters are the events that handlers count. They do nothing while metrics are off.
type counters struct {
	soloStarted, soloFinished func()
}

// startMetrics adds GET /metrics to a mux, if there is one.
func (s *server) startMetrics(mux *http.ServeMux) {
	if mux != nil {
		s.meter = meter.New()
		mux.Handle("GET /metrics", s.meter)
	}
	s.count = counters{
		soloStarted:  s.meter.Counter(`archdemon_games_started_total{kind="solo"}`),
		soloFinished: s.meter.Counter(`archdemon_games_finished_total{kind="solo"}`),
	}
	s.meter.Gauge(`archdemon_games_finished_total{kind="table"}`, func() int { return int(s.relay.Games()) })
	s.meter.Gauge("archdemon_tables", s.relay.Tables)
	s.meter.Gauge("archdemon_open_polls", s.relay.Polls)
	s.meter.Gauge("archdemon_pool_busy", s.pool.Busy)
	s.meter.Gauge("archdemon_pool_upload_bytes", s.pool.Uploading)
	s.meter.Gauge("archdemon_pool_waiting", s.pool.Waiting)
}

func (req *request) record(start time.Time) {
	refusal := ""
	if req.status >= http.StatusBadRequest {
		refusal = cmp.Or(req.refusal, "other")
	}
	route := cmp.Or(chi.RouteContext(req.r.Context()).RoutePattern(), "none")
	req.meter.Request(route, cmp.Or(req.status, http.StatusOK), refusal, time.Since(start))
}
