// Package paste reads lists for the features that draw on them: from a form, and from the data folder.
package paste

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/internal/text"
	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/tools/scenario"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	pasteui "github.com/archdemon/archdemon/web/templates/paste"
)

// MaxBodyBytes has room for two full boxes, or for a box and the file that replaces it.
const MaxBodyBytes = 4 * list.MaxBytes

// Read fills a box from a form, and reads it. A file takes the place of the
// box's text, so that the next roll needs no upload.
func Read(ctx context.Context, form httpx.Fields, box *pasteui.Box) (err error) {
	// A browser sends each line end as CRLF, which must not count against the limit.
	box.Text = strings.ReplaceAll(form.Raw(box.Field), "\r\n", "\n")
	source, upload := box.Text, form.Raw(box.FileField())
	if upload != "" {
		source = upload
	} else if strings.TrimSpace(source) == "" {
		return nil
	}
	if upload == "" {
		box.Choice = form.Raw(box.ListField())
		if box.Rulings, err = readRulings(form, box); err != nil {
			return err
		}
	}
	box.File, err = list.ReadContext(ctx, []byte(source), box.Rulings)
	// A refused file is worth showing for its faulty line, but not at the cost of what was typed.
	if !isTooLarge(err) && (upload == "" || err == nil || box.Text == "") {
		if decoded, _ := text.Decode([]byte(source)); !strings.ContainsRune(decoded, 0) {
			box.Text = decoded
		}
	}
	// Corrections are for the text in the box.
	if err != nil && upload != "" {
		box.File = list.File{}
	}
	return err
}

// readRulings reads the visitor's corrections. A control that was left as the reader set it sends nothing.
func readRulings(form httpx.Fields, box *pasteui.Box) (map[string]list.Ruling, error) {
	rulings := map[string]list.Ruling{}
	for i := range pasteui.MaxCorrectedTables {
		fields := box.RulingFields(i)
		if !form.Has(fields.Table()) || form.Has(fields.Forget()) {
			continue
		}
		ruling := list.Ruling{Die: form.Text(fields.Die()), Roles: map[int]list.Role{}}
		if hasHeader, err := form.Tick(fields.Header()); err != nil {
			return nil, err
		} else if form.Text(fields.Header()) != "" {
			ruling.HasHeader = &hasHeader
		}
		for column := range pasteui.MaxCorrectedColumns {
			field := fields.Role(column)
			if role := form.Word(field); slices.Contains(pasteui.Roles(), role) {
				ruling.Roles[column] = list.Role(role)
			} else if role != "" {
				return nil, httpx.NotAChoice(field, form.Raw(field), pasteui.Roles()...)
			}
		}
		if ruling.Die != "" || ruling.HasHeader != nil || len(ruling.Roles) > 0 {
			rulings[form.Raw(fields.Table())] = ruling
		}
	}
	return rulings, nil
}

// Explain is the httpx.Explainer for the errors of lists, and of the references in them.
func Explain(_ *i18n.Language, err error) *httpx.Problem {
	if fault, ok := errors.AsType[*scenario.Error](err); ok {
		return &httpx.Problem{Status: http.StatusBadRequest, Line: fault.Line, Message: pasteui.ReferenceCause(fault)}
	}
	bad, ok := errors.AsType[*list.Error](err)
	if !ok {
		return nil
	}
	p := &httpx.Problem{Status: http.StatusBadRequest, Line: bad.Line, Message: pasteui.Cause(list.Note(*bad))}
	if isTooLarge(err) {
		p.Status = http.StatusRequestEntityTooLarge
	}
	return p
}

func isTooLarge(err error) bool {
	bad, ok := errors.AsType[*list.Error](err)
	return ok && (bad.Cause == list.TooLarge || bad.Cause == list.TooMany)
}
