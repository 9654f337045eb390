package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/archdemon/archdemon/internal/launch"
	"github.com/archdemon/archdemon/internal/launch/launchtest"
	"github.com/archdemon/archdemon/web"
)

func TestEachRouteIsFloodedOrSaysWhyNot(t *testing.T) {
	handler, err := web.New(web.Config{Secrets: []string{strings.Repeat("secret", 6)}})
	if err != nil {
		t.Fatal(err)
	}
	mounted, known := handler.(interface{ Routes() []string }).Routes(), notFlooded()
	for _, in := range costliest() {
		known[in.route] = "flooded"
	}
	for _, route := range mounted {
		if known[route] == "" {
			t.Errorf("%q needs its costliest input in costliest(), or a reason in notFlooded()", route)
		}
	}
	for route := range known {
		if !slices.Contains(mounted, route) {
			t.Errorf("%q is not mounted", route)
		}
	}
}

func TestEachCostliestInputStillFitsItsRoute(t *testing.T) {
	c := newClient(launchtest.Start(t, launch.Config{Binary: launchtest.Build(t)}).Addr)
	for _, in := range costliest() {
		if _, _, err := in.try(t.Context(), &bench{}, c); err != nil {
			t.Errorf("%s: %v", in, err)
		}
	}
}

func TestAFloodCanMissEachTarget(t *testing.T) {
	baseline := floodResult{moves: latencies{p99: figures{2}}}
	edge := floodResult{moves: latencies{p99: figures{10}}, peak: 256, served: 1, slowest: 2 * time.Second}
	past := floodResult{moves: latencies{p99: figures{11}}, peak: 257, slowest: 3 * time.Second}
	if edge.misses(baseline) != nil || len(past.misses(baseline)) != 4 {
		t.Errorf("got %q and %q", edge.misses(baseline), past.misses(baseline))
	}
}

// So short a run on a busy machine may miss a target. It only shows that the mode still fits the server.
func TestRoutesRuns(t *testing.T) {
	launchtest.Need(t, "wrk")
	var out strings.Builder
	err := run(t.Context(), strings.Fields("routes -turns 1 -duration 1s -flooders 2 -route GET./deck -server "+launchtest.Build(t)), &out)
	if err != nil && !strings.Contains(err.Error(), "missed a target") || !regexp.MustCompile(`\nGET /deck( +[\d.]+){3} +[1-9]\d+ +[1-9]`).MatchString(out.String()) {
		t.Errorf("got %v and:\n%s", err, &out)
	}
}
