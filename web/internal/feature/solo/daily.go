package solo

import (
	"time"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/templates/cards"
	ui "github.com/archdemon/archdemon/web/templates/solo"
)

// diaries go to every page, since the home page shows one.
func diaries() httpx.State[diary] {
	return httpx.State[diary]{Name: "daily", Unpack: unpackDiary, Missing: errNoGame, Damaged: game.ErrDamaged}
}

// loadDiary starts afresh from a cookie that will not open, which must not keep anyone from playing.
func loadDiary(r *httpx.Request) diary {
	d, _ := diaries().Load(r)
	return d
}

// DailyOf is where a visitor stands with today's match.
func DailyOf(r *httpx.Request) cards.Daily { return loadDiary(r).on(r.Wall()) }

func dealDaily(r *httpx.Request, isPractice bool, tally game.Tally) game.Solo {
	today := r.Wall().UTC()
	return game.NewDaily(r.SharedSeed("daily "+today.Format(time.DateOnly)), today, isPractice, tally)
}

// startDaily brings back a first try that another game took the place of.
func (h *handler) startDaily(r *httpx.Request, tally game.Tally) game.Solo {
	d := loadDiary(r)
	today := d.on(r.Wall())
	if today.Started && !today.Finished {
		return d.try.WithTally(tally)
	}
	h.countStarted()
	return dealDaily(r, today.Finished, tally)
}

// noteDaily keeps each step of a first try.
func noteDaily(r *httpx.Request, try game.Solo) error {
	state := diaries()
	sealed, err := state.Seal(r, loadDiary(r).with(try))
	if err == nil {
		r.SetCookie(state.Name, sealed, state.Path)
	}
	return err
}

// standing is for the end of a daily match, which this very request may have reached.
func standing(r *httpx.Request, finished game.Solo) cards.Daily {
	d, _ := diaries().Peek(r)
	if finished.Origin() == game.Daily {
		d = d.with(finished)
	}
	return d.on(r.Wall())
}

func (h *handler) showDaily(r *httpx.Request) error {
	d := loadDiary(r)
	page := ui.DailyPage{Page: r.Page, Origin: r.Origin(), Daily: d.on(r.Wall())}
	if page.Daily.Finished {
		page.Try = h.viewGamePage(r, d.try)
	}
	// A try that has begun keeps its rivals, even if the secret has changed.
	match := d.try
	if !page.Daily.Started {
		match = dealDaily(r, false, game.Tally{})
	}
	for _, seat := range match.View().Seats[1:] {
		page.Rivals = append(page.Rivals, seat.Rival)
	}
	return r.Show(ui.ShowDaily(page))
}
