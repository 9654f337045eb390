package story

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/internal/text"
	"github.com/archdemon/archdemon/tools/story"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/paste"
	ui "github.com/archdemon/archdemon/web/templates/story"
)

// maxBody holds a whole script with CRLF line ends, and an upload in UTF-16 beside it.
const maxBody = 4*story.MaxBytes + httpx.MaxBodyBytes

func newEditor(r *httpx.Request, script string) *ui.Editor {
	r.Page.Path, r.Page.Carries = ui.EditorPath, "writer"
	return &ui.Editor{Stage: ui.Stage{Page: r.Page}, Script: script}
}

func (h *handler) showEditor(r *httpx.Request) error {
	editor := newEditor(r, r.Page.T("story.sample"))
	if name := r.Query.Text("from"); name != "" {
		s := h.library.Find(story.NameOf(name), r.Page.Code)
		if s == nil {
			return httpx.NotFound()
		}
		if err := r.JoinPool(); err != nil {
			return err
		}
		editor.Script, editor.Brought = s.Source(), true
	} else if r.Query.Has("text") {
		script, err := paste.Unlink(r, r.Query.Raw("text"), story.MaxBytes)
		if err != nil {
			return err
		}
		editor.Script, editor.Brought = script, true
	}
	return r.Show(ui.EditorPage(editor))
}

// editStory checks the script, and plays it unless "check" or "save" was pressed. The
// script and the sealed state come with every step, so nothing is kept here.
func (h *handler) editStory(r *httpx.Request) error {
	form, err := r.Form()
	if err != nil {
		return refuseForm(r, err)
	}
	script, _ := text.Decode([]byte(form.Raw("script")))
	editor := newEditor(r, script)
	if form.Has("keep") {
		return changeLanguage(r, editor)
	}
	if file := form.Raw("file"); file != "" {
		if err := takeFile(r, editor, file); err != nil {
			return sendEditor(r, editor, err)
		}
	}
	if form.Has("save") {
		return r.SendFile("story.txt", editor.Script)
	}
	return sendEditor(r, editor, h.tryStory(r, editor, form))
}

// changeLanguage keeps the script, unless it is only the sample in another language.
func changeLanguage(r *httpx.Request, editor *ui.Editor) error {
	if slices.ContainsFunc(r.Page.Languages, func(l *i18n.Language) bool { return l.T("story.sample") == editor.Script }) {
		editor.Script = r.Page.T("story.sample")
	}
	return sendEditor(r, editor, nil)
}

func refuseScript(cause story.Cause) error {
	return &story.Error{Faults: []story.Fault{{Cause: cause}}}
}

// takeFile replaces the script with an upload, unless that is no script at all.
func takeFile(r *httpx.Request, editor *ui.Editor, file string) error {
	script, guess := text.Decode([]byte(file))
	switch {
	case strings.ContainsRune(script, 0):
		return refuseScript(story.NotText)
	case len(script) > story.MaxBytes:
		return refuseScript(story.TooLarge)
	case guess != "":
		editor.Notice = r.Page.Say(ui.Cause(story.Fault{Cause: "encoding", Text: guess}))
	}
	editor.Script, editor.Uploaded = script, true
	return nil
}

func (h *handler) tryStory(r *httpx.Request, editor *ui.Editor, form httpx.Fields) (err error) {
	stage := &editor.Stage
	if stage.Story, err = h.compile(r, editor.Script); err != nil {
		return err
	} else if stage.Story.IsEmpty() {
		// A loop that says nothing has a fault of its own to show.
		_, err := stage.Story.Start(httpx.RandomFrom(""))
		return cmp.Or[error](err, httpx.Invalid("story.empty"))
	}
	// Packing a longer script at every step is not worth the slight chance that it fits.
	const longestLinked = 256 << 10
	if len(editor.Script) <= longestLinked {
		stage.Link = paste.Link(r, "/story", nil, url.Values{"text": {editor.Script}})
	}
	if form.Has("check") {
		stage.Warnings = stage.Story.Warnings()
		return nil
	}
	if form.Has("start") || form.Text("state") == "" {
		return startStory(r, stage, nil)
	}
	play, err := plays("", stage.Story.Resume).Read(r, form)
	if errors.Is(err, story.ErrChanged) {
		return startStory(r, stage, err)
	} else if err != nil {
		return err
	}
	stage.Show(play)
	return advanceStory(stage, form)
}

func sendEditor(r *httpx.Request, editor *ui.Editor, stepErr error) (err error) {
	if editor.Play != nil {
		if editor.State, err = plays("", nil).Seal(r, editor.Play); err != nil {
			return err
		}
	}
	blame(r, &editor.Stage, stepErr)
	// The box stays as it is, with whatever has been typed since, unless a file has replaced it.
	fragment := ui.Fragment(&editor.Stage)
	if editor.Uploaded {
		fragment = ui.EditorForm(editor)
	}
	return r.Render(httpx.View{Fragment: fragment, Page: ui.EditorPage(editor)})
}

// refuseForm keeps the script when the form as a whole is refused, as it is for a huge upload
// or by a busy server. With scripts, the page never went away.
func refuseForm(r *httpx.Request, err error) error {
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		err = refuseScript(story.TooLarge) // the limit that a writer can act on
	}
	if !r.WantsPage() {
		return err
	}
	if form, _ := r.Salvage(); form.Has("script") {
		script, _ := text.Decode([]byte(form.Raw("script")))
		return sendEditor(r, newEditor(r, script), err)
	}
	p := r.Describe(err)
	return httpx.Refuse(p.Status, "story.go_back", "cause", p.Detail)
}
