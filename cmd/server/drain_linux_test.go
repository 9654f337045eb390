package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/archdemon/archdemon/internal/crowd"
	"github.com/archdemon/archdemon/internal/crowd/crowdtest"
	"github.com/archdemon/archdemon/internal/launch"
	"github.com/archdemon/archdemon/internal/launch/launchtest"
)

const newGameRequest = "POST /api/v1/game/new HTTP/1.1\r\nHost: booth.test\r\nContent-Length: 2\r\n\r\n{}"

// caller is one connection that, unlike http.Client, never tries a request again.
type caller struct {
	net.Conn
	replies *bufio.Reader
}

func call(t *testing.T, addr string) (caller, error) {
	connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", addr)
	if err != nil {
		return caller{}, err
	}
	return caller{connection, bufio.NewReader(connection)}, connection.SetDeadline(time.Now().Add(time.Minute))
}

func (c caller) ask() { _, _ = io.WriteString(c, newGameRequest) }

// hear reads a whole new game, and reports whether the server said that it would close.
func (c caller) hear() (last bool, err error) {
	response, err := http.ReadResponse(c.replies, nil)
	if err != nil {
		return true, err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK || !strings.Contains(string(body), `"round":1`) {
		return true, errors.Join(err, fmt.Errorf("got %s: %s", response.Status, body))
	}
	return response.Close, nil
}

func wantCleanExit(t *testing.T, server *launch.Server) {
	t.Helper()
	if err := server.Wait(); err != nil {
		t.Fatal(err)
	}
	if log := server.Log(); strings.Contains(log, "level=WARN") || strings.Contains(log, "level=ERROR") {
		t.Errorf("the server complained:\n%s", log)
	}
}

func signalServer(t *testing.T, server *launch.Server, signals ...syscall.Signal) {
	t.Helper()
	for _, signal := range signals {
		if err := server.Signal(signal); err != nil {
			t.Fatal(err)
		}
	}
}

func TestSIGTERM(t *testing.T) {
	binary := launchtest.Build(t)
	for name, test := range map[string]func(*testing.T, *launch.Server){
		"answers requests that it has not read yet":   answersUnreadRequests,
		"fails no request under load":                 failsNoRequestUnderLoad,
		"answers open polls without waiting for them": answersOpenPolls,
	} {
		t.Run(name, func(t *testing.T) { test(t, launchtest.Start(t, launch.Config{Binary: binary})) })
	}
}

// A frozen server stands for a busy one: the kernel takes connections and requests for it.
func answersUnreadRequests(t *testing.T, server *launch.Server) {
	var callers []caller
	connect := func() caller {
		c, err := call(t, server.Addr)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = c.Close() })
		callers = append(callers, c)
		return c
	}
	for range 100 {
		keptAlive := connect()
		keptAlive.ask()
		if last, err := keptAlive.hear(); last {
			t.Fatal("the connection was not kept alive:", err)
		}
	}
	signalServer(t, server, syscall.SIGSTOP)
	for range 100 {
		connect()
	}
	for _, c := range callers {
		c.ask()
	}
	signalServer(t, server, syscall.SIGTERM, syscall.SIGCONT)
	var faults []error
	for _, c := range callers {
		if _, err := c.hear(); err != nil {
			faults = append(faults, err)
		}
	}
	if len(faults) > 0 {
		t.Errorf("%d of %d requests failed, the first with: %v", len(faults), len(callers), faults[0])
	}
	wantCleanExit(t, server) // although some connections are still open, and idle
}

func failsNoRequestUnderLoad(t *testing.T, server *launch.Server) {
	var signalled atomic.Bool
	var busy, done sync.WaitGroup
	for i := range 32 {
		busy.Add(1)
		isBusy := sync.OnceFunc(busy.Done)
		done.Go(func() {
			defer isBusy()
			// Half keep their connection until told that it will close, and half make one for each request.
			for keepAlive, answered := i%2 == 0, 0; !signalled.Load(); {
				c, err := call(t, server.Addr)
				accepted := !signalled.Load()
				for last := false; err == nil && !last; last = last || !keepAlive {
					c.ask()
					last, err = c.hear()
					if answered++; answered == 20 {
						isBusy()
					}
				}
				if c.Conn != nil {
					_ = c.Close()
				}
				if err != nil && accepted {
					t.Errorf("caller %d: %v", i, err)
					return
				}
			}
		})
	}
	busy.Wait()
	signalled.Store(true)
	signalServer(t, server, syscall.SIGTERM)
	done.Wait()
	wantCleanExit(t, server)
}

func answersOpenPolls(t *testing.T, server *launch.Server) {
	// A poll lasts 4.5 seconds, and these phones open theirs as the first round ends.
	const pollTime = 4500 * time.Millisecond
	players := crowdtest.Start(t, crowd.Config{Addr: server.Addr, Tables: 4, Think: 400 * time.Millisecond})
	crowdtest.Await(t, players, func(r crowd.Report) bool { return len(r.Reveals) > 0 })
	signalled := time.Now()
	signalServer(t, server, syscall.SIGTERM)
	wantCleanExit(t, server)
	if took := time.Since(signalled); took > pollTime-500*time.Millisecond {
		t.Errorf("stopping took %v, so it waited for polls to run out", took)
	}
	faults := players.Report().Faults
	if delete(faults, syscall.ECONNREFUSED.Error()); len(faults) > 0 {
		t.Errorf("requests failed: %v", faults)
	}
}
