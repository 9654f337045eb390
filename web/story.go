package web

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/tools/story"
	"github.com/archdemon/archdemon/web/internal/view"
	"github.com/archdemon/archdemon/web/templates"
)

// Each story has its own cookie of this name, scoped to its path.
const storyCookie = "story"

var errNoStoryState = refuse(http.StatusBadRequest, "story.no_cookie")

func listStories(req *request) error {
	var covers []view.StoryCover
	for _, name := range req.stories.Names(req.page.Code) {
		s := req.stories.Find(name, req.page.Code)
		covers = append(covers, view.StoryCover{Name: name, Title: s.Title(), Beat: s.Cover()})
	}
	return req.sendHTML(http.StatusOK, templates.StoryListPage(req.page, covers))
}

func showStory(req *request) error {
	stage, err := req.storyStage()
	if err != nil {
		return err
	}
	// The cookie comes only to the story's own spelling of its path.
	if stage.Path != "/story/"+chi.URLParam(req.r, "name") {
		return req.redirect(stage.Path)
	}
	err = req.resumeStory(stage)
	switch {
	case errors.Is(err, errNoStoryState), errors.Is(err, story.ErrChanged):
		err = req.startStory(stage, err)
	case err == nil && req.query["waited"] != nil:
		// Without scripts, a WAIT ends by refreshing. HEAD comes from previews, which must not play.
		if stage.IsAt(req.query.text("waited")) && stage.Beat.Kind == story.Pause && req.r.Method == http.MethodGet {
			err = stage.Advance(0)
		}
		return req.answerStep(stage, err)
	}
	return req.sendStory(stage, err)
}

func stepStory(req *request) error {
	stage, err := req.storyStage()
	if err != nil {
		return err
	}
	form, err := req.readForm()
	if err != nil {
		return err
	}
	if form["start"] != nil {
		return req.answerStep(stage, req.startStory(stage, nil))
	}
	if form.text("turn") == "" {
		return refuseField("turn", "")
	}
	err = req.resumeStory(stage)
	if errors.Is(err, story.ErrChanged) {
		// The notice would not outlive a redirect.
		return req.sendStory(stage, req.startStory(stage, err))
	}
	// A second tap, or a second tab, names a turn that has passed.
	if err == nil && stage.IsAt(form.text("turn")) {
		err = advanceStory(stage, form)
	}
	return req.answerStep(stage, err)
}

func (req *request) storyStage() (*view.StoryStage, error) {
	name := view.StoryName(chi.URLParam(req.r, "name"))
	s := req.stories.Find(name, req.page.Code)
	if s == nil {
		return nil, refuse(http.StatusNotFound, "problem.not_found")
	}
	req.page.Path, req.page.Query = view.StoryPath(name), nil
	return &view.StoryStage{Page: req.page, Name: name, Story: s}, nil
}

func (req *request) resumeStory(stage *view.StoryStage) error {
	cookie, err := req.r.Cookie(storyCookie)
	if err != nil {
		return errNoStoryState
	}
	state, err := req.Sealer.Open(storyCookie, cookie.Value)
	if err != nil {
		return story.ErrDamaged
	}
	play, err := req.stories.Resume(stage.Name, req.page.Code, state)
	if err != nil {
		return err
	}
	stage.Show(play)
	if play.Story() != stage.Story {
		stage.Notice = req.page.T("story.other_language")
	}
	return nil
}

// startStory tells the player if the reason for starting is that the script changed.
func (req *request) startStory(stage *view.StoryStage, reason error) error {
	if errors.Is(reason, story.ErrChanged) {
		stage.Notice = req.page.T("story.changed")
	}
	seed := req.NewSeed()
	return stage.Start(randomFrom(string(seed[:])))
}

func advanceStory(stage *view.StoryStage, form fields) error {
	choice, err := strconv.Atoi(form.text("choice"))
	if err != nil && stage.Beat.Kind == story.Menu {
		return refuse(http.StatusBadRequest, "story.no_such_choice", "typed", view.Excerpt(form.text("choice")), "count", len(stage.Beat.Choices))
	}
	return stage.Advance(choice)
}

// answerStep redirects a plain form, so that a reload does not send it again.
func (req *request) answerStep(stage *view.StoryStage, stepErr error) error {
	if stepErr != nil || req.wantsFragment() {
		return req.sendStory(stage, stepErr)
	}
	if err := req.saveStory(stage); err != nil {
		return err
	}
	return req.redirect(view.StoryPath(stage.Name))
}

func (req *request) sendStory(stage *view.StoryStage, stepErr error) error {
	if err := req.saveStory(stage); err != nil {
		return err
	}
	status := req.showStoryProblem(stage, stepErr)
	if req.wantsFragment() {
		return req.sendHTML(status, templates.StoryFragment(stage))
	}
	return req.sendHTML(status, templates.StoryPage(stage))
}

// saveStory sets the cookie only after a move, so that a slow reply to a stale
// request cannot take the story back.
func (req *request) saveStory(stage *view.StoryStage) error {
	if !stage.Moved {
		return nil
	}
	sealed, err := sealState(req.server, storyCookie, stage.Play)
	if err == nil {
		req.setCookie(storyCookie, sealed, view.StoryPath(stage.Name))
	}
	return err
}

// showStoryProblem puts an error, if there is one, on the stage, and returns the status.
func (req *request) showStoryProblem(stage *view.StoryStage, err error) int {
	if err == nil {
		return http.StatusOK
	}
	p := req.describe(err)
	stage.Problem = p.Detail
	stage.Faults, _ = errors.AsType[*story.Error](err)
	return p.Status
}
