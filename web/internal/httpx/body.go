package httpx

import (
	"errors"
	"io"
	"net/http"
	"os"

	"github.com/archdemon/archdemon/web/internal/pool"
)

// MaxBodyBytes is far above the largest real body, apart from pastes and uploads.
const MaxBodyBytes = 16 << 10

type body struct {
	limit  int64
	isRead bool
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
	case 0 <= size && size <= MaxBodyBytes:
		body = make([]byte, size)
		_, err = io.ReadFull(r.HTTP.Body, body)
	default:
		body, err = io.ReadAll(r.ticket.Upload(http.MaxBytesReader(r.w, r.HTTP.Body, r.body.limit)))
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return nil, Refuse(http.StatusRequestTimeout, "problem.body_slow")
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err != nil && !tooLarge && !errors.Is(err, pool.ErrTransit) {
		return nil, Invalid("problem.body_cut")
	}
	return body, err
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
	return ParseJSON(body)
}
