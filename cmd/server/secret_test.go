package main

import (
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
)

func loadFile(path string) ([]string, error) {
	return loadSecrets(settings{secretFile: path}, slog.New(slog.DiscardHandler))
}

func writeFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "secret")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestReplicasThatStartTogetherShareOnePrivateSecret(t *testing.T) {
	path := filepath.Join(t.TempDir(), "secret")
	secrets := make([]string, 8)
	var replicas sync.WaitGroup
	for i := range secrets {
		replicas.Go(func() {
			loaded, err := loadFile(path)
			if err != nil {
				t.Error(err)
			}
			secrets[i] = strings.Join(loaded, ",")
		})
	}
	replicas.Wait()
	if different := slices.Compact(secrets); len(different) != 1 {
		t.Errorf("got %d secrets", len(different))
	}
	files, _ := filepath.Glob(path + "*")
	if info, err := os.Stat(path); err != nil || len(files) != 1 || runtime.GOOS != "windows" && info.Mode() != 0o600 {
		t.Errorf("got %v, %v among %v", info, err, files)
	}
}

func TestAnUnwritableSecretFileWarnsAndRuns(t *testing.T) {
	for _, path := range []string{filepath.Join(writeFile(t, ""), "below-a-file"), ""} {
		server := start(t, nil, "-secret-file", path)
		server.waitForLog("WARN.*will not outlive a restart")
		if status, _ := server.post("new", ""); status != 200 {
			t.Errorf("%q: status %d", path, status)
		}
	}
}

func TestSecretFilesReadTheSameHoweverTheyWereSaved(t *testing.T) {
	older := strings.ToUpper(testSecret)
	utf16 := "\xff\xfe" + strings.Join(strings.Split(testSecret+"\r\n"+older+"\r\n", ""), "\x00") + "\x00"
	for name, content := range map[string]string{
		"commas":  testSecret + ", " + older,
		"lines":   testSecret + "\n\n" + older + "\n",
		"Notepad": "\uFEFF" + testSecret + " \r\n" + older + "\r\n",
		"UTF-16":  utf16,
	} {
		if got, err := loadFile(writeFile(t, content)); err != nil || !slices.Equal(got, []string{testSecret, older}) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestAFaultySecretFileStopsStartUp(t *testing.T) {
	for path, says := range map[string]string{
		writeFile(t, "\n"):                                         "holds no secret",
		writeFile(t, "short"):                                      "needs 32",
		writeFile(t, ""):                                           "is empty, as a power cut can leave",
		writeFile(t, strings.Repeat("\x00", 64)):                   "zero bytes, as a power cut can leave",
		writeFile(t, testSecret[:4]+strings.Repeat("\x00", 49)):    "zero bytes",
		writeFile(t, testSecret+"\n"+strings.Repeat("\x00", 4000)): "zero bytes",
		writeFile(t, strings.Repeat("\xff", 64)):                   "0xFF bytes",
		writeFile(t, strings.Repeat("x", maxSecretFileBytes+1)):    "at most 64 KB",
		t.TempDir(): "must be a text file",
	} {
		if _, err := loadFile(path); err == nil || !strings.Contains(err.Error(), says) || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v, want the path and %q", err, says)
		}
	}
}

func TestASecretFileOfRandomBytesIsASecret(t *testing.T) {
	secret := "\x01\x00\xff\x9c" + testSecret + "\x00\x00\xfe"
	if got, err := loadFile(writeFile(t, secret)); err != nil || !slices.Equal(got, []string{secret}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func FuzzParseSecrets(f *testing.F) {
	f.Add(testSecret + ",\r\n" + testSecret)
	f.Fuzz(func(t *testing.T, text string) {
		secrets, err := parseSecrets("fuzz", text)
		if err != nil {
			return
		}
		if again, err := parseSecrets("fuzz", strings.Join(secrets, ",")); err != nil || !slices.Equal(again, secrets) {
			t.Errorf("%q reads as %q, and then as %q, %v", text, secrets, again, err)
		}
	})
}
