package web

import (
	"cmp"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"
)

func (req *request) record(start time.Time) {
	refusal := ""
	if req.status >= http.StatusBadRequest {
		refusal = cmp.Or(req.refusal, "other")
	}
	route := cmp.Or(chi.RouteContext(req.r.Context()).RoutePattern(), "none")
	req.meter.Request(route, cmp.Or(req.status, http.StatusOK), refusal, time.Since(start))
}
