package main

import (
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/archdemon/archdemon/internal/crowd"
	"github.com/archdemon/archdemon/internal/launch/launchtest"
)

func TestARunAcrossAKillLosesNoPress(t *testing.T) {
	var out strings.Builder
	if err := run(t.Context(), []string{"-server", launchtest.Build(t), "-tables", "3", "-duration", "4s", "-kill"}, &out); err != nil {
		t.Fatalf("%v\n%s", err, &out)
	}
	lines := strings.Split(strings.TrimSpace(out.String()), "\n")
	var last map[string]float64
	if err := json.Unmarshal([]byte(lines[len(lines)-1]), &last); err != nil {
		t.Fatalf("%v\n%s", err, &out)
	}
	if last["lost"] != 0 || last["presses"] < 8 || last["p50_ms"] <= 0 || last["p99_ms"] < last["p50_ms"] || last["peak_mb"] < 1 {
		t.Errorf("got:\n%s", &out)
	}
	if !strings.Contains(out.String(), "were tried again") {
		t.Errorf("no request met the kill:\n%s", &out)
	}
}

func TestTheReportEndsInJSONAndFailsOnALostPress(t *testing.T) {
	report := crowd.Report{Games: 2, Presses: 90, Lost: 1, Faults: map[string]int{"EOF": 9}}
	for i := range 200 {
		report.Reveals = append(report.Reveals, time.Duration(i+1)*time.Millisecond)
	}
	var out strings.Builder
	err := printReport(&out, 3, report, 21.26)
	const want = "9 requests were tried again after: EOF\n" +
		`{"tables":3,"games":2,"rounds":200,"presses":90,"lost":1,"stalled":0,"p50_ms":100,"p99_ms":198,"peak_mb":21.3}` + "\n"
	if !errors.Is(err, errFailed) || out.String() != want {
		t.Errorf("got %v and:\n%s", err, &out)
	}
}

func TestBadFlagsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"":                         "-server is needed",
		"-server x -tables 0":      "-tables is 0",
		"-server x -duration 1s":   "-duration is 1s",
		"-server x extra":          `unexpected argument "extra"`,
		"-server ./no-such-binary": "no-such-binary",
	} {
		if err := run(t.Context(), strings.Fields(args), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", args, err, want)
		}
	}
}
