// Package meter counts what the server does, for Prometheus.
//
// Every label's value comes from the source code, never from a visitor, so the
// number of series is bounded.
package meter

import (
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/VictoriaMetrics/metrics"
)

// Meter serves its figures over HTTP. A nil one counts nothing.
type Meter struct {
	set    *metrics.Set
	mutex  sync.RWMutex
	series map[outcome]*series
}

type outcome struct {
	route, refusal string
	status         int
}

type series struct {
	requests, refusals *metrics.Counter
	seconds            *metrics.PrometheusHistogram
}

// New returns a meter with no figures yet.
func New() *Meter {
	return &Meter{set: metrics.NewSet(), series: map[outcome]*series{}}
}

// Request records one answer. route is a pattern, and refusal names why it was refused, if it was.
func (m *Meter) Request(route string, status int, refusal string, took time.Duration) {
	s := m.seriesOf(outcome{route: route, refusal: refusal, status: status})
	s.requests.Inc()
	s.seconds.Update(took.Seconds())
	if s.refusals != nil {
		s.refusals.Inc()
	}
}

func (m *Meter) seriesOf(o outcome) *series {
	m.mutex.RLock()
	s := m.series[o]
	m.mutex.RUnlock()
	if s != nil {
		return s
	}
	buckets := []float64{0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10}
	s = &series{
		requests: m.set.GetOrCreateCounter(fmt.Sprintf(`archdemon_requests_total{route=%q,status="%d"}`, o.route, o.status)),
		seconds:  m.set.GetOrCreatePrometheusHistogramExt(fmt.Sprintf(`archdemon_request_duration_seconds{route=%q}`, o.route), buckets),
	}
	if o.refusal != "" {
		s.refusals = m.set.GetOrCreateCounter(fmt.Sprintf(`archdemon_refusals_total{route=%q,cause=%q}`, o.route, o.refusal))
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.series[o] = s
	return s
}

// Counter returns the function that adds one to a counter, which starts at 0.
func (m *Meter) Counter(name string) (count func()) {
	if m == nil {
		return func() {}
	}
	return m.set.NewCounter(name).Inc
}

// Gauge reports a figure that something else keeps. It is read at each scrape.
func (m *Meter) Gauge(name string, read func() int) {
	if m != nil {
		m.set.NewGauge(name, func() float64 { return float64(read()) })
	}
}

func (m *Meter) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
	m.set.WritePrometheus(w)
	metrics.WriteProcessMetrics(w)
}
