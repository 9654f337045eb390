package webtest

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"time"
)

// Equal reports a difference, and lets the test go on.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// Contains is Equal for part of a text.
func Contains(t testing.TB, what, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%s: got %q, want it to contain %q", what, got, want)
	}
}

// WantFields compares the members that a JSON object names, and ignores the rest.
func WantFields(t *testing.T, got map[string]any, want string) {
	t.Helper()
	var fields map[string]any
	if err := json.Unmarshal([]byte(want), &fields); err != nil {
		t.Fatal(err)
	}
	for name, value := range fields {
		if field, present := got[name]; !present || !reflect.DeepEqual(field, value) {
			t.Errorf("%s: got %#v (present: %v), want %#v", name, field, present, value)
		}
	}
}

// Eventually waits for what another goroutine does.
func Eventually(t testing.TB, what string, isTrue func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !isTrue(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("it never came about that %s", what)
		}
	}
}
