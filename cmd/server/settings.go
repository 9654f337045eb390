package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

const usage = `Usage:
  archdemon [flags]              serve the game
  archdemon booth [flags]        serve it, and open the booth's page in the browser
  archdemon roll DICE            roll dice, such as 4d6kh3
  archdemon odds DICE            chart their odds
  archdemon names                draw names
  archdemon scenario             roll a scenario
  archdemon init DIR             write a starter data folder
  archdemon healthcheck [flags]  ask a running server for /healthz
  archdemon check DIR            report each fault in a data folder
  archdemon version              print the version
  archdemon help COMMAND         list the flags of roll, odds, names or scenario

Each flag below has a variable, such as ARCHDEMON_BASE_URL for -base-url. A flag wins.
ARCHDEMON_SECRET has no flag: secrets of 32 or more characters, comma-separated, newest first.

`

type settings struct {
	addr, baseURL, secretFile, logFormat, data, metricsAddr string
	// secrets has no flag, because other users can read a command line.
	secrets    string
	opensBooth bool
}

func parseSettings(args []string, getenv func(string) string, out io.Writer) (settings, error) {
	s := settings{secrets: getenv("ARCHDEMON_SECRET")}
	flags := flag.NewFlagSet("archdemon", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	define := func(value *string, name, fallback, help string) {
		variable := "ARCHDEMON_" + strings.ToUpper(strings.ReplaceAll(name, "-", "_"))
		flags.StringVar(value, name, cmp.Or(getenv(variable), fallback), help)
	}
	define(&s.addr, "addr", ":"+cmp.Or(getenv("PORT"), "8080"), "the `address` to listen on")
	define(&s.baseURL, "base-url", "", "the public `URL`, such as https://example.com/archdemon")
	define(&s.secretFile, "secret-file", defaultSecretFile(), "the `file` that keeps the secret, made on first run")
	define(&s.data, "data", "", "a `folder` of your own look, lists and stories (default: "+dataBesideBinary+" beside the program, if it is there)")
	define(&s.metricsAddr, "metrics-addr", "", "an `address` for Prometheus metrics, such as 127.0.0.1:9090")
	define(&s.logFormat, "log-format", "text", "the `format` of logs: text or json")

	err := flags.Parse(args)
	if errors.Is(err, flag.ErrHelp) {
		_, _ = io.WriteString(out, usage)
		flags.SetOutput(out)
		flags.PrintDefaults()
	}
	if err != nil {
		return s, fmt.Errorf("%w; see archdemon help", err)
	}
	if flags.NArg() > 0 {
		return s, fmt.Errorf("unexpected argument %q: a command goes before the flags", flags.Arg(0))
	}
	return s, s.validate()
}

func (s settings) validate() error {
	if !hasPort(s.addr) {
		return fmt.Errorf("-addr (or PORT) gives %q: use a port from 0 to 65535, as in :8080 or 127.0.0.1:8080", s.addr)
	}
	if s.metricsAddr != "" && !hasPort(s.metricsAddr) {
		return fmt.Errorf("-metrics-addr is %q: use a port from 0 to 65535, as in 127.0.0.1:9090", s.metricsAddr)
	}
	if s.logFormat != "text" && s.logFormat != "json" {
		return fmt.Errorf("-log-format is %q: use text or json", s.logFormat)
	}
	return nil
}

func hasPort(addr string) bool {
	_, port, _ := net.SplitHostPort(addr)
	_, err := strconv.ParseUint(port, 10, 16)
	return err == nil
}

// defaultSecretFile is "" for a user who has no config folder.
func defaultSecretFile() string {
	folder, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "archdemon", "secret")
}
