// Command loadtest starts a server on loopback, and plays booth tables of eight phones against it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/archdemon/archdemon/internal/crowd"
	"github.com/archdemon/archdemon/internal/launch"
)

const usage = `Usage: loadtest -server BINARY [-tables N] [-duration D] [-kill]

Each phone presses 0.5 to 2 seconds after each card. The last line is JSON:
  games, presses  how many were finished, and made
  lost            presses that never took effect
  p50_ms, p99_ms  from a round's last press until its screen and all eight phones have the reveal
  peak_mb         the server's peak resident memory, on Linux
The exit status is 1 if a press was lost or a table stalled.

`

const (
	think = 2 * time.Second
	// tableGap staggers the start, which would otherwise be the only burst that is measured.
	tableGap = 5 * time.Millisecond
	// patience is how long the last rounds may take.
	patience  = 30 * time.Second
	maxTables = 2500 // ten connections each, within the ports of one address
)

// errFailed needs no words, since the report says why and must end the output.
var errFailed = errors.New("the test failed")

type settings struct {
	binary   string
	tables   int
	duration time.Duration
	kill     bool
}

func main() {
	// While this process collects garbage its phones are slow, and that would count against the server.
	debug.SetGCPercent(400)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return
	}
	if !errors.Is(err, errFailed) {
		fmt.Fprintln(os.Stderr, "loadtest:", err)
	}
	os.Exit(1)
}

func run(ctx context.Context, args []string, out io.Writer) error {
	s, err := parseSettings(args, out)
	if err != nil {
		return err
	}
	server, err := launch.Start(ctx, launch.Config{Binary: s.binary})
	if err != nil {
		return err
	}
	defer server.Kill()
	ramp := tableGap * time.Duration(s.tables)
	_, _ = fmt.Fprintf(out, "Opening %d tables over %v, then playing for %v.\n", s.tables, ramp, s.duration)
	players := crowd.Start(ctx, crowd.Config{Addr: server.Addr, Tables: s.tables, Ramp: ramp, Think: think})
	defer players.Finish(0)

	var memory peakMemory
	if crowd.Pause(ctx, ramp+s.duration/2) && s.kill {
		if err := memory.read(server); err != nil {
			return err
		}
		server.Kill()
		if server, err = server.Again(ctx); err != nil {
			return err
		}
		defer server.Kill()
		_, _ = fmt.Fprintln(out, "Killed the server with SIGKILL, and started it again.")
	}
	crowd.Pause(ctx, s.duration/2)
	report := players.Finish(patience)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if err := memory.read(server); err != nil {
		return err
	}
	return printReport(out, s.tables, report, memory)
}

func parseSettings(args []string, out io.Writer) (s settings, err error) {
	flags := flag.NewFlagSet("loadtest", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&s.binary, "server", "", "the server's `binary`")
	flags.IntVar(&s.tables, "tables", 200, "how many tables play at once")
	flags.DurationVar(&s.duration, "duration", time.Minute, "how long they play, once all are open")
	flags.BoolVar(&s.kill, "kill", false, "kill the server halfway, and start it again")
	switch err = flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		_, _ = io.WriteString(out, usage)
		flags.SetOutput(out)
		flags.PrintDefaults()
	case err != nil:
	case flags.NArg() > 0:
		err = fmt.Errorf("unexpected argument %q", flags.Arg(0))
	case s.binary == "":
		err = errors.New("-server is needed: build one with go build ./cmd/server")
	case s.tables < 1 || s.tables > maxTables:
		err = fmt.Errorf("-tables is %d: use 1 to %d", s.tables, maxTables)
	case s.duration < think:
		err = fmt.Errorf("-duration is %v: use %v or more, the time of one round", s.duration, think)
	}
	return s, err
}
