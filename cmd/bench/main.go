// Command bench measures a server binary, which it starts on loopback.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"
)

const usage = `Usage: bench [mode] -server BINARY [flags]

  round   a game round's request rate, as a share of a bare handler's (the default)
  pages   the same for each tool's main page
  flood   a round's latency with and without a flood of costly requests
  routes  the same, and memory, under a flood of each route in turn, as if in 256 MB
  start   the time to the first answer, and idle memory
  slow    a first visit in Chromium, with 400 ms of latency and 400 kbit/s
  soak    memory and goroutines over a long run of mixed traffic

round, pages, flood and routes need wrk.

`

// bench is what the flags ask for.
type bench struct {
	binary          string
	duration        time.Duration
	turns           int
	flooders, hands int
	only            string
	route           string
	gzip            bool
	out             io.Writer
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	mode := "round"
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		mode, args = args[0], args[1:]
	}
	if mode == bareMode && len(args) == 1 {
		return serveBare(ctx, args[0], out)
	}
	b := bench{out: out}
	measure, known := map[string]func(context.Context) error{
		"round": b.round, "pages": b.pages, "flood": b.flood, "routes": b.routes, "start": b.start, "slow": b.slow, "soak": b.soak,
	}[mode]
	if !known {
		return fmt.Errorf("unknown mode %q: the modes are round, pages, flood, routes, start, slow and soak", mode)
	}
	err := b.parse(mode, args)
	if errors.Is(err, flag.ErrHelp) {
		return nil
	}
	if err != nil {
		return err
	}
	return measure(ctx)
}

func (b *bench) parse(mode string, args []string) error {
	duration, longest := 2*time.Second, 10*time.Second // two turns must end before their round's timer does
	if mode == "soak" {
		duration, longest = 10*time.Minute, 24*time.Hour
	}
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&b.binary, "server", "", "the server's `binary`")
	flags.DurationVar(&b.duration, "duration", duration, "the length of each turn, or of the soak, in whole seconds")
	flags.IntVar(&b.turns, "turns", 5, "how many times to measure")
	flags.IntVar(&b.hands, "hands", 1, "how many hands the game of the measured round has: 1, 3 or 5")
	flags.IntVar(&b.flooders, "flooders", 48, "how many connections flood")
	flags.StringVar(&b.only, "page", "", "the one `path` that pages measures, such as /dice?expr=2d6")
	flags.StringVar(&b.route, "route", "", "a regular `expression` for the routes that routes floods, such as deck")
	flags.BoolVar(&b.gzip, "gzip", true, "accept gzip, as browsers do")
	err := flags.Parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		b.printf("%s", usage)
		flags.SetOutput(b.out)
		flags.PrintDefaults()
	case err != nil:
	case flags.NArg() > 0:
		err = fmt.Errorf("unexpected argument %q: the mode goes before the flags", flags.Arg(0))
	case b.binary == "":
		err = errors.New("-server is needed: build one with go build ./cmd/server")
	case b.duration < time.Second || b.duration > longest || b.duration%time.Second != 0:
		err = fmt.Errorf("-duration is %v: use whole seconds, from 1s to %v", b.duration, longest)
	case b.turns < 1 || b.flooders < 1:
		err = errors.New("-turns and -flooders must be 1 or more")
	case b.only != "" && !strings.HasPrefix(b.only, "/"):
		err = fmt.Errorf("-page is %q: use a path, such as /dice", b.only)
	}
	return err
}

func (b *bench) printf(format string, args ...any) {
	_, _ = fmt.Fprintf(b.out, format, args...)
}
