package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func mustRun(t *testing.T, args ...string) string {
	t.Helper()
	var out bytes.Buffer
	if err := run(t.Context(), args, env{}.get, &out); err != nil {
		t.Fatalf("%v: %v\n%s", args, err, &out)
	}
	return out.String()
}

func TestInitWritesAFolderThatChangesNothingYet(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new", "our stand")
	if out := mustRun(t, "init", folder); !strings.Contains(out, `archdemon booth -data "`+folder+`"`) {
		t.Errorf("got:\n%s", out)
	}
	if out := mustRun(t, "check", folder); out != folder+" has no faults\n" {
		t.Errorf("got:\n%s", out)
	}
	with, without := startOn(t, desktop{}, "-data", folder), startOn(t, desktop{})
	if with.page("/game/rules") != without.page("/game/rules") {
		t.Error("the starter changes a page")
	}
}

func TestEachSampleOfTheStarterWorks(t *testing.T) {
	settings, _ := starter.ReadFile("starter/event/event.txt")
	readme, _ := starter.ReadFile("starter/README.md")
	files := map[string]string{"event/event.txt": regexp.MustCompile(`(?m)^# ([a-z][a-z .]*: )`).ReplaceAllString(string(settings), "$1")}
	for _, sample := range strings.Split(string(readme), "\n## ")[1:] {
		name, text, _ := strings.Cut(sample, "\n\n```\n")
		files[name] = strings.TrimSuffix(text, "```\n")
	}
	folder := dataFolder(t, files)
	if out := mustRun(t, "check", folder); out != folder+" has no faults\n" {
		t.Errorf("got:\n%s", out)
	}
	r := startOn(t, desktop{}, "-data", folder)
	for path, want := range map[string]string{
		"/?lang=zh": "你的工作室", "/names?set=harbour&count=20": "Saltmarsh", "/scenario": "harbour", "/story": "The last ferry", "/character?seed=a": "Boathook",
	} {
		if !strings.Contains(r.page(path), want) {
			t.Errorf("%s lacks %q", path, want)
		}
	}
}

func TestInitOverwritesNothing(t *testing.T) {
	folder := dataFolder(t, map[string]string{"event/event.txt": "name: Ours"})
	out := mustRun(t, "init", folder)
	kept, _ := os.ReadFile(filepath.Join(folder, "event", "event.txt"))
	if string(kept) != "name: Ours" || strings.Count(out, "Kept") != 1 || strings.Count(out, "Wrote") != 1 {
		t.Errorf("event.txt holds %q after:\n%s", kept, out)
	}
}

func TestInitNeedsOneFolder(t *testing.T) {
	for _, args := range [][]string{{"init"}, {"init", "-help"}, {"init", "a", "b"}, {"init", "main.go"}} {
		if err := run(t.Context(), args, env{}.get, new(bytes.Buffer)); err == nil || !strings.Contains(err.Error(), "folder") {
			t.Errorf("%v: got %v", args, err)
		}
	}
}
