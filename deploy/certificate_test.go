package deploy_test

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net/http"
	"os"
	"path/filepath"

	"github.com/archdemon/archdemon/internal/launch"
)

func aChallengeIsServed(b *browser) {
	const path = "/.well-known/acme-challenge/"
	check(b.T, os.MkdirAll(b.folder+path, 0o755))
	check(b.T, os.WriteFile(b.folder+path+"token", []byte("token.thumbprint"), 0o644))
	if got := b.get("http://"+b.plainAddr+path+"token", http.StatusOK).body; got != "token.thumbprint" {
		b.Errorf("got %q", got)
	}
	b.get("http://"+b.plainAddr+path+"other", http.StatusNotFound)
}

func aRenewedCertificateIsUsed(b *browser) {
	// certbot's live folder holds links into its archive.
	archive, live, deploy := b.TempDir(), b.TempDir(), b.TempDir()
	trust := &tls.Config{RootCAs: x509.NewCertPool(), ServerName: "127.0.0.1"}
	trust.RootCAs.AddCert(writeCertificate(b.T, archive))
	for _, name := range []string{"fullchain.pem", "privkey.pem"} {
		check(b.T, os.Symlink(filepath.Join(archive, name), filepath.Join(live, name)))
	}
	for name, content := range map[string]string{
		"install-certificate": read(b.T, "install-certificate"),
		".env":                "DOMAIN=example.com\nCERTIFICATES=" + b.folder + "\n",
		// This stands in for Docker, and does what the command would do in the container.
		"docker": fmt.Sprintf("#!/bin/sh\n[ \"$*\" = 'compose exec -T nginx nginx -s reload' ] && kill -HUP %d\n", b.nginx.Pid),
	} {
		check(b.T, os.WriteFile(filepath.Join(deploy, name), []byte(content), 0o700))
	}
	if b.shakesHands(b.T, trust) {
		b.Fatal("nginx has the new certificate before the renewal")
	}

	hook := launch.Command(b.Context(), "sh", filepath.Join(deploy, "install-certificate"))
	hook.Env = append(os.Environ(), "RENEWED_LINEAGE="+live, "PATH="+deploy+":"+os.Getenv("PATH"))
	if output, err := hook.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	await(b.T, "the new certificate", func() bool { return b.shakesHands(b.T, trust) })
}
