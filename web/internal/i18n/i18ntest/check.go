// Package i18ntest holds each message catalogue to the code that uses it.
package i18ntest

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// Families lists, for each key that the source puts together, all that can stand for its star.
// Take the values from the code where it has them, so that a new one fails for want of a message.
type Families map[string][]string

// Check compares the catalogue in the test's folder, web/templates/NAME, with the source. Each key
// that the feature asks for must exist and get its arguments, and each message must be asked for.
func Check(t *testing.T, families Families) {
	t.Helper()
	folder, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	name := filepath.Base(folder)
	own, inReach := catalogues(t, name)
	unused, unusedFamilies := maps.Clone(own), maps.Clone(families)
	for _, u := range findUses(t) {
		delete(unused, u.key)
		if u.owner != name {
			continue
		}
		keys := []string{u.key}
		if strings.Contains(u.key, "*") {
			if keys = expand(u.key, families[u.key]); keys == nil {
				t.Errorf("%s: the test's Families lack %q", u.place, u.key)
			}
			delete(unusedFamilies, u.key)
		}
		for _, key := range keys {
			delete(unused, key)
			if fault := u.faultWith(key, inReach[key]); fault != "" {
				t.Errorf("%s: %s %s", u.place, key, fault)
			}
		}
	}
	for key := range unused {
		t.Errorf("nothing uses the message %s", key)
	}
	for pattern := range unusedFamilies {
		t.Errorf("nothing uses the family %s", pattern)
	}
}

func expand(pattern string, values []string) (keys []string) {
	for _, value := range values {
		keys = append(keys, strings.Replace(pattern, "*", value, 1))
	}
	return keys
}

// faultWith lets one of a family ignore an argument that another needs.
func (u use) faultWith(key, message string) string {
	if message == "" {
		return "has no message in this feature's catalogue, nor in a shared one"
	}
	var wanted []string
	for _, match := range regexp.MustCompile(`\{(\{?\w+)\}`).FindAllStringSubmatch(message, -1) {
		if name := match[1]; name[0] != '{' {
			wanted = append(wanted, name)
		}
	}
	isMissing := func(from []string) func(string) bool {
		return func(name string) bool { return !slices.Contains(from, name) }
	}
	if slices.ContainsFunc(wanted, isMissing(u.arguments)) || key == u.key && slices.ContainsFunc(u.arguments, isMissing(wanted)) {
		return fmt.Sprintf("takes %q, but is given %q", wanted, u.arguments)
	}
	return ""
}

// catalogues reads English, since package i18n tests that the other languages match it.
func catalogues(t *testing.T, name string) (own, inReach map[string]string) {
	t.Helper()
	read := func(folder string, into *map[string]string) {
		data, err := os.ReadFile(filepath.Join(web, "templates", folder, "en.json"))
		if err == nil {
			err = json.Unmarshal(data, into)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	read(name, &own)
	paths, _ := filepath.Glob(web + "/templates/*/en.json")
	for _, path := range paths {
		if folder := filepath.Base(filepath.Dir(path)); folder == name || !exists(web+"/internal/feature/"+folder) {
			read(folder, &inReach)
		}
	}
	return own, inReach
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
