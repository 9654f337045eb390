// Package deploy_test runs nginx.conf in front of two real servers.
package deploy_test

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/archdemon/archdemon/internal/launch"
	"github.com/archdemon/archdemon/internal/launch/launchtest"
)

// site is nginx and its two replicas, all on loopback.
type site struct {
	addr, plainAddr string
	url             string // with the sub-path
	trust           *tls.Config
	replicas        [2]*launch.Server
}

func startSite(t *testing.T, nginx, binary string) *site {
	t.Helper()
	// As root, nginx runs its workers as nobody, who cannot enter t.TempDir.
	folder, err := os.MkdirTemp("", "archdemon-nginx")
	check(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	check(t, os.Chmod(folder, 0o755))

	s := &site{trust: writeCertificate(t, folder)}
	var release [2]func() error
	s.addr, release[0] = reservePort(t)
	s.plainAddr, release[1] = reservePort(t)
	s.url = "https://" + s.addr + "/archdemon"
	for i := range s.replicas {
		s.replicas[i] = launchtest.Start(t, launch.Config{
			Binary: binary, Secret: "a secret for tests that both of the replicas share", Metrics: true, Args: []string{"-base-url", s.url},
		})
	}
	config := writeConfig(t, folder,
		"one:8080", s.replicas[0].Addr, "two:8080", s.replicas[1].Addr,
		"listen 443", "listen "+s.addr, "listen 80", "listen "+s.plainAddr,
		"/etc/nginx/tls/", folder+"/", "/tmp/", folder+"/")

	var log strings.Builder
	command := launch.Command(t.Context(), nginx, "-e", "stderr", "-c", config, "-g", "daemon off;")
	command.Stderr = &log
	command.Cancel = func() error { return command.Process.Signal(syscall.SIGTERM) } // SIGKILL would leave its workers
	check(t, release[0]())
	check(t, release[1]())
	check(t, command.Start())
	t.Cleanup(func() {
		if _ = command.Wait(); t.Failed() {
			t.Logf("nginx said:\n%.4000s", &log)
		}
	})
	// A handshake, since the port may still be held by a process that was forked while it was reserved.
	await(t, "nginx to answer", func() bool {
		connection, err := (&tls.Dialer{Config: s.trust}).DialContext(t.Context(), "tcp", s.addr)
		return err == nil && connection.Close() == nil
	})
	return s
}

// writeConfig copies nginx.conf, with other addresses and paths.
func writeConfig(t *testing.T, folder string, replacements ...string) string {
	t.Helper()
	original, err := os.ReadFile("nginx.conf")
	check(t, err)
	for i := 0; i < len(replacements); i += 2 {
		if !strings.Contains(string(original), replacements[i]) {
			t.Fatalf("nginx.conf no longer has %q", replacements[i])
		}
	}
	path := filepath.Join(folder, "nginx.conf")
	check(t, os.WriteFile(path, []byte(strings.NewReplacer(replacements...).Replace(string(original))), 0o600))
	return path
}

// writeCertificate borrows httptest's, which is for 127.0.0.1, and returns a client's trust in it.
func writeCertificate(t *testing.T, folder string) *tls.Config {
	t.Helper()
	lender := httptest.NewTLSServer(http.NotFoundHandler())
	defer lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	check(t, err)
	for name, block := range map[string]*pem.Block{
		"fullchain.pem": {Type: "CERTIFICATE", Bytes: lender.Certificate().Raw},
		"privkey.pem":   {Type: "PRIVATE KEY", Bytes: key},
	} {
		check(t, os.WriteFile(filepath.Join(folder, name), pem.EncodeToMemory(block), 0o600))
	}
	trust := &tls.Config{RootCAs: x509.NewCertPool(), ServerName: "127.0.0.1"}
	trust.RootCAs.AddCert(lender.Certificate())
	return trust
}

func reservePort(t *testing.T) (addr string, release func() error) {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	check(t, err)
	return listener.Addr().String(), listener.Close
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for", what)
		}
	}
}
