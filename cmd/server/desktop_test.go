package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// startOn runs the program on a made-up desktop, so that no browser opens.
func startOn(t *testing.T, d desktop, args ...string) *running {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	r, done := &running{t: t, log: &syncBuffer{}}, make(chan error, 1)
	go func() {
		done <- d.run(ctx, append(args, "-addr", "127.0.0.1:0"), env{"ARCHDEMON_SECRET": testSecret}.get, r.log)
	}()
	t.Cleanup(func() {
		if cancel(); <-done != nil {
			t.Error("the server ended with an error")
		}
	})
	r.addr = r.waitForLog(`127\.0\.0\.1:\d+`)
	return r
}

func (r *running) page(path string) string {
	r.t.Helper()
	request, _ := http.NewRequestWithContext(r.t.Context(), http.MethodGet, "http://"+r.addr+path, nil)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		r.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	body, _ := io.ReadAll(response.Body)
	return string(body)
}

func TestATerminalGetsPlainLinesAndAPipeGetsLogs(t *testing.T) {
	r := startOn(t, desktop{isTerminal: true})
	want := strings.ReplaceAll(`Archdemon is running.

  Play             http://ADDR
  Run a booth      http://ADDR/table

Leave this window open. To stop, press Ctrl+C.
`, "ADDR", r.addr)
	if r.log.String() != want {
		t.Errorf("got:\n%s", r.log)
	}
	startOn(t, desktop{}).waitForLog(`^time=\S+ level=INFO msg="play here" url=http://\S+\n$`)
	startOn(t, desktop{isTerminal: true}, "-log-format", "json").waitForLog(`^\{"time".*"play here"`)
	if reader, writer, err := os.Pipe(); err != nil || thisDesktop(writer).isTerminal || errors.Join(reader.Close(), writer.Close()) != nil {
		t.Errorf("a pipe passes for a terminal, or %v", err)
	}
}

func TestBoothOpensTheTablesPage(t *testing.T) {
	opened := make(chan string, 1)
	d := desktop{openBrowser: func(url string) error { opened <- url; return nil }}
	r := startOn(t, d, "booth")
	if got := <-opened; got != "http://"+r.addr+"/table" {
		t.Errorf("opened %s", got)
	}
	startOn(t, d, "booth", "-base-url", "https://booth.test/stand/")
	if got := <-opened; got != "https://booth.test/stand/table" {
		t.Errorf("opened %s", got)
	}
}

func TestBoothServesEvenWithNoBrowser(t *testing.T) {
	r := startOn(t, desktop{isTerminal: true, openBrowser: func(string) error { return errors.New("none here") }}, "booth")
	r.waitForLog(`No browser opened \(none here\)\. Open http://127\.0\.0\.1:\d+/table yourself\.`)
	if r.page("/healthz") != "ok\n" {
		t.Error("the server stopped")
	}
}

func TestBoothSaysThatItsPortIsTaken(t *testing.T) {
	other, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = other.Close() }()
	_, port, _ := net.SplitHostPort(other.Addr().String())
	d := desktop{openBrowser: func(url string) error { t.Error("opened", url); return nil }}
	err = d.run(t.Context(), []string{"booth", "-addr", other.Addr().String()}, env{"ARCHDEMON_SECRET": testSecret}.get, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "port "+port+" is taken") {
		t.Errorf("got %v", err)
	}
}

func TestTheFolderBesideTheBinaryIsUsedUnlessAnotherIsNamed(t *testing.T) {
	d := desktop{isTerminal: true, binaryFolder: dataFolder(t, map[string]string{"archdemon-data/event/event.txt": "name: Beside"})}
	r := startOn(t, d)
	if !strings.Contains(r.page("/"), "Beside") || !strings.Contains(r.log.String(), filepath.Join(d.binaryFolder, "archdemon-data")) {
		t.Errorf("the folder is not used, or not named in:\n%s", r.log)
	}
	named := startOn(t, d, "-data", dataFolder(t, map[string]string{"event/event.txt": "name: Named"})).page("/")
	if strings.Contains(named, "Beside") || !strings.Contains(named, "Named") {
		t.Error("-data does not win")
	}
	if log := startOn(t, desktop{isTerminal: true, binaryFolder: t.TempDir()}).log.String(); strings.Contains(log, "Data folder") {
		t.Errorf("with no folder:\n%s", log)
	}
}

func TestAFaultBesideTheBinaryNamesItsFolder(t *testing.T) {
	d := desktop{binaryFolder: dataFolder(t, map[string]string{"archdemon-data/event/event.txt": "motto: Ours"})}
	err := d.run(t.Context(), []string{"-addr", "127.0.0.1:0"}, env{"ARCHDEMON_SECRET": testSecret}.get, new(bytes.Buffer))
	if err == nil || !strings.Contains(err.Error(), d.binaryFolder) || !strings.Contains(err.Error(), "event/event.txt:1: “motto” is not a key") {
		t.Errorf("got %v", err)
	}
}
