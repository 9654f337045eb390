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
	if query == "" || hasTooManyFields(query) {
		return nil
	}
	var mended strings.Builder
	mended.Grow(len(query))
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

// maxQueryFields is five times what a scenario's locks can take.
const maxQueryFields = 1000

func hasTooManyFields(query string) bool { return strings.Count(query, "&") >= maxQueryFields }

func startsWithEscape(text string) bool {
	_, err := url.QueryUnescape(text[:min(len("%00"), len(text))])
	return err == nil
}

// mediaType is the first type in a Content-Type or Accept header, in lower case and without parameters.
func mediaType(header string) string {
	if end := strings.IndexAny(header, ";,"); end >= 0 {
		header = header[:end]
	}
	return strings.ToLower(strings.TrimSpace(header))
}

// parseForm returns the parts of a multipart form that it could read, even with an error.
func parseForm(contentType string, body []byte) (form Fields, err error) {
	err = http.ErrNotMultipart
	if len(body) == 0 || contentType == "" || mediaType(contentType) == plainForm {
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
	if hasTooManyMembers(body) {
		return nil, Invalid("problem.json_members", "limit", maxMembers)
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

// maxMembers is as many fields as net/url allows a form.
const maxMembers = 10_000

// hasTooManyMembers leaves any other fault for the parser to find.
func hasTooManyMembers(object []byte) bool {
	if bytes.Count(object, []byte(",")) < maxMembers {
		return false
	}
	decoder := json.NewDecoder(bytes.NewReader(object))
	if opening, _ := decoder.Token(); opening != json.Delim('{') {
		return false
	}
	for range maxMembers {
		if _, err := decoder.Token(); err != nil || decoder.Decode(new(json.RawMessage)) != nil {
			return false
		}
	}
	return decoder.More()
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
