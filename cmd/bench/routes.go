package main

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/archdemon/archdemon/internal/launch"
)

// What the server must keep to under a flood of any route.
const (
	memoryCap       = 256 // MB
	mostTimesSlower = 5   // a move's p99, against that under a flood of dice
	longestAnswer   = 2 * time.Second
)

// cappedMemory is what the server sets for itself in a container of 256 MiB.
const cappedMemory = "GOMEMLIMIT=214748364"

// floodResult is what one input did to one server.
type floodResult struct {
	moves           latencies
	peak            float64
	served, refused int64
	slowest         time.Duration
}

// routes floods each route in turn, on a server of its own.
func (b *bench) routes(ctx context.Context) error {
	chosen, err := regexp.Compile(b.route)
	if err != nil {
		return fmt.Errorf("-route: %w", err)
	}
	inputs := slices.DeleteFunc(costliest(), func(in input) bool { return !chosen.MatchString(in.route) })
	if len(inputs) == 0 {
		return fmt.Errorf("-route is %q, which matches no route", b.route)
	}
	baseline, err := b.floodRoute(ctx, diceFlood())
	if err != nil {
		return err
	}
	b.printf("%-56s %7s %7s %6s %8s %7s %7s %8s\n", "", "p50 ms", "p99 ms", "× dice", "peak MB", "served", "refused", "slowest")
	b.printRow("dice, the baseline", baseline, baseline)
	var missed []string
	for _, in := range inputs {
		result, err := b.floodRoute(ctx, in)
		if err != nil {
			return fmt.Errorf("%s: %w", in, err)
		}
		b.printRow(in.String(), result, baseline)
		if faults := result.misses(baseline); faults != nil {
			missed = append(missed, in.String()+": "+strings.Join(faults, ", "))
		}
	}
	if missed != nil {
		return fmt.Errorf("%d of %d floods missed a target:\n%s", len(missed), len(inputs), strings.Join(missed, "\n"))
	}
	return nil
}

func (r floodResult) timesSlowerThan(baseline floodResult) float64 {
	return r.moves.p99.median() / baseline.moves.p99.median()
}

func (r floodResult) misses(baseline floodResult) (faults []string) {
	if r.peak > memoryCap {
		faults = append(faults, "memory")
	}
	if r.timesSlowerThan(baseline) > mostTimesSlower {
		faults = append(faults, "moves were slow")
	}
	if r.slowest > longestAnswer {
		faults = append(faults, "an answer was late")
	}
	if r.served == 0 {
		faults = append(faults, "nothing was served")
	}
	return faults
}

func (b *bench) printRow(name string, r, baseline floodResult) {
	b.printf("%-56s %7.2f %7.1f %6.1f %8.0f %7d %7d %6.2f s\n",
		name, r.moves.p50.median(), r.moves.p99.median(), r.timesSlowerThan(baseline), r.peak, r.served, r.refused, r.slowest.Seconds())
}

func (b *bench) floodRoute(ctx context.Context, in input) (result floodResult, err error) {
	err = b.withConfig(ctx, launch.Config{Env: []string{cappedMemory}}, func(server *launch.Server, c client) error {
		r, status, err := in.try(ctx, b, c)
		if err != nil {
			return err
		}
		f := flood{client: c, requests: []request{r}, want: status}
		stop := f.start(ctx, b.flooders)
		if err := cmp.Or(b.timeMoves(ctx, c, &result.moves), stop()); err != nil {
			return err
		}
		result.served, result.refused, result.slowest = f.served.Load(), f.refused.Load()+f.cutOff.Load(), f.slowest()
		_, result.peak, err = server.Memory()
		return err
	})
	return result, err
}

func (b *bench) timeMoves(ctx context.Context, c client, moves *latencies) error {
	for range b.turns {
		move, err := b.findRound(ctx, c)
		if err != nil {
			return err
		}
		if err := moves.add(b.wrk(ctx, c.addr, move, playerConnections)); err != nil {
			return err
		}
	}
	return nil
}
