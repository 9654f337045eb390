package web

import (
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"github.com/archdemon/archdemon/game"
)

const (
	testSecret  = "a secret for tests, of 32 characters or more"
	otherSecret = "another secret, just as long as the first one"

	// Test servers deal the zero seed first. Its deck is 3 4 3 3 A 4 3 3 4 4 3 A, and
	// if the player stays, Kit leaves after card 2, Zia after 3 and Juno after 6.
	zeroSeed       = "00000000000000000000000000000000"
	zeroCommitment = "374708fff7719dd5979ec875d56cd2286f6d3cf7ec317a3b25632aab28ec37bb"
)

var messageKey = regexp.MustCompile(`^[a-z]+\.[\w.-]*\]\]`)

// site is the real router, with a clock and seeds that the test controls.
type site struct {
	*httptest.Server
	server  *server
	elapsed atomic.Int64
	dealt   atomic.Int32
}

func newSite(t testing.TB, config Config) *site {
	t.Helper()
	if config.Secrets == nil {
		config.Secrets = []string{testSecret}
	}
	if config.Logger == nil {
		config.Logger = slog.New(slog.NewTextHandler(t.Output(), nil))
	}
	inner, err := newServer(config)
	if err != nil {
		t.Fatal(err)
	}
	s := &site{server: inner}
	inner.Now = func() time.Time { return time.Unix(1_800_000_000, s.elapsed.Load()) }
	inner.NewSeed = func() game.Seed { return game.Seed{byte(s.dealt.Add(1) - 1)} }
	s.Server = httptest.NewServer(inner.Server)
	t.Cleanup(s.Close)
	return s
}

func (s *site) wait(d time.Duration) { s.elapsed.Add(int64(d)) }

// visitor is a browser without scripts: it keeps cookies and follows redirects.
type visitor struct {
	t      testing.TB
	url    string
	client *http.Client
}

func (s *site) visit(t testing.TB) *visitor {
	t.Helper()
	jar, err := cookiejar.New(nil)
	if err != nil {
		t.Fatal(err)
	}
	return &visitor{t: t, url: s.URL, client: &http.Client{Jar: jar, Transport: s.Client().Transport}}
}

// at is the same visitor, sent to another replica.
func (v *visitor) at(s *site) *visitor {
	return &visitor{t: v.t, url: s.URL, client: v.client}
}

type reply struct {
	t      testing.TB
	status int
	header http.Header
	url    *url.URL
	body   string
	page   *goquery.Document
}

// send makes a request. Headers come in pairs of name and value.
func (v *visitor) send(method, path string, body io.Reader, headers ...string) reply {
	v.t.Helper()
	request, err := http.NewRequestWithContext(v.t.Context(), method, v.url+path, body)
	if err != nil {
		v.t.Fatal(err)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := v.client.Do(request)
	if err != nil {
		v.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		v.t.Fatal(err)
	}
	r := reply{t: v.t, status: response.StatusCode, header: response.Header, url: response.Request.URL, body: string(data)}
	if r.page, err = goquery.NewDocumentFromReader(strings.NewReader(r.body)); err != nil {
		v.t.Fatal(err)
	}
	if _, key, missing := strings.Cut(r.body, "[["); missing && r.header.Get("Content-Encoding") == "" && messageKey.MatchString(key) {
		v.t.Errorf("%s %s lacks a message or its argument: %.40s", method, path, key)
	}
	return r
}

func (v *visitor) get(path string, headers ...string) reply {
	v.t.Helper()
	return v.send(http.MethodGet, path, nil, headers...)
}

func (v *visitor) post(path, form string, headers ...string) reply {
	v.t.Helper()
	headers = append([]string{"Content-Type", "application/x-www-form-urlencoded"}, headers...)
	return v.send(http.MethodPost, path, strings.NewReader(form), headers...)
}

func (v *visitor) postJSON(path, body string) reply {
	v.t.Helper()
	return v.post(path, body, "Content-Type", "application/json")
}

// press submits the form around a button on a page, with what that form holds.
func (v *visitor) press(on reply, button string, headers ...string) reply {
	v.t.Helper()
	pressed := on.find(button)
	form, values := pressed.Closest("form"), url.Values{}
	for _, field := range form.Find("input[type=hidden], input[checked]").AddSelection(pressed).Filter("[name]").EachIter() {
		values.Set(field.AttrOr("name", ""), field.AttrOr("value", ""))
	}
	return v.post(form.AttrOr("action", ""), values.Encode(), headers...)
}

// stayUntil presses Stay until the given round, or the end of the game.
func (v *visitor) stayUntil(on reply, round int, headers ...string) reply {
	v.t.Helper()
	for range round - on.page.Find(".drawn li").Length() {
		if on.page.Find("#stay").Length() > 0 {
			on = v.press(on, "#stay", headers...)
		}
	}
	return on
}

func (v *visitor) gameURL() *url.URL {
	u, _ := url.Parse(v.url + "/game")
	return u
}

func (v *visitor) gameCookie() string {
	for _, cookie := range v.client.Jar.Cookies(v.gameURL()) {
		if cookie.Name == "game" {
			return cookie.Value
		}
	}
	return ""
}

func (v *visitor) setGameCookie(value string) {
	v.client.Jar.SetCookies(v.gameURL(), []*http.Cookie{{Name: "game", Value: value, Path: "/game"}})
}

func (r reply) find(selector string) *goquery.Selection {
	r.t.Helper()
	found := r.page.Find(selector)
	if found.Length() == 0 {
		r.t.Fatalf("%s (%d) has no %s:\n%s", r.url, r.status, selector, r.body)
	}
	return found
}

// text is the text of each match, joined by " | ".
func (r reply) text(selector string) string {
	r.t.Helper()
	return strings.Join(r.find(selector).Map(func(_ int, s *goquery.Selection) string {
		return strings.Join(strings.Fields(s.Text()), " ")
	}), " | ")
}

func (r reply) attr(selector, name string) string {
	r.t.Helper()
	return strings.Join(r.find(selector).Map(func(_ int, s *goquery.Selection) string { return s.AttrOr(name, "") }), " ")
}

func (r reply) wantStatus(want int) reply {
	r.t.Helper()
	if r.status != want {
		r.t.Fatalf("%s: status %d, want %d:\n%s", r.url, r.status, want, r.body)
	}
	return r
}

func (r reply) wantText(selector, want string) reply {
	r.t.Helper()
	equal(r.t, selector, r.text(selector), want)
	return r
}

func (r reply) wantRound(want string) reply {
	r.t.Helper()
	equal(r.t, "round", r.wantStatus(http.StatusOK).attr("#game", "data-round"), want)
	return r
}

func (r reply) json() map[string]any {
	r.t.Helper()
	var object map[string]any
	if err := json.Unmarshal([]byte(r.body), &object); err != nil {
		r.t.Fatalf("%s: %v in %s", r.url, err, r.body)
	}
	return object
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func contains(t testing.TB, what, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%s: got %q, want it to contain %q", what, got, want)
	}
}
