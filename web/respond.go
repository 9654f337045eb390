package web

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/a-h/templ"

	"github.com/archdemon/archdemon/web/internal/compress"
)

// A body this small crosses the network in one round trip as it is. For a fragment
// or JSON, gzip would then cost more than all the rest of the request.
const smallBody = 8 << 10

// sendHTML renders into a buffer first, so that a failure is an error page and
// never half a page.
func (req *request) sendHTML(status int, component templ.Component) error {
	buffer, ok := req.buffers.Get().(*bytes.Buffer)
	if !ok {
		buffer = new(bytes.Buffer)
	}
	defer req.buffers.Put(buffer)
	buffer.Reset()
	// Not the request's context: a visitor who has gone is no error to log.
	if err := component.Render(context.Background(), buffer); err != nil {
		return err
	}
	body := buffer.Bytes()
	if err := req.ticket.Reply(len(body)); err != nil {
		return err
	}
	if (!req.wantsFragment() || len(body) > smallBody) && req.useGzip() {
		body = req.gzipper.Compress(body)
	}
	req.send(status, "text/html; charset=utf-8", "no-store", body)
	return nil
}

func (req *request) sendJSON(status int, contentType string, value any) error {
	body, err := json.Marshal(value)
	if err == nil {
		err = req.ticket.Reply(len(body))
	}
	if err != nil {
		return err
	}
	if body = append(body, '\n'); len(body) > smallBody && req.useGzip() {
		body = req.gzipper.Compress(body)
	}
	req.send(status, contentType, "no-store", body)
	return nil
}

// useGzip reports whether to compress the body, and sets the headers to match.
func (req *request) useGzip() bool {
	req.w.Header().Set("Vary", "Accept-Encoding")
	accepted := compress.AcceptsGzip(req.r.Header.Get("Accept-Encoding"))
	if accepted {
		req.w.Header().Set("Content-Encoding", "gzip")
	}
	return accepted
}

func (req *request) send(status int, contentType, cacheControl string, body []byte) {
	req.status = status
	req.ticket.Rest()
	header := req.w.Header()
	values := []string{contentType, cacheControl, strconv.Itoa(len(body))} // one allocation for all three
	header["Content-Type"], header["Cache-Control"], header["Content-Length"] = values[0:1:1], values[1:2:2], values[2:]
	req.w.WriteHeader(status)
	_, _ = req.w.Write(body) // it fails only when the client has gone
}

func (req *request) redirect(path string) error {
	req.w.Header().Set("Location", req.site.URL(path))
	req.send(http.StatusSeeOther, "text/plain; charset=utf-8", "no-store", nil)
	return nil
}
