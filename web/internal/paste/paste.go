// Package paste reads lists for the features that draw on them: from a form, and from the data folder.
package paste

import (
	"errors"
	"net/http"
	"strings"

	"github.com/archdemon/archdemon/internal/text"
	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	pasteui "github.com/archdemon/archdemon/web/templates/paste"
)

// MaxBodyBytes has room for two full boxes, or for a box and the file that replaces it.
const MaxBodyBytes = 4 * list.MaxBytes

// Read fills a box from a form, and reads it. A file takes the place of the
// box's text, so that the next roll needs no upload.
func Read(form httpx.Fields, box *pasteui.Box) (err error) {
	// A browser sends each line end as CRLF, which must not count against the limit.
	box.Text = strings.ReplaceAll(form.Raw(box.Field), "\r\n", "\n")
	source, upload := box.Text, form.Raw(box.FileField())
	if upload != "" {
		source = upload
	} else if strings.TrimSpace(source) == "" {
		return nil
	}
	box.File, err = list.Read([]byte(source))
	// A refused file is worth showing for its faulty line, but not at the cost of what was typed.
	if len(source) <= list.MaxBytes && (upload == "" || err == nil || box.Text == "") {
		if decoded, _ := text.Decode([]byte(source)); !strings.ContainsRune(decoded, 0) {
			box.Text = decoded
		}
	}
	if upload == "" {
		box.Choice = form.Raw(box.ListField())
	}
	return err
}

// Explain is the httpx.Explainer for the list reader's errors.
func Explain(_ *i18n.Language, err error) *httpx.Problem {
	bad, ok := errors.AsType[*list.Error](err)
	if !ok {
		return nil
	}
	p := &httpx.Problem{Status: http.StatusBadRequest, Line: bad.Line, Message: pasteui.Cause(list.Note(*bad))}
	if bad.Cause == list.TooLarge || bad.Cause == list.TooMany {
		p.Status = http.StatusRequestEntityTooLarge
	}
	return p
}
