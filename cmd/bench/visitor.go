package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// input is a costly request to one route.
type input struct {
	route string // as it is mounted
	what  string // where a route has several
	build func(*visitor) request
	// refusal is its status, if the most work ends in a refusal.
	refusal int
}

func (in input) String() string { return strings.TrimSuffix(in.route+", "+in.what, ", ") }

// try builds the request and sends it once. One that was turned down early would make a cheap flood.
func (in input) try(ctx context.Context, b *bench, c client) (r request, status int, err error) {
	v := &visitor{bench: b, cookies: map[string]string{}, send: func(r request) (reply, error) { return c.send(ctx, r) }}
	if r = in.build(v); v.err != nil {
		return r, 0, v.err
	}
	answer, err := c.send(ctx, r)
	if err == nil && answer.Status != in.refusal && (in.refusal != 0 || answer.Status >= http.StatusBadRequest) {
		err = unexpected(r, answer)
	}
	return r, answer.Status, err
}

// visitor makes requests as one browser, and keeps its cookies and its first error.
type visitor struct {
	bench   *bench
	send    func(request) (reply, error)
	cookies map[string]string
	err     error
}

// do sends a request that prepares for the costly one.
func (v *visitor) do(r request) reply {
	answer, err := v.send(r)
	if err == nil && answer.Status >= http.StatusBadRequest {
		err = unexpected(r, answer)
	}
	v.err = cmp.Or(v.err, err)
	for _, cookie := range (&http.Response{Header: answer.Header}).Cookies() {
		v.cookies[cookie.Name] = cookie.Name + "=" + cookie.Value
	}
	return answer
}

// member sends a request, and returns a member of its JSON answer.
func (v *visitor) member(r request, name string) string {
	var object map[string]any
	v.err = cmp.Or(v.err, json.Unmarshal(v.do(r).Body, &object))
	return fmt.Sprint(object[name])
}

func (v *visitor) request(method, path, contentType, body string) request {
	r := v.bench.asBrowser(method, path)
	r.body = body
	r.header.Set("Content-Type", contentType)
	r.header.Set("Cookie", strings.Join(slices.Sorted(maps.Values(v.cookies)), "; "))
	return r
}

// get, post and paste take pairs of a field's name and its value.
func (v *visitor) get(path string, fields ...string) request {
	return v.request(http.MethodGet, path+"?"+encode(fields), "", "")
}

// post asks for a fragment, which costs more than a redirect.
func (v *visitor) post(path string, fields ...string) request {
	r := v.request(http.MethodPost, path, "application/x-www-form-urlencoded", encode(fields))
	r.header.Set("X-Fragment", "true")
	return r
}

// paste takes no gzip, so that its reply is at its largest.
func (v *visitor) paste(path string, fields ...string) request {
	var body strings.Builder
	form := multipart.NewWriter(&body)
	for field := range slices.Chunk(fields, 2) {
		v.err = cmp.Or(v.err, form.WriteField(field[0], field[1]))
	}
	v.err = cmp.Or(v.err, form.Close())
	r := v.request(http.MethodPost, path, form.FormDataContentType(), body.String())
	r.header.Del("Accept-Encoding")
	return r
}

func encode(fields []string) string {
	values := url.Values{}
	for field := range slices.Chunk(fields, 2) {
		values.Add(field[0], field[1])
	}
	return values.Encode()
}
