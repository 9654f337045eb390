package main

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/archdemon/archdemon/internal/crowd"
	"github.com/archdemon/archdemon/internal/launch"
)

const (
	// playerConnections is few, so that a round's latency is not its own queue's.
	playerConnections = 2
	// refusalPause stands for a round trip. With none, the flood's own client would take a core from the server.
	refusalPause = 50 * time.Millisecond
	// enoughToExplain is how much of each reply a flood keeps.
	enoughToExplain = 200
)

// costliestOdds spends a whole budget.
const costliestOdds = "/api/v1/dice/odds?expr=d100!%3E1"

// pastes are a list and a script, each just under the given size.
func pastes(size int) []request {
	lines := func(format string) string {
		var text strings.Builder
		for i := 0; text.Len() < size-200; i++ {
			fmt.Fprintf(&text, format, i)
		}
		return text.String()
	}
	return []request{
		{method: http.MethodPost, path: "/api/v1/lists/parse", body: lines("- door %d\n")},
		postJSON("/api/v1/story/run", map[string]any{"script": lines("LABEL: door%d\nSET: coins = coins + 2d6\nIF: coins < 0 -> door0\nMB: You count {coins} coins, and walk on to the next door in the hall.\n")}),
	}
}

func (b *bench) flood(ctx context.Context) error {
	return b.withServer(ctx, false, func(server *launch.Server, c client) error {
		f := flood{client: c, want: http.StatusOK, requests: append(pastes(1<<20), request{method: http.MethodGet, path: costliestOdds})}
		// Each must work alone, or the flood would be a cheap one.
		for _, r := range f.requests {
			if _, err := c.fetch(ctx, r); err != nil {
				return err
			}
		}
		var calm, flooded latencies
		for range b.turns {
			r, err := b.findRound(ctx, c)
			if err != nil {
				return err
			}
			if err := calm.add(b.wrk(ctx, c.addr, r, playerConnections)); err != nil {
				return err
			}
			stop := f.start(ctx, b.flooders)
			if err := cmp.Or(flooded.add(b.wrk(ctx, c.addr, r, playerConnections)), stop(), checkMove(ctx, c, r)); err != nil {
				return err
			}
		}
		_, peak, err := server.Memory()
		if err != nil {
			return err
		}
		b.printf("round alone    %s\nround flooded  %s\n", calm, flooded)
		b.printf("flood          %d connections: %d served, %d refused with 503, %d cut off while sending\n",
			b.flooders, f.served.Load(), f.refused.Load(), f.cutOff.Load())
		b.printf("peak memory    %.1f MB\n", peak)
		return nil
	})
}

type latencies struct{ p50, p99, rates figures }

func (l *latencies) add(t turn, err error) error {
	l.p50, l.p99, l.rates = append(l.p50, t.P50), append(l.p99, t.P99), append(l.rates, t.rate())
	return err
}

func (l latencies) String() string {
	return fmt.Sprintf("p99 %s ms, p50 %s ms, %.0f a second", l.p99.spread(2), l.p50.spread(2), l.rates.median())
}

type flood struct {
	client                  client
	requests                []request
	want                    int // the status of a request that was served
	served, refused, cutOff atomic.Int64
	longest                 []time.Duration // each connection's longest wait for an answer
}

func (f *flood) slowest() time.Duration { return slices.Max(f.longest) }

// start floods until stop is called. That waits for the last replies, so that the next turn is calm.
func (f *flood) start(ctx context.Context, connections int) (stop func() error) {
	var stopping atomic.Bool
	var flooders sync.WaitGroup
	faults := make([]error, connections)
	f.longest = make([]time.Duration, connections)
	for i := range connections {
		flooders.Go(func() {
			for next := i; !stopping.Load() && ctx.Err() == nil && faults[i] == nil; next++ {
				faults[i] = f.send(ctx, f.requests[next%len(f.requests)], &f.longest[i])
			}
		})
	}
	return func() error {
		stopping.Store(true)
		flooders.Wait()
		return cmp.Or(faults...)
	}
}

func (f *flood) send(ctx context.Context, r request, longest *time.Duration) error {
	start := time.Now()
	answer, err := f.client.sendKeeping(ctx, r, enoughToExplain)
	*longest = max(*longest, time.Since(start))
	switch {
	case err != nil && r.body != "": // a server that refuses a large body may close before it has all come
		f.cutOff.Add(1)
	case err != nil:
		return err
	case answer.Status == f.want:
		f.served.Add(1)
		return nil
	case answer.Status == http.StatusServiceUnavailable:
		f.refused.Add(1)
	default:
		return unexpected(r, answer)
	}
	crowd.Pause(ctx, refusalPause)
	return nil
}
