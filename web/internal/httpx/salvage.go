package httpx

import (
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/archdemon/archdemon/web/templates/layout"
)

// mostSalvaged is an everyday size, since a refused form is read outside the pool.
const mostSalvaged = 256 << 10

// Salvage reads what it can of a form that was refused as a whole, so that what was typed can
// be shown again. Each field is whole, but the later ones are missing unless isComplete.
func (r *Request) Salvage() (form Fields, isComplete bool) {
	data, _ := r.Body()
	if r.body.isTorn || r.isTurnedAway() && !r.services.salvages.allow() {
		return nil, false
	} else if len(data) == 0 {
		data, _ = io.ReadAll(io.LimitReader(r.HTTP.Body, mostSalvaged+1))
		r.body.data = data
	}
	contentType := r.HTTP.Header.Get("Content-Type")
	isComplete = len(data) <= mostSalvaged && (r.HTTP.ContentLength < 0 || int64(len(data)) == r.HTTP.ContentLength)
	if !isComplete && mediaType(contentType) != multipartForm {
		return nil, false // its last field may be cut short, and nothing would show it
	}
	form, err := parseForm(contentType, data[:min(len(data), mostSalvaged)])
	return form, isComplete && err == nil
}

// isTurnedAway is true of a large form that the pool had no time or room for.
func (r *Request) isTurnedAway() bool {
	isLarge := r.HTTP.ContentLength < 0 || r.HTTP.ContentLength > MaxBodyBytes
	return isLarge && r.body.err != nil && explainCost(r.services.Pool, r.body.err) != nil
}

// trickle allows ten at once, and then ten a second, so that a flood of refused forms cannot take the cores.
type trickle struct {
	mutex sync.Mutex
	paid  time.Time
}

func (t *trickle) allow() bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	debt := max(time.Until(t.paid), 0)
	if debt < time.Second {
		t.paid = time.Now().Add(debt + time.Second/10)
	}
	return debt < time.Second
}

// resend is the form that a busy server turned away, if a page can carry all of it. With
// scripts, the form never went away.
func (r *Request) resend() *layout.Resend {
	if r.status != http.StatusServiceUnavailable || !r.IsPost() || !r.WantsPage() || r.HTTP.ContentLength > mostSalvaged {
		return nil
	}
	form, isComplete := r.Salvage()
	for _, values := range form {
		isComplete = isComplete && !slices.ContainsFunc(values, func(value string) bool { return !utf8.ValidString(value) || strings.Contains(value, "\x00") })
	}
	if !isComplete {
		return nil
	}
	return &layout.Resend{Action: r.route().RoutePath, Fields: url.Values(form)}
}
