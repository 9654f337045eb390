package main

import (
	"io"
	"net/http"
	"strings"
	"testing"
)

func TestMetricsHaveAListenerOfTheirOwn(t *testing.T) {
	server := start(t, env{"ARCHDEMON_SECRET": testSecret, "ARCHDEMON_METRICS_ADDR": "127.0.0.1:0"})
	get := func(url string) string {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
		request.Close = true
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = response.Body.Close() }()
		body, _ := io.ReadAll(response.Body)
		return string(body)
	}
	const series = "archdemon_open_polls 0\n"
	if figures := get(server.waitForLog(`http://\S+/metrics`)); !strings.Contains(figures, series) || !strings.Contains(figures, "go_goroutines") {
		t.Errorf("got:\n%s", figures)
	}
	if strings.Contains(get("http://"+server.addr+"/metrics"), series) {
		t.Error("the public address serves the metrics")
	}
}

func TestABadMetricsAddressStopsStartUp(t *testing.T) {
	err := run(t.Context(), []string{"-metrics-addr", "9090"}, env{}.get, io.Discard)
	if err == nil || !strings.Contains(err.Error(), `-metrics-addr is "9090"`) {
		t.Errorf("got %v", err)
	}
}
