package httpx

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"
)

const plainForm, multipartForm = "application/x-www-form-urlencoded", "multipart/form-data"

// parseQuery reads a query as someone may have typed it. url.ParseQuery would drop
// a whole field for a bare % or ;, as in expr=d%.
func parseQuery(query string) Fields {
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
	return Fields(values)
}

func startsWithEscape(text string) bool {
	_, err := url.QueryUnescape(text[:min(len("%00"), len(text))])
	return err == nil
}

// parseForm returns the parts of a multipart form that it could read, even with an error.
func parseForm(contentType string, body []byte) (form Fields, err error) {
	err = http.ErrNotMultipart
	if len(body) == 0 || contentType == "" || strings.HasPrefix(contentType, plainForm) {
		var values url.Values
		values, err = url.ParseQuery(string(body))
		form = Fields(values)
	} else if kind, parameters, _ := mime.ParseMediaType(contentType); kind == multipartForm {
		form, err = parseParts(multipart.NewReader(bytes.NewReader(body), parameters["boundary"]))
	}
	if err != nil {
		return form, Invalid("problem.not_a_form")
	}
	return form, nil
}

// ParseJSON reads one object. An empty body is an empty object, and null is a
// missing field.
func ParseJSON(body []byte) (Fields, error) {
	body = bytes.TrimPrefix(body, []byte("\uFEFF")) // PowerShell and Notepad write this mark
	if len(bytes.TrimSpace(body)) == 0 {
		return Fields{}, nil
	}
	var object map[string]json.RawMessage
	if err := json.Unmarshal(body, &object); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return nil, Invalid("problem.json_syntax", "offset", syntax.Offset)
		}
		return nil, Invalid("problem.json_object")
	}
	values := make(Fields, len(object))
	for name, raw := range object {
		var text string
		if json.Unmarshal(raw, &text) != nil {
			text = strings.TrimSuffix(string(raw), ".0") // some encoders write 3 as 3.0
		}
		values[name] = []string{text}
	}
	return values, nil
}

// parseParts returns the fields that it could read whole, even with an error.
func parseParts(parts *multipart.Reader) (Fields, error) {
	const maxParts = 1000
	values := Fields{}
	for range maxParts {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is a body that was cut short
			return values, nil
		} else if err != nil {
			return values, err
		}
		var value strings.Builder
		if _, err := io.Copy(&value, part); err != nil {
			return values, err
		}
		values[part.FormName()] = append(values[part.FormName()], value.String())
	}
	return values, multipart.ErrMessageTooLarge
}
