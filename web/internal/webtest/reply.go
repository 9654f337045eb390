package webtest

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// Reply is an answer, read whole.
type Reply struct {
	T      testing.TB
	Status int
	Header http.Header
	URL    *url.URL
	Body   string
	Page   *goquery.Document
}

// Find fails the test if nothing matches.
func (r Reply) Find(selector string) *goquery.Selection {
	r.T.Helper()
	found := r.Page.Find(selector)
	if found.Length() == 0 {
		r.T.Fatalf("%s (%d) has no %s:\n%s", r.URL, r.Status, selector, r.Body)
	}
	return found
}

// Text is the text of each match, joined by " | ".
func (r Reply) Text(selector string) string {
	r.T.Helper()
	return strings.Join(r.Find(selector).Map(func(_ int, s *goquery.Selection) string {
		return strings.Join(strings.Fields(s.Text()), " ")
	}), " | ")
}

// Attr is an attribute of each match, joined by spaces.
func (r Reply) Attr(selector, name string) string {
	r.T.Helper()
	return strings.Join(r.Find(selector).Map(func(_ int, s *goquery.Selection) string { return s.AttrOr(name, "") }), " ")
}

// WantStatus stops the test at any other status.
func (r Reply) WantStatus(want int) Reply {
	r.T.Helper()
	if r.Status != want {
		r.T.Fatalf("%s: status %d, want %d:\n%s", r.URL, r.Status, want, r.Body)
	}
	return r
}

// WantText compares Text.
func (r Reply) WantText(selector, want string) Reply {
	r.T.Helper()
	Equal(r.T, selector, r.Text(selector), want)
	return r
}

// JSON reads the body as one object.
func (r Reply) JSON() map[string]any {
	r.T.Helper()
	var object map[string]any
	if err := json.Unmarshal([]byte(r.Body), &object); err != nil {
		r.T.Fatalf("%s: %v in %s", r.URL, err, r.Body)
	}
	return object
}
