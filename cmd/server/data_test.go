package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func dataFolder(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestCheckAndStartUpNameEachFaultsFileAndLine(t *testing.T) {
	folder := dataFolder(t, map[string]string{
		"names/mine/last.txt":           "name,weight\nAsh,2\nElm,lots",
		"scenarios/mine/settings.txt":   "A mill.\nA cave of {beast}.",
		"scenarios/mine/objectives.txt": "Caf\xe9",
	})
	var out bytes.Buffer
	checkErr := run(t.Context(), []string{"check", folder}, env{}.get, &out)
	startErr := run(t.Context(), []string{"-addr", "127.0.0.1:0", "-data", folder}, env{"ARCHDEMON_SECRET": testSecret}.get, new(bytes.Buffer))
	if checkErr == nil || startErr == nil {
		t.Fatalf("check gave %v, and start-up %v", checkErr, startErr)
	}
	for _, want := range []string{"names/mine/last.txt:3: The weight “lots”", "scenarios/mine/settings.txt:2: "} {
		if !strings.Contains(out.String(), want) || !strings.Contains(startErr.Error(), want) {
			t.Errorf("%q is not in both:\n%s\n%v", want, &out, startErr)
		}
	}
	if want := "note: scenarios/mine/objectives.txt: This is not UTF-8"; !strings.Contains(out.String(), want) {
		t.Errorf("%q is not in:\n%s", want, &out)
	}
}

func TestCheckSeesWhatWouldBeLeftUnread(t *testing.T) {
	folder := dataFolder(t, map[string]string{"data/names/mine/last.txt": "Ash", "names/english/last.txt": "Elm"})
	var out bytes.Buffer
	if err := run(t.Context(), []string{"check", folder}, env{}.get, &out); err != nil || !strings.Contains(out.String(), "note: data: Nothing reads") {
		t.Errorf("a folder one level too deep: got %v and:\n%s", err, &out)
	}
	if err := os.Symlink("gone.txt", filepath.Join(folder, "names/english/male.txt")); err != nil {
		t.Skip(err)
	}
	if err := run(t.Context(), []string{"check", folder}, env{}.get, &out); err == nil || !strings.Contains(out.String(), "male.txt: This symbolic link") {
		t.Errorf("a broken link: got %v and:\n%s", err, &out)
	}
}

func TestCheckPassesTheShippedData(t *testing.T) {
	var out bytes.Buffer
	if err := run(t.Context(), []string{"check", "../../data"}, env{}.get, &out); err != nil || out.String() != "../../data has no faults\n" {
		t.Errorf("got %v and:\n%s", err, &out)
	}
}

func TestCheckNeedsOneFolder(t *testing.T) {
	for says, args := range map[string][]string{"one folder": {"check"}, "no such file": {"check", "nowhere"}, "not a directory": {"check", "main.go"}} {
		if err := run(t.Context(), args, env{}.get, new(bytes.Buffer)); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%v: got %v, want %q", args, err, says)
		}
	}
}
