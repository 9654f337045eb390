package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/archdemon/archdemon/web/internal/pool"
)

// maxBodyBytes is far above the largest real body, apart from pastes and uploads.
const maxBodyBytes = 16 << 10

// parseQuery reads a query as someone may have typed it. url.ParseQuery would drop
// a whole field for a bare % or ;, as in expr=d%.
func parseQuery(query string) fields {
	if query == "" {
		return nil
	}
	var mended strings.Builder
	for i := range len(query) {
		if query[i] == ';' || query[i] == '%' && !startsWithEscape(query[i:]) {
			mended.WriteString(url.QueryEscape(query[i : i+1]))
		} else {
			mended.WriteByte(query[i])
		}
	}
	values, _ := url.ParseQuery(mended.String())
	return fields(values)
}

func startsWithEscape(text string) bool {
	_, err := url.QueryUnescape(text[:min(len("%00"), len(text))])
	return err == nil
}

type bodyRead struct {
	done bool
	data []byte
	err  error
}

// readBody gives the same answer each time that it is asked.
func (req *request) readBody() ([]byte, error) {
	if !req.body.done {
		data, err := req.receiveBody()
		req.body = bodyRead{true, data, err}
	}
	return req.body.data, req.body.err
}

func (req *request) receiveBody() (body []byte, err error) {
	switch size := req.r.ContentLength; {
	case size > req.bodyLimit:
		return nil, &http.MaxBytesError{Limit: req.bodyLimit}
	case 0 <= size && size <= maxBodyBytes:
		body = make([]byte, size)
		_, err = io.ReadFull(req.r.Body, body)
	default:
		body, err = io.ReadAll(req.ticket.Upload(http.MaxBytesReader(req.w, req.r.Body, req.bodyLimit)))
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return nil, refuse(http.StatusRequestTimeout, "problem.body_slow")
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err != nil && !tooLarge && !errors.Is(err, pool.ErrTransit) {
		return nil, refuse(http.StatusBadRequest, "problem.body_cut")
	}
	return body, err
}

func (req *request) readForm() (fields, error) {
	body, err := req.readBody()
	if err != nil {
		return nil, err
	}
	return parseForm(req.r.Header.Get("Content-Type"), body)
}

func (req *request) readJSON() (fields, error) {
	body, err := req.readBody()
	if err != nil {
		return nil, err
	}
	return parseJSON(body)
}

func parseForm(contentType string, body []byte) (fields, error) {
	if len(body) == 0 || contentType == "" || strings.HasPrefix(contentType, "application/x-www-form-urlencoded") {
		if values, err := url.ParseQuery(string(body)); err == nil {
			return fields(values), nil
		}
	} else if kind, parameters, _ := mime.ParseMediaType(contentType); kind == "multipart/form-data" {
		if values, err := parseParts(multipart.NewReader(bytes.NewReader(body), parameters["boundary"])); err == nil {
			return values, nil
		}
	}
	return nil, refuse(http.StatusBadRequest, "problem.not_a_form")
}

// parseParts reads an uploaded file as one more field, with its bytes as they came.
func parseParts(parts *multipart.Reader) (fields, error) {
	const maxParts = 1000
	values := url.Values{}
	for range maxParts {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is a body that was cut short
			return fields(values), nil
		} else if err != nil {
			return nil, err
		}
		var value strings.Builder
		if _, err := io.Copy(&value, part); err != nil {
			return nil, err
		}
		values.Add(part.FormName(), value.String())
	}
	return nil, multipart.ErrMessageTooLarge
}

// parseJSON reads one object. An empty body is an empty object, and null is a
// missing field.
func parseJSON(body []byte) (fields, error) {
	body = bytes.TrimPrefix(body, []byte("\uFEFF")) // PowerShell and Notepad write this mark
	if len(bytes.TrimSpace(body)) == 0 {
		return fields{}, nil
	}
	var object map[string]json.RawMessage
	if err := json.Unmarshal(body, &object); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return nil, refuse(http.StatusBadRequest, "problem.json_syntax", "offset", syntax.Offset)
		}
		return nil, refuse(http.StatusBadRequest, "problem.json_object")
	}
	values := make(fields, len(object))
	for name, raw := range object {
		var text string
		if json.Unmarshal(raw, &text) != nil {
			text = strings.TrimSuffix(string(raw), ".0") // some encoders write 3 as 3.0
		}
		values[name] = []string{text}
	}
	return values, nil
}
