package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/archdemon/archdemon/internal/launch/launchtest"
)

// TestMain lets the test binary be the bare server, as the command's own binary is.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == bareMode {
		main()
		return
	}
	m.Run()
}

// These runs are too short to measure anything. They show that each mode still fits the server.
func TestEachModeRuns(t *testing.T) {
	launchtest.Need(t, "wrk")
	binary := launchtest.Build(t)
	for args, want := range map[string]string{
		"round":              `round +\d\.\d\d \(.+\) of bare: [1-9]\d* against [1-9]\d* a second, with a body of [1-9]\d{3} bytes`,
		"pages -page /names": `/names +\d\.\d\d \(.+\) of bare`,
		"flood -flooders 3":  `round flooded +p99 .+\nflood +3 connections: [1-9]\d* served.+\npeak memory +[1-9]`,
		"start":              `first answer +[1-9].+ ms\nidle memory +[1-9].+ MB`,
		"soak -duration 2s":  `\n2s +[1-9].+\n[1-9]\d* requests served .+ [1-9]\d* presses\nfirst to last +[-+]\d`,
	} {
		t.Run(args, func(t *testing.T) {
			mode, flags, _ := strings.Cut(args, " ")
			var out strings.Builder
			err := run(t.Context(), append([]string{mode, "-server", binary, "-turns", "1", "-duration", "1s"}, strings.Fields(flags)...), &out)
			if err != nil || !regexp.MustCompile(want).MatchString(out.String()) {
				t.Errorf("got %v and:\n%s", err, &out)
			}
		})
	}
}

func TestATurnFailsIfTheRepliesChange(t *testing.T) {
	launchtest.Need(t, "wrk")
	for status, want := range map[int]string{http.StatusServiceUnavailable: `[1-9]\d* refusals`, http.StatusSeeOther: "should have about"} {
		t.Run(fmt.Sprint(status), func(t *testing.T) {
			var answered atomic.Bool
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				if answered.Swap(true) {
					w.WriteHeader(status)
					return
				}
				_, _ = w.Write(make([]byte, 1000))
			}))
			defer server.Close()
			b := bench{duration: time.Second}
			err := b.takeTurns(t.Context(), newClient(server.Listener.Addr().String()), b.asBrowser(http.MethodGet, "/"), new(ratio))
			if err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
				t.Errorf("got %v, want %q", err, want)
			}
		})
	}
}

func TestSpread(t *testing.T) {
	for want, turns := range map[string]figures{"2.0 (1.0 to 9.0)": {9, 1, 2}, "2.5 (1.0 to 9.0)": {9, 3, 1, 2}} {
		if got := turns.spread(1); got != want {
			t.Errorf("%v: got %s, want %s", turns, got, want)
		}
	}
}

func TestBadFlagsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"":                                "-server is needed",
		"sprint":                          `unknown mode "sprint"`,
		"-server x soak":                  "the mode goes before the flags",
		"-server x -duration 1500ms":      "-duration is 1.5s",
		"-server x -duration 1m":          "from 1s to 10s",
		"-server x -turns 0":              "-turns",
		"routes -server x -route nowhere": "matches no route",
		"pages -server x -page names":     `-page is "names"`,
	} {
		if err := run(t.Context(), strings.Fields(args), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", args, err, want)
		}
	}
}
