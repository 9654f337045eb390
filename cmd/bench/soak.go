package main

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/archdemon/archdemon/internal/crowd"
	"github.com/archdemon/archdemon/internal/launch"
)

const (
	soakParts, samplesInPart = 10, 30
	soakVisitors             = 4
	visitorPause             = 5 * time.Millisecond
	// A group of tables plays for a sixtieth of the soak, and is then left in mid-game.
	tableGroups, tablesInGroup = 60, 10
)

// soakPart holds the samples from a tenth of the soak.
type soakPart struct{ resident, heap, goroutines figures }

// levels are the medians of resident memory and goroutines, and the heap's low point, just after a collection.
func (p soakPart) levels() (resident, heap, goroutines float64) {
	return p.resident.median(), slices.Min(p.heap), p.goroutines.median()
}

func (b *bench) soak(ctx context.Context) error {
	return b.withServer(ctx, true, func(server *launch.Server, c client) error {
		traffic, stop := context.WithCancelCause(ctx)
		var sources sync.WaitGroup
		var answers [soakVisitors]tally
		var played crowd.Report
		for i := range answers {
			sources.Go(func() { stop(b.visitTools(traffic, c, &answers[i])) })
		}
		sources.Go(func() { stop(b.rotateTables(traffic, c.addr, &played)) })
		parts, err := b.sampleParts(traffic, server)
		err = cmp.Or(context.Cause(traffic), err)
		stop(nil)
		sources.Wait()
		if err != nil {
			return err
		}
		var total tally
		for _, t := range answers {
			total.served, total.refused = total.served+t.served, total.refused+t.refused
		}
		b.printf("%d requests served and %d refused with 503; %d tables, with %d games and %d presses\n",
			total.served, total.refused, len(played.Codes), played.Games, played.Presses)
		// The relay keeps a table for some minutes after it has gone, so the first half fills it.
		b.printChange("first to last", parts[0], parts[soakParts-1])
		b.printChange("sixth to last", parts[soakParts/2], parts[soakParts-1])
		return nil
	})
}

func (b *bench) printChange(name string, from, to soakPart) {
	resident, heap, goroutines := from.levels()
	residentAfter, heapAfter, goroutinesAfter := to.levels()
	b.printf("%-13s  %+11.1f  %+14.1f  %+10.0f\n", name, residentAfter-resident, heapAfter-heap, goroutinesAfter-goroutines)
}

func (b *bench) sampleParts(ctx context.Context, server *launch.Server) (parts [soakParts]soakPart, err error) {
	metrics := newClient(server.MetricsAddr)
	defer metrics.transport.CloseIdleConnections()
	b.printf("%-13s  resident MB  lowest heap MB  goroutines\n", "until")
	began := time.Now()
	for i := range parts {
		length := b.duration / soakParts
		end := length * time.Duration(i+1)
		for len(parts[i].heap) == 0 || time.Since(began) < end {
			crowd.Pause(ctx, length/samplesInPart)
			if err := parts[i].sample(ctx, metrics); err != nil {
				return parts, err
			}
		}
		resident, heap, goroutines := parts[i].levels()
		b.printf("%-13v  %11.1f  %14.1f  %10.0f\n", end, resident, heap, goroutines)
	}
	return parts, nil
}

func (p *soakPart) sample(ctx context.Context, metrics client) error {
	answer, err := metrics.fetch(ctx, request{method: http.MethodGet, path: "/metrics"})
	add := func(samples *figures, name string, unit float64) error {
		var value float64
		_, rest, _ := strings.Cut("\n"+string(answer.Body), "\n"+name+" ")
		if _, err := fmt.Sscan(rest, &value); err != nil {
			return fmt.Errorf("the metrics lack %s", name)
		}
		*samples = append(*samples, value/unit)
		return nil
	}
	return cmp.Or(err, add(&p.resident, "process_resident_memory_bytes", 1e6),
		add(&p.heap, "go_memstats_heap_inuse_bytes", 1e6), add(&p.goroutines, "go_goroutines", 1))
}

// rotateTables ends only with ctx or a fault.
func (b *bench) rotateTables(ctx context.Context, addr string, played *crowd.Report) error {
	for ctx.Err() == nil {
		group := crowd.Start(ctx, crowd.Config{Addr: addr, Tables: tablesInGroup, Think: 400 * time.Millisecond})
		crowd.Pause(ctx, max(b.duration/tableGroups, time.Second))
		report := group.Finish(0)
		if len(report.Faults) > 0 {
			return fmt.Errorf("requests from tables failed: %v", report.Faults)
		}
		played.Codes = append(played.Codes, report.Codes...)
		played.Games, played.Presses = played.Games+report.Games, played.Presses+report.Presses
	}
	return nil
}
