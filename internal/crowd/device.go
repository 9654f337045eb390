package crowd

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"syscall"
	"time"

	"github.com/klauspost/compress/gzip"
)

const (
	// replyTime is far above the longest poll.
	replyTime  = 30 * time.Second
	retryPause = 500 * time.Millisecond
)

// device is one browser, with one connection. It does without
// http.Client, whose three goroutines a request would take CPU from the server.
type device struct {
	crowd  *Crowd
	cookie string // the table's or the player's: play needs no other

	connection net.Conn
	unwatch    func() bool
	replies    *bufio.Reader
	buffer     bytes.Buffer
}

// watch makes a long poll, and hangs up at the given time, if any. It returns nil for no view.
func (d *device) watch(ctx context.Context, path, form string, hangUpAt time.Time) *view {
	if _, ok := d.try(ctx, http.MethodPost, path, form, hangUpAt); !ok {
		return nil
	}
	v, err := readView(d.buffer.Bytes())
	if err != nil {
		d.fail(ctx, err)
	}
	return v
}

// insist repeats a request until it works or ctx ends, and returns any Location.
func (d *device) insist(ctx context.Context, method, path, form string) string {
	for ctx.Err() == nil {
		if location, ok := d.try(ctx, method, path, form, time.Time{}); ok {
			return location
		}
	}
	return ""
}

func (d *device) try(ctx context.Context, method, path, form string, hangUpAt time.Time) (location string, ok bool) {
	deadline := hangUpAt
	if hangUpAt.IsZero() {
		deadline = time.Now().Add(replyTime)
	}
	location, err := d.exchange(ctx, method, path, form, deadline)
	if !hangUpAt.IsZero() && errors.Is(err, os.ErrDeadlineExceeded) {
		d.hangUp()
	} else if err != nil {
		d.fail(ctx, err)
	}
	return location, err == nil
}

// exchange leaves the reply's body in the buffer.
func (d *device) exchange(ctx context.Context, method, path, form string, deadline time.Time) (location string, err error) {
	if err := d.connect(ctx); err != nil {
		return "", err
	}
	d.buffer.Reset()
	fmt.Fprintf(&d.buffer, "%s %s HTTP/1.1\r\nHost: %s\r\nX-Fragment: true\r\nAccept-Encoding: gzip\r\nCookie: %s\r\n"+
		"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n%s",
		method, path, d.crowd.config.Addr, d.cookie, len(form), form)
	_ = d.connection.SetReadDeadline(deadline)
	if _, err := d.buffer.WriteTo(d.connection); err != nil {
		return "", err
	}
	if _, err := d.replies.Peek(1); err != nil {
		return "", err
	}
	response, err := http.ReadResponse(d.replies, nil)
	if err != nil {
		return "", err
	}
	defer func() { _ = response.Body.Close() }()
	if err := d.readBody(response); err != nil {
		return "", err
	}
	if response.Close {
		d.hangUp()
	}
	if response.StatusCode >= http.StatusBadRequest {
		return "", fmt.Errorf("%s: %.200s", response.Status, bytes.TrimSpace(d.buffer.Bytes()))
	}
	for _, cookie := range response.Cookies() {
		if cookie.Name == "table" || cookie.Name == "player" {
			d.cookie = cookie.Name + "=" + cookie.Value
		}
	}
	return response.Header.Get("Location"), nil
}

func (d *device) readBody(response *http.Response) error {
	body := response.Body
	if response.Header.Get("Content-Encoding") == "gzip" {
		unzipper, ok := d.crowd.unzippers.Get().(*gzip.Reader)
		if !ok {
			unzipper = new(gzip.Reader)
		}
		defer d.crowd.unzippers.Put(unzipper)
		if err := unzipper.Reset(body); err != nil {
			return err
		}
		body = unzipper
	}
	_, err := d.buffer.ReadFrom(body)
	return err
}

func (d *device) connect(ctx context.Context) error {
	if d.connection != nil {
		return nil
	}
	plain, err := (&net.Dialer{KeepAlive: -1}).DialContext(ctx, "tcp", d.crowd.config.Addr)
	if err != nil {
		return err
	}
	// Otherwise each hang-up would hold a port for a minute, and one machine would run out.
	_ = plain.(*net.TCPConn).SetLinger(0)
	d.connection, d.unwatch = plain, context.AfterFunc(ctx, func() { _ = plain.Close() })
	if config := d.crowd.config.TLS; config != nil {
		d.connection = tls.Client(plain, config)
	}
	if d.replies == nil {
		d.replies = bufio.NewReader(nil)
	}
	d.replies.Reset(d.connection)
	return nil
}

func (d *device) hangUp() {
	if d.connection != nil {
		d.unwatch()
		_ = d.connection.Close()
		d.connection = nil
	}
}

func (d *device) fail(ctx context.Context, err error) {
	d.hangUp()
	if ctx.Err() != nil {
		return
	}
	// The bare cause has no addresses in it, so like faults are counted together.
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		err = errno
	} else if failure, ok := errors.AsType[*net.OpError](err); ok {
		err = failure.Err
	}
	d.crowd.note(func(r *Report) { r.Faults[err.Error()]++ })
	Pause(ctx, retryPause/2+rand.N(retryPause))
}
