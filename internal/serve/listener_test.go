package serve

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

func TestAConnectionPastTheLimitIsToldSoUntilAQuietOneGivesWay(t *testing.T) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	server.Listener, server.Config.ConnState = capConnections(server.Listener, 1), noteState
	server.Start()
	defer server.Close()
	ask := func() (int, string) {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL, nil)
		response, err := server.Client().Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = response.Body.Close() }()
		body, _ := io.ReadAll(response.Body)
		return response.StatusCode, string(body)
	}

	silent, err := new(net.Dialer).DialContext(t.Context(), "tcp", server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	if status, body := ask(); status != http.StatusServiceUnavailable || !strings.Contains(body, "has 1 open connections") {
		t.Errorf("got %d: %s", status, body)
	}
	defer func() { _ = silent.Close() }()
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(50 * time.Millisecond) {
		if status, _ := ask(); status == http.StatusOK {
			break
		} else if time.Now().After(deadline) {
			t.Fatal("the quiet connection's place never came free")
		}
	}
}

func TestLargeRequestsHaveALimitOfTheirOwn(t *testing.T) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	listener := capConnections(server.Listener, 10)
	server.Listener, server.Config.ConnState = listener, noteState
	server.Start()
	defer server.Close()
	send := func(padding int, end string) (net.Conn, *bufio.Reader) {
		connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", server.Listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = connection.Close() })
		_ = connection.SetDeadline(time.Now().Add(20 * time.Second))
		_, _ = io.WriteString(connection, "GET / HTTP/1.1\r\nHost: x\r\nPadding: "+strings.Repeat("a", padding)+end)
		return connection, bufio.NewReader(connection)
	}
	want := func(status string, from *bufio.Reader) {
		t.Helper()
		if line, err := from.ReadString('\n'); !strings.Contains(line, status) {
			t.Fatalf("got %q and %v, want %s", line, err, status)
		}
	}
	waitFor := func(large int) {
		for deadline := time.Now().Add(20 * time.Second); len(listener.large) != large && time.Now().Before(deadline); {
			time.Sleep(time.Millisecond)
		}
	}

	slow, slowAnswer := send(largeRequest, "")
	waitFor(1)
	_, answer := send(largeRequest, "\r\n\r\n")
	want("503", answer)
	_, answer = send(100, "\r\n\r\n")
	want("200", answer)

	_, _ = io.WriteString(slow, "\r\n\r\n")
	want("200", slowAnswer)
	waitFor(0)
	_, answer = send(largeRequest, "\r\n\r\n")
	want("200", answer)
}
