// Package launchtest gives tests the real server, as a process.
package launchtest

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/internal/launch"
)

// Build compiles cmd/server, and returns the binary's path.
func Build(t *testing.T) string {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out the tests that build a server")
	}
	if runtime.GOOS != "linux" {
		t.Skip("this test needs Linux's signals and /proc")
	}
	root, err := exec.CommandContext(t.Context(), "go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		t.Fatal(err)
	}
	binary := filepath.Join(t.TempDir(), "archdemon")
	build := exec.CommandContext(t.Context(), "go", "build", "-ldflags=-s -w", "-o", binary, "./cmd/server")
	build.Dir = strings.TrimSpace(string(root))
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	// "go test" reuses a result unless something that the test itself read has changed.
	for _, source := range []string{"cmd", "data", "game", "internal", "tools", "web"} {
		_ = filepath.WalkDir(filepath.Join(build.Dir, source), func(string, fs.DirEntry, error) error { return nil })
	}
	return binary
}

// Start runs a server until the test ends.
func Start(t *testing.T, config launch.Config) *launch.Server {
	t.Helper()
	server, err := launch.Start(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Kill)
	return server
}

// Need finds a program from Debian's packages. Only CI must have it.
func Need(t *testing.T, program string) string {
	t.Helper()
	for _, name := range []string{program, "/usr/sbin/" + program} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal(program, "is not installed")
	}
	t.Skip(program, "is not installed")
	return ""
}
