package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"strconv"

	"github.com/archdemon/archdemon/internal/launch"
)

//go:embed wrk.lua
var wrkScript []byte

// turn is what one run of wrk saw.
type turn struct {
	Requests, Bytes, Seconds float64
	P50, P99                 float64 // in milliseconds
	Broken, Refused          int
}

func (t turn) rate() float64      { return t.Requests / t.Seconds }
func (t turn) replySize() float64 { return t.Bytes / t.Requests }

// wrk repeats a request for one turn. Any error or refusal fails it.
func (b *bench) wrk(ctx context.Context, addr string, r request, connections int) (turn, error) {
	script, err := writeTemporary(wrkScript)
	if err != nil {
		return turn{}, err
	}
	defer func() { _ = os.Remove(script) }()
	args := []string{"-t1", "-c", strconv.Itoa(connections), "-d", strconv.Itoa(int(b.duration.Seconds())), "--timeout", "60", "-s", script}
	for name := range r.header {
		args = append(args, "-H", name+": "+r.header.Get(name))
	}
	output, err := launch.Command(ctx, "wrk", append(args, "http://"+addr+r.path, "--", r.method, r.body)...).CombinedOutput()
	var t turn
	if err == nil {
		err = json.Unmarshal(output[max(0, bytes.LastIndexByte(output, '{')):], &t)
	}
	if err != nil {
		return t, fmt.Errorf("wrk: %w\n%s", err, output)
	}
	if t.Requests == 0 || t.Broken > 0 || t.Refused > 0 {
		return t, fmt.Errorf("%s: wrk saw %.0f replies, %d refusals and %d socket errors", r.path, t.Requests, t.Refused, t.Broken)
	}
	return t, nil
}

func writeTemporary(content []byte) (path string, err error) {
	file, err := os.CreateTemp("", "archdemon-bench")
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	_, err = file.Write(content)
	return file.Name(), err
}
