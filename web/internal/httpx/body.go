package httpx

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/archdemon/archdemon/web/internal/pool"
)

// MaxBodyBytes is far above the largest real body, apart from pastes and uploads.
const MaxBodyBytes = 16 << 10

type body struct {
	limit  int64
	isRead bool
	isTorn bool // its start has been read, and not kept
	data   []byte
	err    error
}

// Body gives the same answer each time that it is asked.
func (r *Request) Body() ([]byte, error) {
	if !r.body.isRead {
		r.body.isRead = true
		r.body.data, r.body.err = r.receiveBody()
	}
	return r.body.data, r.body.err
}

func (r *Request) receiveBody() (body []byte, err error) {
	switch size := r.HTTP.ContentLength; {
	case size > r.body.limit:
		return nil, &http.MaxBytesError{Limit: r.body.limit}
	case size > pool.SmallBody:
		body, err = r.upload(r.HTTP.Body, size)
	case size >= 0:
		body = make([]byte, size)
		_, err = io.ReadFull(r.HTTP.Body, body)
	default:
		body, err = r.receiveChunks()
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return nil, Refuse(http.StatusRequestTimeout, "problem.body_slow")
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err != nil && !tooLarge && !errors.Is(err, pool.ErrTransit) {
		return nil, Invalid("problem.body_cut")
	}
	return body, err
}

// receiveChunks reads a body of unknown size. Once that is not small, it needs room for the largest.
func (r *Request) receiveChunks() ([]byte, error) {
	chunks := http.MaxBytesReader(r.w, r.HTTP.Body, r.body.limit)
	start, err := io.ReadAll(io.LimitReader(chunks, pool.SmallBody+1))
	if err != nil || len(start) <= pool.SmallBody {
		return start, err
	}
	whole, err := r.upload(io.MultiReader(bytes.NewReader(start), chunks), r.body.limit)
	if whole == nil {
		r.body.isTorn = true
	}
	return whole, err
}

func (r *Request) upload(body io.Reader, size int64) ([]byte, error) {
	return r.ticket.Upload(r.HTTP.Context(), body, size, func() { _ = http.NewResponseController(r.w).SetReadDeadline(time.Now()) })
}

// Form reads the body as a form. A file is one more field, with its bytes as they came.
func (r *Request) Form() (Fields, error) {
	body, err := r.Body()
	if err != nil {
		return nil, err
	}
	return parseForm(r.HTTP.Header.Get("Content-Type"), body)
}

// JSON reads the body as one object.
func (r *Request) JSON() (Fields, error) {
	body, err := r.Body()
	if err != nil {
		return nil, err
	}
	r.members, err = ParseJSON(body)
	return r.members, err
}
