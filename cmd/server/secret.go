package main

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/archdemon/archdemon/web"
)

const maxSecretFileBytes = 64 << 10

// loadSecrets returns the secrets, newest first.
func loadSecrets(s settings, log *slog.Logger) ([]string, error) {
	if s.secrets != "" {
		return parseSecrets("ARCHDEMON_SECRET", s.secrets)
	}
	if _, err := os.Stat(s.secretFile); err != nil {
		secret := rand.Text() + rand.Text()
		if err := createSecretFile(s.secretFile, secret); err != nil && !errors.Is(err, fs.ErrExist) {
			log.Warn("cannot save a secret, so games will not outlive a restart; set ARCHDEMON_SECRET or -secret-file", "error", err)
			return []string{secret}, nil
		}
	}
	text, err := readSecretFile(s.secretFile)
	if err != nil {
		return nil, fmt.Errorf("-secret-file: %w", err)
	}
	return parseSecrets(s.secretFile, text)
}

// createSecretFile makes the file appear whole, even after a power cut, and never replaces one. So
// replicas that start together on one volume all end up with the same secret.
func createSecretFile(path, secret string) error {
	if path == "" {
		return errors.New("this user has no config folder")
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft := path + "." + rand.Text()
	defer func() { _ = os.Remove(draft) }()
	if err := writeToDisk(draft, secret+"\n"); err != nil {
		return err
	}
	// The file's name, and its folder's, may be new.
	defer syncFolder(filepath.Dir(filepath.Dir(path)))
	defer syncFolder(filepath.Dir(path))
	err := os.Link(draft, path)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return os.Rename(draft, path) // FAT and some shared folders have no hard links
	}
	return err
}

func writeToDisk(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Sync(), file.Close())
}

// syncFolder does what it can. Windows and some shared folders cannot sync a folder.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

func readSecretFile(path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	if !info.Mode().IsRegular() || info.Size() > maxSecretFileBytes {
		return "", fmt.Errorf("%s must be a text file of at most %d KB", path, maxSecretFileBytes>>10)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	if damage := findDamage(data); damage != "" {
		return "", fmt.Errorf("%s %s, as a power cut can leave. Restore it, or delete it for a new secret, which ends the games in progress", path, damage)
	}
	// Windows tools add a byte-order mark or save UTF-16. It is still the same secret.
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(data), err
}

// findDamage knows what a disk gives for blocks that were never written. Anyone could guess such a secret.
func findDamage(data []byte) string {
	const run = 8 // too long to come by chance in a file of random bytes
	switch {
	case len(data) == 0:
		return "is empty"
	case bytes.Contains(data, make([]byte, run)):
		return "holds a run of zero bytes"
	case bytes.Contains(data, bytes.Repeat([]byte{0xff}, run)):
		return "holds a run of 0xFF bytes"
	default:
		return ""
	}
}

// parseSecrets splits at commas and line ends. Its errors name the source, and
// never quote a secret.
func parseSecrets(source, text string) (secrets []string, err error) {
	for secret := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == '\n' || r == '\r' }) {
		if secret = strings.TrimSpace(secret); secret == "" {
			continue
		}
		secrets = append(secrets, secret)
		if length := utf8.RuneCountInString(secret); length < web.MinSecretLength {
			return nil, fmt.Errorf("%s: secret %d has %d characters, and needs %d or more", source, len(secrets), length, web.MinSecretLength)
		}
	}
	if len(secrets) == 0 {
		return nil, fmt.Errorf("%s holds no secret", source)
	}
	return secrets, nil
}
