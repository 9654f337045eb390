package booth

import (
	"net/url"
	"testing"
)

func TestPhoneOrigin(t *testing.T) {
	own := &url.URL{Scheme: "http", Host: "localhost:8080"}
	for typed, want := range map[string]string{
		"192.0.2.7":                   "http://192.0.2.7:8080",
		"192。0。2。7：9000":              "http://192.0.2.7:9000",
		"HTTPS://Booth.example/table": "https://booth.example",
		"laptop.local":                "http://laptop.local:8080",
		"[2001:db8::1]":               "http://[2001:db8::1]:8080",
	} {
		if got, _ := phoneOrigin(typed, own); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
	for _, typed := range []string{"", "LOCALHOST.", "a.localhost", "127.0.0.2", "127.1", "2130706433", "0.0.0.0", "[::1]", "[::ffff:127.0.0.1]", "192.0.2", "192.0.2.7:99999", "a b", "ftp://a", "me@a"} {
		if got, ok := phoneOrigin(typed, own); ok {
			t.Errorf("%q was taken as %s", typed, got)
		}
	}
}

func FuzzPhoneOrigin(f *testing.F) {
	f.Add("http://192.0.2.7:8080/x")
	f.Fuzz(func(t *testing.T, typed string) {
		origin, ok := phoneOrigin(typed, &url.URL{Scheme: "http", Host: "localhost:8080"})
		if u, err := url.Parse(origin); ok && (err != nil || u.Path != "" || !reachesPhones(u.Hostname())) {
			t.Fatalf("%q was taken as %q", typed, origin)
		}
	})
}
