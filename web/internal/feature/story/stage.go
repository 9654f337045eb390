package story

import (
	"errors"

	"github.com/archdemon/archdemon/tools/story"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/story"
)

// plays is a story's place. Each story has its own cookie of this name, scoped to its path.
func plays(path string, resume func([]byte) (*story.Play, error)) httpx.State[*story.Play] {
	return httpx.State[*story.Play]{Name: "story", Path: path, Unpack: resume, Missing: errNoState, Damaged: story.ErrDamaged}
}

var errNoState = httpx.Invalid("story.no_cookie")

// startStory tells the player if the reason for starting is that the script changed.
func startStory(r *httpx.Request, stage *ui.Stage, reason error) error {
	if errors.Is(reason, story.ErrChanged) {
		stage.Notice = r.Page.T("story.changed")
	}
	seed := stage.Seed
	if seed == "" {
		fresh := r.NewSeed()
		seed = string(fresh[:])
	}
	return move(stage, func() (*story.Play, error) { return stage.Story.Start(httpx.RandomFrom(seed)) })
}

func advanceStory(stage *ui.Stage, form httpx.Fields) error {
	choice, ok := form.Whole("choice")
	if !ok && stage.Beat.Kind == story.Menu {
		return httpx.Invalid("story.no_such_choice", "typed", form.Excerpt("choice"), "count", len(stage.Beat.Choices))
	}
	return move(stage, func() (*story.Play, error) { return stage.Play.Next(choice) })
}

// move shows the beat that a step leads to. After an error the stage is as it was.
func move(stage *ui.Stage, step func() (*story.Play, error)) error {
	play, err := step()
	if err == nil {
		before := stage.Beat
		stage.Show(play)
		stage.Moved, stage.NewScene = true, stage.Beat.Scene != before.Scene
	}
	return err
}

// blame puts an error, if there is one, on the stage.
func blame(r *httpx.Request, stage *ui.Stage, err error) {
	if err != nil {
		stage.Problem = r.Blame(err).Detail
		stage.Faults, _ = errors.AsType[*story.Error](err)
	}
}

// compile gives a visitor's script, which draws on the request's budget as it is read and as it runs.
func (h *handler) compile(r *httpx.Request, script string) (*story.Story, error) {
	const byteEffort = 600 // for a script that is all dice
	if err := r.Spend(byteEffort * min(len(script), story.MaxBytes)); err != nil {
		return nil, err
	}
	s, err := h.library.Compile([]byte(script), r.Page.Code)
	if err != nil {
		return nil, err
	}
	return s.WithContext(r.Work()), nil
}
