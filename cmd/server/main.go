// Command server runs Archdemon.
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
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	if err := run(ctx, os.Args[1:], os.Getenv, os.Stdout); err != nil {
		if _, isJSON := errors.AsType[refusalInJSON](err); !isJSON {
			fmt.Fprint(os.Stderr, "archdemon: ")
		}
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// run is the whole program, with its surroundings passed in.
func run(ctx context.Context, args []string, getenv func(string) string, out io.Writer) error {
	return thisDesktop(out).run(ctx, args, getenv, out)
}

func (d desktop) run(ctx context.Context, args []string, getenv func(string) string, out io.Writer) error {
	command := ""
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		command, args = args[0], args[1:]
	}
	if _, isKit := kitCommands()[command]; isKit {
		return d.runKit(ctx, command, args, getenv, out)
	}
	switch command {
	case "", "booth", "healthcheck":
	case "init":
		return initData(args, out)
	case "check":
		return checkData(args, out)
	case "version":
		_, err := fmt.Fprintln(out, "archdemon", version())
		return err
	case "help":
		if len(args) > 0 && kitCommands()[args[0]].route != "" {
			return d.runKit(ctx, args[0], []string{"-help"}, getenv, out)
		}
		args = []string{"-help"}
	default:
		return fmt.Errorf("unknown command %q: the commands are booth, roll, odds, names, scenario, init, check, healthcheck, version and help", command)
	}
	s, err := parseSettings(args, getenv, out)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return nil
	case err != nil:
		return err
	case command == "healthcheck":
		return checkHealth(ctx, s.addr)
	default:
		s.opensBooth = command == "booth"
		return d.runServer(ctx, s, out)
	}
}
