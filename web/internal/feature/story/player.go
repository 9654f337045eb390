package story

import (
	"errors"

	"github.com/archdemon/archdemon/tools/story"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/story"
)

func (h *handler) listStories(r *httpx.Request) error {
	if r.Query.Has("text") {
		return h.showLinked(r)
	}
	return r.Show(ui.ListPage(r.Page, h.covers[r.Page.Code]))
}

func (h *handler) showStory(r *httpx.Request) error {
	stage, err := h.findStage(r)
	if err != nil {
		return err
	}
	// The cookie comes only to the story's own spelling of its path.
	if stage.Path != "/story/"+r.Param("name") {
		return r.Redirect(stage.Path)
	}
	err = h.resumeStory(r, stage)
	switch {
	case errors.Is(err, errNoState), errors.Is(err, story.ErrChanged):
		err = startStory(r, stage, err)
	case err == nil && stage.IsAt(r.Query.Text("missed")):
		stage.Notice = r.Page.T("story.missed")
	case err == nil && r.Query.Has("waited"):
		// Without scripts, a WAIT ends by refreshing.
		if stage.IsAt(r.Query.Text("waited")) && stage.Beat.Kind == story.Pause && !r.IsPreview() {
			err = advanceStory(stage, nil)
		}
		return sendStage(r, stage, stage.Path, err)
	}
	return sendStage(r, stage, "", err)
}

func (h *handler) stepStory(r *httpx.Request) error {
	stage, err := h.findStage(r)
	if err != nil {
		return err
	}
	form, err := r.Form()
	if err != nil {
		return err
	}
	if r.IsRepeat() {
		return sendStage(r, stage, stage.Path, h.resumeStory(r, stage))
	}
	if form.Has("start") {
		return sendStage(r, stage, stage.Path, startStory(r, stage, nil))
	}
	if form.Text("turn") == "" {
		return httpx.Missing("turn")
	}
	err = h.resumeStory(r, stage)
	if errors.Is(err, story.ErrChanged) {
		// The notice would not outlive a redirect.
		return sendStage(r, stage, "", startStory(r, stage, err))
	}
	// A second tap, or a second tab, names a turn that has passed.
	if err == nil && stage.IsAt(form.Text("turn")) {
		err = advanceStory(stage, form)
	} else if err == nil {
		stage.Notice = r.Page.T("story.missed")
		return sendStage(r, stage, stage.Path+"?missed="+stage.Turn(), nil)
	}
	return sendStage(r, stage, stage.Path, err)
}

func (h *handler) findStage(r *httpx.Request) (*ui.Stage, error) {
	name := story.NameOf(ui.Name(r.Param("name")))
	s := h.library.Find(name, r.Page.Code)
	if s == nil {
		return nil, httpx.NotFound()
	}
	r.Page.Path, r.Page.Query = ui.Path(name), nil
	return &ui.Stage{Page: r.Page, Name: name, Story: s}, nil
}

func (h *handler) resumeStory(r *httpx.Request, stage *ui.Stage) error {
	play, err := plays(stage.Path, func(state []byte) (*story.Play, error) { return h.library.Resume(stage.Name, r.Page.Code, state) }).Load(r)
	if err != nil {
		return err
	}
	stage.Show(play)
	if play.Story() != stage.Story {
		stage.Notice = r.Page.T("story.other_language")
	}
	return nil
}

// sendStage sends a plain form on to an address, if one is given, so that a reload does not repeat the step.
func sendStage(r *httpx.Request, stage *ui.Stage, address string, stepErr error) error {
	if stage.Moved {
		if _, err := plays(stage.Path, nil).Save(r, stage.Play); err != nil {
			return err
		}
	}
	blame(r, stage, stepErr)
	return r.Render(httpx.View{Fragment: ui.Fragment(stage), Address: address, Page: ui.Page(stage)})
}
