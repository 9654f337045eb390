package main

import (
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
