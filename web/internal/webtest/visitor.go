package webtest

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

var messageKey = regexp.MustCompile(`^[a-z]+\.[\w.-]*\]\]`)

// Visitor is a browser without scripts: it keeps cookies and follows redirects.
type Visitor struct {
	T      testing.TB
	URL    string
	Client *http.Client

	isLoose bool
}

// Visit starts a visitor who has no cookies.
func (s *Site) Visit(t testing.TB) *Visitor {
	t.Helper()
	jar, err := cookiejar.New(nil)
	if err != nil {
		t.Fatal(err)
	}
	return &Visitor{T: t, URL: s.URL, Client: &http.Client{Jar: jar, Transport: s.Client().Transport}}
}

// At is the same visitor, sent to another replica.
func (v *Visitor) At(s *Site) *Visitor {
	return &Visitor{T: v.T, URL: s.URL, Client: v.Client}
}

// Loosely is the same visitor, who may write to the API as people do, and not only as the OpenAPI document says.
func (v *Visitor) Loosely() *Visitor {
	return &Visitor{T: v.T, URL: v.URL, Client: v.Client, isLoose: true}
}

// Send makes a request. Headers come in pairs of name and value.
func (v *Visitor) Send(method, path string, body io.Reader, headers ...string) Reply {
	v.T.Helper()
	request, err := http.NewRequestWithContext(v.T.Context(), method, v.URL+path, body)
	if err != nil {
		v.T.Fatal(err)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := v.Client.Do(request)
	if err != nil {
		v.T.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		v.T.Fatal(err)
	}
	r := Reply{T: v.T, Status: response.StatusCode, Header: response.Header, URL: response.Request.URL, Body: string(data)}
	if r.Page, err = goquery.NewDocumentFromReader(strings.NewReader(r.Body)); err != nil {
		v.T.Fatal(err)
	}
	if _, key, missing := strings.Cut(r.Body, "[["); missing && r.Header.Get("Content-Encoding") == "" && messageKey.MatchString(key) {
		v.T.Errorf("%s %s lacks a message or its argument: %.40s", method, path, key)
	}
	r.checkContract(request, v.isLoose)
	return r
}

// Get is Send for a link.
func (v *Visitor) Get(path string, headers ...string) Reply {
	v.T.Helper()
	return v.Send(http.MethodGet, path, nil, headers...)
}

// Post is Send for a URL-encoded form.
func (v *Visitor) Post(path, form string, headers ...string) Reply {
	v.T.Helper()
	headers = append([]string{"Content-Type", "application/x-www-form-urlencoded"}, headers...)
	return v.Send(http.MethodPost, path, strings.NewReader(form), headers...)
}

// PostJSON is Send for a JSON body.
func (v *Visitor) PostJSON(path, body string) Reply {
	v.T.Helper()
	return v.Post(path, body, "Content-Type", "application/json")
}

// Press submits a button's form, with its hidden and its ticked fields.
func (v *Visitor) Press(on Reply, button string, headers ...string) Reply {
	v.T.Helper()
	pressed := on.Find(button)
	form, values := pressed.Closest("form"), url.Values{}
	if id, named := pressed.Attr("form"); named {
		form = on.Find("#" + id)
	}
	fields := form.Find("input").Not("[form]").AddSelection(on.Page.Find(`input[form="` + form.AttrOr("id", "-") + `"]`))
	for _, field := range fields.Filter("[type=hidden], [checked]").AddSelection(pressed).Filter("[name]").EachIter() {
		values.Set(field.AttrOr("name", ""), field.AttrOr("value", ""))
	}
	return v.Post(pressed.AttrOr("formaction", form.AttrOr("action", "")), values.Encode(), headers...)
}
