package i18n

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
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
	// What stands in double braces is shown as it is, and so is translated.
	message = regexp.MustCompile(`\{\{[^{}]*\}\}`).ReplaceAllString(message, "{{}}")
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

func TestEveryCatalogueIsHeldToItsSource(t *testing.T) {
	paths, _ := filepath.Glob("../../templates/*/en.json")
	for _, path := range paths {
		if test, _ := os.ReadFile(filepath.Join(filepath.Dir(path), "messages_test.go")); !bytes.Contains(test, []byte("i18ntest.Check(t,")) {
			t.Errorf("%s has no messages_test.go beside it that calls i18ntest.Check", path)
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
