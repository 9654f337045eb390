package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
)

// request can be sent by this program or by wrk.
type request struct {
	method, path, body string
	header             http.Header
}

type reply struct {
	Status int
	Header http.Header
	Body   []byte
}

// client talks to one address, and follows no redirect by itself.
type client struct {
	addr      string
	transport *http.Transport
}

func newClient(addr string) client {
	return client{addr, &http.Transport{DisableCompression: true, MaxIdleConnsPerHost: 1000, ResponseHeaderTimeout: time.Minute}}
}

func (c client) send(ctx context.Context, r request) (reply, error) {
	return c.sendKeeping(ctx, r, math.MaxInt64)
}

// sendKeeping reads a whole reply, and keeps so many of its bytes.
func (c client) sendKeeping(ctx context.Context, r request, most int64) (reply, error) {
	outgoing, err := http.NewRequestWithContext(ctx, r.method, "http://"+c.addr+r.path, strings.NewReader(r.body))
	if err != nil {
		return reply{}, err
	}
	maps.Copy(outgoing.Header, r.header)
	outgoing.Host = r.header.Get("Host")
	response, err := c.transport.RoundTrip(outgoing)
	if err != nil {
		return reply{}, fmt.Errorf("%s %s: %w", r.method, r.path, err)
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(io.LimitReader(response.Body, most))
	if err == nil {
		_, err = io.Copy(io.Discard, response.Body)
	}
	return reply{response.StatusCode, response.Header, body}, err
}

// fetch is send for a request that must get 200.
func (c client) fetch(ctx context.Context, r request) (reply, error) {
	answer, err := c.send(ctx, r)
	if err == nil && answer.Status != http.StatusOK {
		err = unexpected(r, answer)
	}
	return answer, err
}

func unexpected(r request, answer reply) error {
	if answer.Header.Get("Content-Encoding") != "" {
		return fmt.Errorf("%s %s answered %d", r.method, r.path, answer.Status)
	}
	return fmt.Errorf("%s %s answered %d: %.200q", r.method, r.path, answer.Status, answer.Body)
}

// asBrowser has the headers that change what the server does for a phone at a booth.
func (b *bench) asBrowser(method, path string) request {
	header := http.Header{"Host": {"booth.test"}, "Accept-Language": {"en-GB,en;q=0.9"}}
	if b.gzip {
		header.Set("Accept-Encoding", "gzip, deflate")
	}
	return request{method: method, path: path, header: header}
}

func postJSON(path string, fields map[string]any) request {
	body, _ := json.Marshal(fields)
	return request{http.MethodPost, path, string(body), http.Header{"Content-Type": {"application/json"}}}
}

// findPage follows redirects and keeps cookies, to reach the request that gets a path's page.
func (b *bench) findPage(ctx context.Context, c client, path string) (request, error) {
	r, cookies := b.asBrowser(http.MethodGet, path), map[string]string{}
	for range 5 {
		answer, err := c.send(ctx, r)
		if err != nil || answer.Status == http.StatusOK {
			return r, err
		}
		location, err := url.Parse(answer.Header.Get("Location"))
		if err != nil || !strings.HasPrefix(location.Path, "/") {
			return r, unexpected(r, answer)
		}
		r.path = location.RequestURI()
		for _, cookie := range (&http.Response{Header: answer.Header}).Cookies() {
			cookies[cookie.Name] = cookie.Name + "=" + cookie.Value
			r.header.Set("Cookie", strings.Join(slices.Sorted(maps.Values(cookies)), "; "))
		}
	}
	return r, fmt.Errorf("%s redirects without end", path)
}

// findRound deals until staying after card 3 draws a fourth and the game goes on.
// The server keeps nothing, so each repeat of that request is the same real move.
func (b *bench) findRound(ctx context.Context, c client) (request, error) {
	var game struct {
		State, Commitment string
		Round             int
		Over              bool
	}
	for range 200 {
		before, next := game.State, postJSON("/api/v1/game/move", map[string]any{"state": game.State, "hand": 1, "round": game.Round, "choice": "stay"})
		if game.State == "" || game.Over {
			next = postJSON("/api/v1/game/new", map[string]any{"rivals": 3, "timer": 30, "hands": max(b.hands, 1)})
		}
		answer, err := c.fetch(ctx, next)
		if err == nil {
			err = json.Unmarshal(answer.Body, &game)
		}
		if err != nil {
			return request{}, err
		}
		if game.Round == 4 && !game.Over {
			r := b.asBrowser(http.MethodPost, "/game/move")
			r.body = fmt.Sprintf("round=3&choice=stay&game=%.12s", game.Commitment)
			if b.hands > 1 {
				r.body += "&hand=1"
			}
			r.header.Set("Content-Type", "application/x-www-form-urlencoded")
			r.header.Set("Origin", "http://booth.test")
			r.header.Set("X-Fragment", "true")
			r.header.Set("Cookie", "game="+before)
			return r, checkMove(ctx, c, r)
		}
	}
	return request{}, errors.New("no game reached its fourth card")
}

// checkMove tells a real move from a stale one, which is cheaper and sets no cookie.
func checkMove(ctx context.Context, c client, r request) error {
	answer, err := c.fetch(ctx, r)
	if err == nil && answer.Header.Get("Set-Cookie") == "" {
		err = errors.New("the server took the move for a stale one")
	}
	return err
}
