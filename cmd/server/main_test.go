package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

const testSecret = "a secret for tests that has 32 characters or more"

type env map[string]string

func (e env) get(name string) string { return e[name] }

type syncBuffer struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (b *syncBuffer) Write(p []byte) (int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.text.Write(p)
}

func (b *syncBuffer) String() string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.text.String()
}

// running is the whole program, on a free port.
type running struct {
	t      *testing.T
	addr   string
	log    *syncBuffer
	signal func()
	exit   func() error
}

func start(t *testing.T, variables env, args ...string) *running {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error, 1)
	r := &running{t: t, log: &syncBuffer{}, signal: cancel, exit: sync.OnceValue(func() error { return <-done })}
	go func() { done <- run(ctx, append([]string{"-addr", "127.0.0.1:0"}, args...), variables.get, r.log) }()
	t.Cleanup(func() {
		if err := r.exit(); err != nil {
			t.Errorf("the server ended with %v", err)
		}
	})
	r.addr = r.waitForLog(`127\.0\.0\.1:\d+`)
	return r
}

func (r *running) waitForLog(pattern string) string {
	r.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if match := regexp.MustCompile(pattern).FindString(r.log.String()); match != "" {
			return match
		}
	}
	r.t.Fatalf("the log never showed %s:\n%s", pattern, r.log)
	return ""
}

// post calls a game route, and returns the status and the state.
func (r *running) post(route, state string) (int, string) {
	r.t.Helper()
	request, _ := http.NewRequestWithContext(r.t.Context(), http.MethodPost,
		"http://"+r.addr+"/api/v1/game/"+route, strings.NewReader(fmt.Sprintf(`{"state": %q}`, state)))
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		r.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	var view struct{ State string }
	if err := json.NewDecoder(response.Body).Decode(&view); err != nil {
		r.t.Fatal(err)
	}
	return response.StatusCode, view.State
}

func TestAGameOutlivesARestartAndARotation(t *testing.T) {
	file := filepath.Join(t.TempDir(), "config", "secret")
	first := start(t, nil, "-secret-file", file)
	_, state := first.post("new", "")
	first.signal()

	saved, err := readSecretFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for variables, want := range map[*env]int{
		{"ARCHDEMON_SECRET_FILE": file}:                                 http.StatusOK,
		{"ARCHDEMON_SECRET": testSecret + ", " + saved}:                 http.StatusOK,
		{"ARCHDEMON_SECRET": testSecret, "ARCHDEMON_SECRET_FILE": file}: http.StatusBadRequest,
	} {
		next := start(t, *variables)
		if status, _ := next.post("view", state); status != want {
			t.Errorf("%v: status %d, want %d", *variables, status, want)
		}
		for _, private := range []string{state, testSecret, strings.TrimSpace(saved)} {
			if log := first.log.String() + next.log.String(); strings.Contains(log, private) {
				t.Errorf("the log holds %s:\n%s", private, log)
			}
		}
	}
}

func TestShutdownFinishesARequestInFlight(t *testing.T) {
	server := start(t, env{"ARCHDEMON_SECRET": testSecret})
	connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", server.addr)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = connection.Close() }()
	replies := bufio.NewReader(connection)
	exchange := func(text string, want int) {
		t.Helper()
		_, _ = io.WriteString(connection, text)
		response, err := http.ReadResponse(replies, nil)
		if err != nil || response.StatusCode != want {
			t.Fatalf("got %v, %v; want %d", response, err, want)
		}
		_ = response.Body.Close()
	}
	// "100 Continue" shows that the handler has begun, and is waiting for the body.
	exchange("POST /api/v1/game/new HTTP/1.1\r\nHost: booth.test\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n", http.StatusContinue)
	server.signal()
	server.waitForLog("stopping")
	exchange("{}", http.StatusOK)
	if err := server.exit(); err != nil {
		t.Error(err)
	}
}

func TestHealthcheck(t *testing.T) {
	server := start(t, env{"ARCHDEMON_SECRET": testSecret}, "-base-url", "https://example.com/play")
	_, port, _ := net.SplitHostPort(server.addr)
	for _, variables := range []env{{"PORT": port}, {"ARCHDEMON_ADDR": "0.0.0.0:" + port}, {"ARCHDEMON_ADDR": server.addr}} {
		if err := run(t.Context(), []string{"healthcheck"}, variables.get, io.Discard); err != nil {
			t.Errorf("%v: %v", variables, err)
		}
	}
	other := httptest.NewServer(http.NotFoundHandler())
	for _, says := range []string{"404 Not Found", "dial"} {
		err := run(t.Context(), []string{"healthcheck", "-addr", other.Listener.Addr().String()}, env{}.get, io.Discard)
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
		other.Close()
	}
}

func TestJSONLogs(t *testing.T) {
	server := start(t, env{"ARCHDEMON_SECRET": testSecret, "ARCHDEMON_LOG_FORMAT": "json"})
	var line struct{ URL string }
	if err := json.Unmarshal([]byte(server.log.String()), &line); err != nil || line.URL != "http://"+server.addr {
		t.Errorf("got %v from %s", err, server.log)
	}
}

func TestStartUpPrintsAddressesThatOpen(t *testing.T) {
	var log bytes.Buffer
	addressesOf(&net.TCPAddr{IP: net.IPv6unspecified, Port: 8080}, "https://example.com/play").log(newLogger("text", &log))
	for _, want := range []string{"url=http://localhost:8080\n", "url=https://example.com/play\n"} {
		if !strings.Contains(log.String(), want) {
			t.Errorf("%q is not in:\n%s", want, &log)
		}
	}
}

func TestVersionAndHelp(t *testing.T) {
	for command, want := range map[string]string{"version": "archdemon " + release, "help": "-base-url URL", "-h": "ARCHDEMON_SECRET"} {
		var out bytes.Buffer
		if err := run(t.Context(), []string{command}, env{}.get, &out); err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("%s: got %q, %v", command, &out, err)
		}
	}
}
