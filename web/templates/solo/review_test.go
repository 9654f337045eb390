package solo

import (
	"os"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/templates/layout"
)

func englishGame(t *testing.T, view game.View) *Game {
	t.Helper()
	languages, err := i18n.Load(os.DirFS(".."))
	if err != nil {
		t.Fatal(err)
	}
	return &Game{Page: layout.Page{Language: languages[0]}, View: view}
}

func TestAReviewTellsLuckFromChoicesAndTheClock(t *testing.T) {
	stayed := func(stay, leave float64) game.Decision {
		return game.Decision{Advice: game.Advice{Stay: stay, Leave: leave}}
	}
	left := func(stay, leave float64) game.Decision {
		return game.Decision{Advice: game.Advice{Stay: stay, Leave: leave}, Choice: game.Leave}
	}
	timedOut := func(stay, leave float64) game.Decision {
		return game.Decision{Advice: game.Advice{Stay: stay, Leave: leave}, TimedOut: true}
	}
	type moves = []game.Decision
	for _, c := range []struct {
		won                       bool
		moves                     moves
		verdict, evidence, ledger string
	}{
		{true, moves{stayed(.5, .2), left(.4, .7)}, "Well played", "Every move was the best one.", "40% 0 +60 100%"},
		{true, moves{left(.502, .499)}, "Well played", "No move gave up as much as a point.", "40% 0 +60 100%"},
		{true, moves{left(.5, .31)}, "A win, with a slip", "Leaving after card 1 cut the chance to win from 50% to 31%.", "40% −19 +79 100%"},
		{true, moves{left(.5, .001)}, "A lucky win", "Leaving after card 1 cut the chance to win from 50% to <1%.", "40% −50 +110 100%"},
		{false, moves{stayed(.5, .2)}, "Bad luck", "Every move was the best one. Even perfect play loses 60% of games against these rivals.", "40% 0 −40 0%"},
		{false, moves{stayed(.5, .55), stayed(.5, .64)}, "Mostly bad luck", "Staying after card 2 cut the chance to win from 64% to 50%.", "40% −19 −21 0%"},
		{false, moves{stayed(.5, .65), stayed(.5, .55)}, "A costly choice", "Staying after card 1 cut the chance to win from 65% to 50%.", "40% −20 −20 0%"},
		{
			false, moves{stayed(.5, .7), timedOut(.5, .65), timedOut(.5, .6)}, "Beaten by the clock",
			"Time ran out after card 2, which cut the chance to win from 65% to 50%. The clock made 2 of the 3 moves.", "40% −20 −25 +5 0%",
		},
		{true, moves{timedOut(.5, .2), left(.4, .7)}, "Well played", "Every move was the best one. The clock made 1 of the 2 moves.", "40% 0 0 +60 100%"},
		{false, moves{timedOut(.5, .2)}, "The clock played this one", "Time ran out on every move, so there is no choice to judge.", "40% 0 0 −40 0%"},
	} {
		var view game.View
		if c.won {
			view.Winners = []int{2, 0}
		}
		review := NewReview(englishGame(t, view), game.Review{Chances: []float64{.4}, Decisions: c.moves})
		var figures []string
		for _, entry := range review.ledger() {
			figures = append(figures, entry.Figure)
		}
		got := [...]string{review.verdict(), review.evidence(), strings.Join(figures, " ")}
		if want := [...]string{c.verdict, c.evidence, c.ledger}; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
