package booth_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"
)

// device asks side by side with others, and tries again after a fault, as a page's script does.
type device struct {
	ctx    context.Context
	client *http.Client
	url    string
}

func (b *boothSeat) live(ctx context.Context, base string) device {
	return device{ctx: ctx, client: &http.Client{Jar: b.Client.Jar, Transport: new(http.Transport)}, url: base + b.path}
}

// insist decodes the answer into out, or asks for HTML if that is nil. It reports false once the test is over.
func (d device) insist(route, form string, out any) bool {
	for ; d.ctx.Err() == nil; time.Sleep(time.Millisecond) {
		if body, ok := d.try(route, form, out != nil); ok && (out == nil || json.Unmarshal(body, out) == nil) {
			return true
		}
	}
	return false
}

func (d device) try(route, form string, wantsJSON bool) (body []byte, ok bool) {
	request, _ := http.NewRequestWithContext(d.ctx, http.MethodPost, d.url+"/"+route, strings.NewReader(form))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if wantsJSON {
		request.Header.Set("Accept", "application/json")
	} else {
		request.Header.Set("X-Fragment", "true")
	}
	response, err := d.client.Do(request)
	if err != nil {
		return nil, false
	}
	defer func() { _ = response.Body.Close() }()
	body, err = io.ReadAll(response.Body)
	return body, err == nil && response.StatusCode < http.StatusMultipleChoices
}

// pollUntil sends what intent gives for each view, until isDone.
func (d device) pollUntil(view *boothView, intent func() string, isDone func() bool) {
	for !isDone() {
		var next boothView
		if !d.insist("poll", fmt.Sprintf("seen=%d&%s", view.Step, intent()), &next) {
			return
		} else if next.Notice != "no_table" {
			*view = next
		}
	}
}

// background is for devices that ask until the test ends, or its time is up.
func background(t testing.TB) (context.Context, *sync.WaitGroup) {
	ctx, stop := context.WithTimeout(t.Context(), 5*time.Minute)
	running := new(sync.WaitGroup)
	t.Cleanup(func() { stop(); running.Wait() })
	return ctx, running
}
