package story

import (
	"errors"

	"github.com/archdemon/archdemon/tools/story"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/paste"
	ui "github.com/archdemon/archdemon/web/templates/story"
)

// linked is a story from a link. Its forms post to that link, and get no redirect, which could not hold it.
type linked struct {
	ui.Stage
	others bookmarks // the places in other such stories
}

// openLinked puts the story on its stage, at its saved place if it has one.
func (h *handler) openLinked(r *httpx.Request) (*linked, error) {
	script, err := paste.Unlink(r, r.Query.Raw("text"), story.MaxBytes)
	if err != nil {
		return nil, err
	}
	l := &linked{Stage: ui.Stage{Page: r.Page, Packed: r.Query.Raw("text"), Seed: r.Query.Raw("seed")}}
	if _, err := r.ChooseSeed(l.Seed); err != nil {
		return nil, err
	}
	if l.Story, err = h.compile(r, script); err != nil {
		return nil, err
	}
	saved, err := savedBookmarks().Load(r)
	if err != nil && !errors.Is(err, errNoState) {
		l.Notice = r.Describe(err).Detail
	}
	var play *story.Play
	if play, l.others = saved.take(l.Story, l.Seed); play != nil {
		l.Show(play)
	}
	return l, r.Spend(0)
}

func (h *handler) showLinked(r *httpx.Request) error {
	l, err := h.openLinked(r)
	if err != nil {
		return err
	}
	if l.Play == nil {
		err = startStory(r, &l.Stage, nil)
	} else if l.IsAt(r.Query.Text("waited")) && l.Beat.Kind == story.Pause && !r.IsPreview() {
		err = advanceStory(&l.Stage, nil)
	}
	return l.send(r, err)
}

func (h *handler) stepLinked(r *httpx.Request) error {
	form, err := r.Form()
	if err != nil {
		return err
	} else if !r.Query.Has("text") {
		return httpx.Missing("text")
	}
	l, err := h.openLinked(r)
	switch {
	case err != nil:
		return err
	case r.IsRepeat() && l.Play != nil:
	case form.Has("start"):
		err = startStory(r, &l.Stage, nil)
	case l.Play == nil:
		err = errNoState
	case l.IsAt(form.Text("turn")):
		err = advanceStory(&l.Stage, form)
	default:
		l.Notice = r.Page.T("story.missed")
	}
	return l.send(r, err)
}

func (l *linked) send(r *httpx.Request, stepErr error) error {
	if l.Moved {
		all, err := l.others.with(l.Play, l.Seed)
		if err == nil {
			_, err = savedBookmarks().Save(r, all)
		}
		if err != nil {
			return err
		}
	}
	blame(r, &l.Stage, stepErr)
	return r.Render(httpx.View{Fragment: ui.Fragment(&l.Stage), Page: ui.Page(&l.Stage)})
}
