package webtest

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// startFirefox speaks Marionette, which Firefox has built in: each message is its length, a colon and JSON.
func (e *Engine) startFirefox() {
	profile, address := e.t.TempDir(), freeAddress(e.t)
	preferences := fmt.Appendf(nil, `user_pref("marionette.port", %d); user_pref("network.proxy.type", 0);`, address.Port)
	if err := os.WriteFile(filepath.Join(profile, "user.js"), preferences, 0o600); err != nil {
		e.t.Fatal(err)
	}
	connection := e.start(address, "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile)
	reader := bufio.NewReader(connection)
	receive := func(into any) error {
		var size int64
		if _, err := fmt.Fscanf(reader, "%d:", &size); err != nil {
			return err
		}
		return json.NewDecoder(io.LimitReader(reader, size)).Decode(into)
	}
	e.call = func(command, _ string, arguments map[string]any) (any, error) {
		message, _ := json.Marshal([]any{0, 1, "WebDriver:" + command, arguments})
		_ = connection.SetDeadline(time.Now().Add(2 * time.Minute))
		_, _ = fmt.Fprintf(connection, "%d:%s", len(message), message) // a failure shows in the reply
		var fault any
		var result struct{ Value any }
		if err := receive(&[]any{new(int), new(int), &fault, &result}); err != nil || fault != nil {
			return nil, errors.Join(err, fmt.Errorf("%v", fault))
		}
		return result.Value, nil
	}
	if err := receive(new(any)); err != nil {
		e.t.Fatal("no greeting from Firefox: ", err)
	}
	e.must("NewSession", "", map[string]any{})
}

// startWebKit needs a screen, since WebKitGTK has no headless mode.
func (e *Engine) startWebKit() {
	browsers, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
	if len(browsers) == 0 {
		skipOutsideCI(e.t, "WebKitGTK's MiniBrowser is not installed")
	}
	address := freeAddress(e.t)
	e.start(address, "xvfb-run", "--auto-servernum", "WebKitWebDriver", fmt.Sprint("--port=", address.Port))
	driver, session := &Visitor{T: e.t, URL: "http://" + address.String(), Client: http.DefaultClient}, "/session"
	e.call = func(_, path string, arguments map[string]any) (any, error) {
		body, _ := json.Marshal(arguments)
		answer := driver.PostJSON(strings.TrimSuffix(session+"/"+path, "/"), string(body))
		if answer.Status != http.StatusOK {
			return nil, errors.New(answer.Body)
		}
		return answer.JSON()["value"], nil
	}
	options := map[string]any{"webkitgtk:browserOptions": map[string]any{"binary": browsers[0], "args": []string{"--automation"}}}
	started := e.must("NewSession", "", map[string]any{"capabilities": map[string]any{"alwaysMatch": options}})
	session += fmt.Sprint("/", started.(map[string]any)["sessionId"])
}

// start runs a program until the test ends, and connects to it.
func (e *Engine) start(address *net.TCPAddr, program string, arguments ...string) (connection net.Conn) {
	if _, err := exec.LookPath(program); err != nil {
		skipOutsideCI(e.t, program+" is not on the PATH")
	}
	command := exec.CommandContext(e.t.Context(), program, arguments...)
	// A session bus would start services that outlive the test.
	command.Env = append(os.Environ(), "HOME="+e.t.TempDir(), "LANGUAGE=en", "NO_AT_BRIDGE=1", "DBUS_SESSION_BUS_ADDRESS=disabled:")
	endWithChildren(command)
	if err := command.Start(); err != nil {
		e.t.Fatal(err)
	}
	e.t.Cleanup(func() { _ = command.Wait() })
	for deadline := time.Now().Add(2 * time.Minute); connection == nil; time.Sleep(50 * time.Millisecond) {
		var err error
		if connection, err = new(net.Dialer).DialContext(e.t.Context(), "tcp", address.String()); err != nil && time.Now().After(deadline) {
			e.t.Fatal(program, " never listened: ", err)
		}
	}
	e.t.Cleanup(func() { _ = connection.Close() })
	return connection
}

func freeAddress(t *testing.T) *net.TCPAddr {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	_ = listener.Close()
	return listener.Addr().(*net.TCPAddr)
}
