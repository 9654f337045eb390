package web

import (
	"bytes"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"

	"github.com/archdemon/archdemon/internal/text"
	"github.com/archdemon/archdemon/tools/story"
	"github.com/archdemon/archdemon/web/internal/view"
	"github.com/archdemon/archdemon/web/templates"
)

// maxStoryBody holds a whole script with CRLF line ends, and an upload in UTF-16 beside it.
const maxStoryBody = 4*story.MaxBytes + maxBodyBytes

func (req *request) storyEditor(script string) *view.StoryEditor {
	req.page.Path = view.StoryEditorPath
	return &view.StoryEditor{StoryStage: view.StoryStage{Page: req.page}, Script: script}
}

func showStoryEditor(req *request) error {
	editor := req.storyEditor(req.page.T("story.sample"))
	if name := req.query.text("from"); name != "" {
		s := req.stories.Find(name, req.page.Code)
		if s == nil {
			return refuse(http.StatusNotFound, "problem.not_found")
		}
		editor.Script = s.Source()
	}
	return req.sendHTML(http.StatusOK, templates.StoryEditorPage(editor))
}

// editStory checks the script, and plays it unless "check" or "save" was pressed. The
// script and the sealed state come with every step, so nothing is kept here.
func editStory(req *request) error {
	form, err := req.readForm()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return refuseScript(story.TooLarge) // the limit that a writer can act on
	} else if err != nil {
		return err
	}
	script, _ := text.Decode([]byte(form.raw("script")))
	editor := req.storyEditor(script)
	if file := form.raw("file"); file != "" {
		if err := req.takeStoryFile(editor, file); err != nil {
			return req.sendStoryEditor(editor, err)
		}
	}
	if form["save"] != nil {
		req.w.Header().Set("Content-Disposition", `attachment; filename="story.txt"`)
		req.send(http.StatusOK, "text/plain; charset=utf-8", "no-store", []byte(editor.Script))
		return nil
	}
	return req.sendStoryEditor(editor, req.tryStory(editor, form))
}

func refuseScript(cause story.Cause) error {
	return &story.Error{Faults: []story.Fault{{Cause: cause}}}
}

// takeStoryFile replaces the script with an upload, unless that is no script at all.
func (req *request) takeStoryFile(editor *view.StoryEditor, file string) error {
	script, guess := text.Decode([]byte(file))
	switch {
	case strings.ContainsRune(script, 0):
		return refuseScript(story.NotText)
	case len(script) > story.MaxBytes:
		return refuseScript(story.TooLarge)
	case guess != "":
		editor.Notice = req.page.T("story.cause.encoding", "text", guess)
	}
	editor.Script, editor.Uploaded = script, true
	return nil
}

func (req *request) tryStory(editor *view.StoryEditor, form fields) (err error) {
	if strings.TrimSpace(editor.Script) == "" {
		return refuse(http.StatusBadRequest, "story.empty")
	}
	stage := &editor.StoryStage
	if stage.Story, err = req.stories.Compile([]byte(editor.Script), req.page.Code); err != nil || form["check"] != nil {
		return err
	}
	if form["start"] != nil || form.raw("state") == "" {
		return req.startStory(stage, nil)
	}
	state, err := req.Sealer.Open(storyCookie, form.text("state"))
	if err != nil {
		return story.ErrDamaged
	}
	play, err := stage.Story.Resume(state)
	if errors.Is(err, story.ErrChanged) {
		return req.startStory(stage, err)
	} else if err != nil {
		return err
	}
	stage.Show(play)
	return advanceStory(stage, form)
}

func (req *request) sendStoryEditor(editor *view.StoryEditor, stepErr error) (err error) {
	if editor.Play != nil {
		if editor.State, err = sealState(req.server, storyCookie, editor.Play); err != nil {
			return err
		}
	}
	status := req.showStoryProblem(&editor.StoryStage, stepErr)
	switch {
	case !req.wantsFragment():
		return req.sendHTML(status, templates.StoryEditorPage(editor))
	case editor.Uploaded:
		return req.sendHTML(status, templates.StoryEditorForm(editor))
	default:
		// The box stays as it is, with whatever has been typed since.
		return req.sendHTML(status, templates.StoryFragment(&editor.StoryStage))
	}
}

// keepingScript answers with the editor when the form as a whole is refused, as it is
// for a huge upload or a busy server. With scripts, the page never went away.
func keepingScript(handler func(*request) error) func(*request) error {
	return func(req *request) error {
		err := handler(req)
		if err == nil || req.wantsFragment() || req.wantsJSON() {
			return err
		}
		if script, rescued := req.rescueScript(); rescued {
			return req.sendStoryEditor(req.storyEditor(script), err)
		}
		p := req.describe(err)
		return refuse(p.Status, "story.go_back", "cause", p.Detail)
	}
}

// rescueScript reads the first field of a refused form. That happens outside the
// pool, so it takes only a script of an everyday size.
func (req *request) rescueScript() (script string, rescued bool) {
	const longest = 256 << 10
	body := io.Reader(req.r.Body)
	if len(req.body.data) > 0 {
		body = bytes.NewReader(req.body.data)
	}
	_, parameters, _ := mime.ParseMediaType(req.r.Header.Get("Content-Type"))
	part, err := multipart.NewReader(io.LimitReader(body, longest), parameters["boundary"]).NextPart()
	if err != nil || part.FormName() != "script" {
		return "", false
	}
	data, err := io.ReadAll(part)
	script, _ = text.Decode(data)
	return script, err == nil
}
