// Package deploy_test runs nginx.conf in front of two real servers.
package deploy_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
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
	folder          string // nginx's files
	nginx           *os.Process
	trust           *tls.Config
	replicas        [2]*launch.Server
	release         [2]func() error // of the two addresses
}

func startSite(t *testing.T, nginx, binary string) *site {
	t.Helper()
	s := newSite(t)
	s.startReplicas(t, binary)
	s.startNginx(t, nginx, s.shippedConfig(t, s.replicas[0].Addr, s.replicas[1].Addr))
	return s
}

func newSite(t *testing.T) *site {
	t.Helper()
	// As root, nginx runs its workers as nobody, who cannot enter t.TempDir.
	folder, err := os.MkdirTemp("", "archdemon-nginx")
	check(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	check(t, os.Chmod(folder, 0o755))

	s := &site{folder: folder, trust: &tls.Config{RootCAs: x509.NewCertPool(), ServerName: "127.0.0.1"}}
	s.trust.RootCAs.AddCert(writeCertificate(t, folder))
	s.addr, s.release[0] = reservePort(t)
	s.plainAddr, s.release[1] = reservePort(t)
	s.url = "https://" + s.addr + "/archdemon"
	return s
}

func (s *site) startReplicas(t *testing.T, binary string) {
	t.Helper()
	for i := range s.replicas {
		s.replicas[i] = launchtest.Start(t, launch.Config{
			Binary: binary, Secret: "a secret for tests that both of the replicas share", Metrics: true, Args: []string{"-base-url", s.url},
		})
	}
}

// shippedConfig is nginx.conf, with other addresses and paths.
func (s *site) shippedConfig(t *testing.T, one, two string) string {
	t.Helper()
	return replace(t, read(t, "nginx.conf"),
		"one:8080 resolve", one, "two:8080 resolve", two, "resolver 127.0.0.11", "# resolver",
		"listen 443", "listen "+s.addr, "listen 80", "listen "+s.plainAddr,
		"/etc/nginx/tls/", s.folder+"/", "/var/www/acme", s.folder, "/tmp/", s.folder+"/")
}

// manualsConfig is the manual's snippet, in a server block that has only nginx's defaults and TLS.
func (s *site) manualsConfig(t *testing.T, server, _ string) string {
	t.Helper()
	_, snippet, _ := strings.Cut(read(t, manual), "```nginx")
	snippet, _, _ = strings.Cut(snippet, "```")
	return replace(t, `pid DIR/nginx.pid; events {} http {
		access_log off; client_body_temp_path DIR/a; proxy_temp_path DIR/b; fastcgi_temp_path DIR/c; scgi_temp_path DIR/d; uwsgi_temp_path DIR/e;
		server { listen ADDR ssl; ssl_certificate DIR/fullchain.pem; ssl_certificate_key DIR/privkey.pem; SNIPPET } }`,
		"DIR", s.folder, "ADDR", s.addr, "SNIPPET", replace(t, snippet, "127.0.0.1:8080", server))
}

func (s *site) startNginx(t *testing.T, nginx, config string) {
	t.Helper()
	path := filepath.Join(s.folder, "nginx.conf")
	check(t, os.WriteFile(path, []byte(config), 0o600))
	var log strings.Builder
	command := launch.Command(t.Context(), nginx, "-e", "stderr", "-c", path, "-g", "daemon off;")
	command.Stderr = &log
	command.Cancel = func() error { return command.Process.Signal(syscall.SIGTERM) } // SIGKILL would leave its workers
	check(t, s.release[0]())
	check(t, s.release[1]())
	check(t, command.Start())
	s.nginx = command.Process
	t.Cleanup(func() {
		if _ = command.Wait(); t.Failed() {
			t.Logf("nginx said:\n%.4000s", &log)
		}
	})
	// A handshake, since the port may still be held by a process that was forked while it was reserved.
	await(t, "nginx to answer", func() bool { return s.shakesHands(t, s.trust) })
}

func (s *site) shakesHands(t *testing.T, trust *tls.Config) bool {
	connection, err := (&tls.Dialer{Config: trust}).DialContext(t.Context(), "tcp", s.addr)
	return err == nil && connection.Close() == nil
}

const manual = "../docs/hosting/self-hosting.md"

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	return string(content)
}

func replace(t *testing.T, text string, replacements ...string) string {
	t.Helper()
	for i := 0; i < len(replacements); i += 2 {
		if !strings.Contains(text, replacements[i]) {
			t.Fatalf("the configuration no longer has %q", replacements[i])
		}
	}
	return strings.NewReplacer(replacements...).Replace(text)
}

// writeCertificate makes one for 127.0.0.1, which signs itself.
func writeCertificate(t *testing.T, folder string) *x509.Certificate {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	check(t, err)
	template := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, Subject: pkix.Name{CommonName: rand.Text()}, NotAfter: time.Now().Add(time.Hour)}
	signed, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	check(t, err)
	packedKey, err := x509.MarshalPKCS8PrivateKey(key)
	check(t, err)
	for name, block := range map[string]*pem.Block{
		"fullchain.pem": {Type: "CERTIFICATE", Bytes: signed},
		"privkey.pem":   {Type: "PRIVATE KEY", Bytes: packedKey},
	} {
		check(t, os.WriteFile(filepath.Join(folder, name), pem.EncodeToMemory(block), 0o600))
	}
	certificate, err := x509.ParseCertificate(signed)
	check(t, err)
	return certificate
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
