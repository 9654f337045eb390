package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/archdemon/archdemon/internal/crowd"
	"github.com/archdemon/archdemon/internal/launch"
)

// summary is the last line. A figure that could not be measured is null.
type summary struct {
	Tables  int      `json:"tables"`
	Games   int      `json:"games"`
	Rounds  int      `json:"rounds"`
	Presses int      `json:"presses"`
	Lost    int      `json:"lost"`
	Stalled int      `json:"stalled"`
	P50     *float64 `json:"p50_ms"`
	P99     *float64 `json:"p99_ms"`
	Peak    *float64 `json:"peak_mb"`
}

// peakMemory is the highest figure from any life of the server.
type peakMemory float64

func (m *peakMemory) read(server *launch.Server) error {
	_, peak, err := server.Memory()
	if errors.Is(err, errors.ErrUnsupported) {
		return nil
	}
	*m = max(*m, peakMemory(peak))
	return err
}

func printReport(out io.Writer, tables int, r crowd.Report, memory peakMemory) error {
	for _, cause := range slices.Sorted(maps.Keys(r.Faults)) {
		_, _ = fmt.Fprintf(out, "%d requests were tried again after: %s\n", r.Faults[cause], cause)
	}
	last := summary{
		Tables: tables, Games: r.Games, Rounds: len(r.Reveals), Presses: r.Presses, Lost: r.Lost, Stalled: r.Stalled,
		P50: percentile(r.Reveals, 50), P99: percentile(r.Reveals, 99),
	}
	if memory > 0 {
		last.Peak = toTenths(float64(memory))
	}
	if err := json.NewEncoder(out).Encode(last); err != nil {
		return err
	}
	if r.Lost > 0 || r.Stalled > 0 {
		return errFailed
	}
	return nil
}

// percentile is by nearest rank, in milliseconds.
func percentile(sorted []time.Duration, percent int) *float64 {
	if len(sorted) == 0 {
		return nil
	}
	return toTenths(sorted[(len(sorted)*percent-1)/100].Seconds() * 1000)
}

func toTenths(figure float64) *float64 {
	return new(math.Round(figure*10) / 10)
}
