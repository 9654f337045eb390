package httpx

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"strconv"
	"time"

	"github.com/a-h/templ"

	"github.com/archdemon/archdemon/web/internal/compress"
	"github.com/archdemon/archdemon/web/internal/pool"
)

// A body this small crosses the network in one round trip as it is. For a fragment
// or JSON, gzip would then cost more than all the rest of the request.
const smallBody = 8 << 10

const largestReusedBuffer = 128 << 10

const htmlType = "text/html; charset=utf-8"

// View is an answer in each form that a browser may want it. Any of them may be left out.
type View struct {
	// Fragment goes to a script that asked for one.
	Fragment templ.Component
	// Address is where any other browser is sent, unless something was blamed, so that a reload repeats nothing.
	Address string
	Page    templ.Component
}

// Render answers with a fragment, a redirect or a page. Its status is that of the last error blamed.
func (r *Request) Render(view View) error {
	// A page that could not join the pool is half made, whatever its handler did with the error.
	if r.turnedAway != nil {
		return r.turnedAway
	}
	switch {
	case r.Page.Fragment && view.Fragment != nil:
		return r.sendHTML(view.Fragment)
	case view.Address != "" && r.status == http.StatusOK:
		r.w.Header().Set("Location", r.Page.URL(view.Address))
		return r.SendText(r.redirectStatus(), "")
	default:
		return r.sendHTML(view.Page)
	}
}

// Show is Render for an answer that is the same for every browser.
func (r *Request) Show(page templ.Component) error { return r.Render(View{Page: page}) }

// Redirect is Render for an answer that is only an address.
func (r *Request) Redirect(path string) error { return r.Render(View{Address: path}) }

// RedirectOr is Render for an answer that takes work, which a redirect would waste.
func (r *Request) RedirectOr(path string, render func() error) error {
	if r.Page.Fragment {
		return render()
	}
	return r.Redirect(path)
}

// sendHTML renders into a buffer first, so that a failure is an error page and never half a page.
func (r *Request) sendHTML(component templ.Component) error {
	buffer, ok := r.services.buffers.Get().(*bytes.Buffer)
	if !ok {
		buffer = new(bytes.Buffer)
	}
	buffer.Reset()
	if r.ticket.IsWorking() && r.HTTP.Context().Err() != nil {
		return r.HTTP.Context().Err()
	}
	// Not the request's context: a visitor who has gone is no error to log.
	if err := component.Render(context.Background(), buffer); err != nil {
		return err
	}
	// A large buffer would outlive its page, in the hands of any slow client that got it next.
	if buffer.Cap() <= largestReusedBuffer {
		defer r.services.buffers.Put(buffer)
	}
	if r.status == http.StatusRequestEntityTooLarge && buffer.Len() > pool.SmallBody {
		return errEchoesPaste
	}
	if r.keepOpening(buffer.Bytes()) {
		return nil
	}
	return r.send(htmlType, buffer.Bytes(), !r.Page.Fragment)
}

// SendJSON answers a program.
func (r *Request) SendJSON(value any) error {
	value, err := r.withIgnored(value)
	if err != nil {
		return err
	}
	return r.sendJSON("application/json", value)
}

func (r *Request) sendJSON(contentType string, value any) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return r.send(contentType, append(body, '\n'), false)
}

// NullUnless is a JSON member that may be null.
func NullUnless[T any](present bool, value T) *T {
	if !present {
		return nil
	}
	return &value
}

// SendText answers with plain text.
func (r *Request) SendText(status int, text string) error {
	r.status = status
	r.write("text/plain; charset=utf-8", "no-store", []byte(text))
	return nil
}

// SendFile answers with a text file to save.
func (r *Request) SendFile(name, text string) error {
	return r.sendAttachment(name, "text/plain; charset=utf-8", []byte(text))
}

// SendZip answers with a zip to save.
func (r *Request) SendZip(name string, zipped []byte) error {
	return r.sendAttachment(name, "application/zip", zipped)
}

func (r *Request) sendAttachment(name, contentType string, file []byte) error {
	if err := r.reserve(len(file)); err != nil {
		return err
	}
	r.status = http.StatusOK
	r.w.Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	r.write(contentType, "no-store", file)
	return nil
}

func (r *Request) send(contentType string, body []byte, isWholePage bool) error {
	if (isWholePage || len(body) > smallBody) && r.useGzip() {
		body = r.services.gzipper.Compress(body)
	}
	if err := r.reserve(len(body)); err != nil {
		r.w.Header().Del("Content-Encoding")
		return err
	}
	r.write(contentType, "no-store", body)
	return nil
}

// reserve finds room for a pooled route's reply. Any other is small, or shared by all who ask.
func (r *Request) reserve(size int) error {
	if !r.isPooled {
		return nil
	}
	return r.ticket.Reserve(r.HTTP.Context(), size, func() { _ = http.NewResponseController(r.w).SetWriteDeadline(time.Now()) })
}

// useGzip reports whether to compress the body, and sets the headers to match.
func (r *Request) useGzip() bool {
	r.w.Header().Set("Vary", "Accept-Encoding")
	accepted := compress.AcceptsGzip(r.HTTP.Header.Get("Accept-Encoding"))
	if accepted {
		r.w.Header().Set("Content-Encoding", "gzip")
	}
	return accepted
}

func (r *Request) write(contentType, cacheControl string, body []byte) {
	header := r.w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Cache-Control", cacheControl)
	header.Set("Content-Length", strconv.Itoa(len(body)))
	r.w.WriteHeader(r.status)
	if r.isPooled {
		r.body.data, r.members = nil, nil // its room is given back
	}
	_ = r.ticket.Send(r.w, body) // it fails only when the client has gone
}
