package httpx

import (
	"errors"
	"net/http"
	"strings"
	"testing"
)

func FuzzParseBaseURL(f *testing.F) {
	f.Add("https://Example.com:443/a//b/")
	f.Add("http://[::1]:8080")
	f.Fuzz(func(t *testing.T, text string) {
		base, err := parseBaseURL(text)
		if err == nil {
			err = (&http.Cookie{Name: "game", Path: base.path}).Valid()
			if strings.HasSuffix(base.path, "/") || strings.Contains(base.path, "//") {
				err = errors.New("stray slash")
			}
			if err != nil {
				t.Errorf("%q gives the path %q: %v", text, base.path, err)
			}
		}
	})
}
