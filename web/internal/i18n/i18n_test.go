package i18n

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/game"
)

func load(t *testing.T) Languages {
	t.Helper()
	all, err := Load(os.DirFS("../../templates"))
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func placeholders(message string) []string {
	return slices.Sorted(slices.Values(regexp.MustCompile(`\{[^}]*\}?`).FindAllString(message, -1)))
}

func TestCataloguesMatch(t *testing.T) {
	all := load(t)
	for _, a := range all {
		for _, b := range all {
			for key, message := range a.messages {
				if other := b.messages[key]; strings.TrimSpace(other) == "" || !slices.Equal(placeholders(message), placeholders(other)) {
					t.Errorf("%s is %q in %s, but %q in %s", key, message, a.Code, other, b.Code)
				}
			}
		}
	}
}

func TestNoKeyIsInTwoFiles(t *testing.T) {
	for _, l := range load(t) {
		paths, _ := filepath.Glob("../../templates/*/" + l.Code + ".json")
		total := 0
		for _, path := range paths {
			var messages map[string]string
			data, _ := os.ReadFile(path)
			if err := json.Unmarshal(data, &messages); err != nil {
				t.Fatal(err)
			}
			total += len(messages)
		}
		if total != len(l.messages) {
			t.Errorf("%s: its files have %d messages, but %d different keys", l.Code, total, len(l.messages))
		}
	}
}

// keysInSource finds the literals in package web that look like keys. One that
// ends in a dot is the start of keys that are put together at run time.
func keysInSource(t *testing.T) (literals []string) {
	t.Helper()
	source, literal := os.DirFS("../.."), regexp.MustCompile(`"([a-z]+\.[a-z_.]*)"`)
	fileName := regexp.MustCompile(`\.(svg|txt|md|csv|tsv|db|ini|test)$`)
	err := fs.WalkDir(source, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		data, err := fs.ReadFile(source, path)
		for _, match := range literal.FindAllSubmatch(data, -1) {
			if !fileName.Match(match[1]) {
				literals = append(literals, string(match[1]))
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return literals
}

func TestSourceAndCatalogueUseTheSameKeys(t *testing.T) {
	messages := load(t)[0].messages
	unused := maps.Clone(messages)
	for _, key := range keysInSource(t) {
		if strings.HasSuffix(key, ".") {
			maps.DeleteFunc(unused, func(name, _ string) bool { return strings.HasPrefix(name, key) })
		} else if messages[key] == "" {
			t.Errorf("the source uses %s, which has no message", key)
		}
		delete(unused, key)
	}
	for key := range unused {
		t.Errorf("nothing uses %s", key)
	}
}

func TestEveryRivalHasHerLines(t *testing.T) {
	messages := load(t)[0].messages
	for _, id := range game.Cast() {
		for _, line := range []string{"", ".role", ".safe", ".won", ".caught"} {
			if messages["cast."+id+line] == "" {
				t.Errorf("cast.%s%s is missing", id, line)
			}
		}
	}
}

func TestNegotiate(t *testing.T) {
	all := load(t)
	for header, want := range map[string]string{
		"":                        "en",
		"zh":                      "zh",
		"ZH-tw":                   "zh",
		"en-US,zh;q=0.9":          "en",
		"fr-FR,zh;q=0.8,en;q=0.5": "zh",
		"en;q=0.2, zh-Hans-CN":    "zh",
		"zh-CN;q=0,en;q=0.1":      "en",
		"de,*;q=0.5":              "en",
		";;;":                     "en",
	} {
		if got := all.Negotiate(header).Code; got != want {
			t.Errorf("%q: got %s, want %s", header, got, want)
		}
	}
}

func TestT(t *testing.T) {
	l := &Language{messages: map[string]string{"both": "{part} of {whole}!", "braces": "{{part}}"}}
	for got, want := range map[string]string{
		l.T("both", "whole", 2, "part", "b"):              "b of 2!",
		l.T("both", "whole", "{part}", "part", "{whole}"): "{whole} of {part}!",
		l.T("both", "whole", M("braces"), "part", 1):      "1 of {part}!",
		l.T("both", "whole", "a"):                         "[[both]] of a!",
		l.T("neither"):                                    "[[neither]]",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
