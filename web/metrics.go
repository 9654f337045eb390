package web

import (
	"cmp"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"
)

func (s *server) startMetrics() {
	s.meter.Gauge(`archdemon_games_finished_total{kind="table"}`, func() int { return int(s.relay.Games()) })
	s.meter.Gauge("archdemon_tables", s.relay.Tables)
	s.meter.Gauge("archdemon_open_polls", s.relay.Polls)
}

func (req *request) record(start time.Time) {
	refusal := ""
	if req.status >= http.StatusBadRequest {
		refusal = cmp.Or(req.refusal, "other")
	}
	route := cmp.Or(chi.RouteContext(req.r.Context()).RoutePattern(), "none")
	req.meter.Request(route, cmp.Or(req.status, http.StatusOK), refusal, time.Since(start))
}
