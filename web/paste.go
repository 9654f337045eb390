package web

import (
	"strings"

	"github.com/archdemon/archdemon/internal/text"
	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/web/internal/view"
)

// maxPasteBody has room for two full boxes, or for a box and the file that replaces it.
const maxPasteBody = 4 * list.MaxBytes

// readPaste fills a box from a form, and reads it. A file takes the place of the
// box's text, so that the next roll needs no upload.
func readPaste(form fields, box *view.PasteBox) (err error) {
	// A browser sends each line end as CRLF, which must not count against the limit.
	box.Text = strings.ReplaceAll(form.raw(box.Field), "\r\n", "\n")
	source, upload := box.Text, form.raw(box.FileField())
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
		box.Choice = form.raw(box.ListField())
	}
	return err
}

// blame shows an error beside its box, and returns its status.
func (req *request) blame(box *view.PasteBox, err error) int {
	problem := req.describe(err)
	box.Problem = problem.Detail
	return problem.Status
}
