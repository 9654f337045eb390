package solo

import (
	"testing"

	"github.com/archdemon/archdemon/game"
)

func TestOnlyCertaintiesShowAsCertain(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 0.001: "<1%", 0.005: "1%", 0.494: "49%", 0.999: ">99%", 1 - 1e-15: "100%", 1: "100%"} {
		if got := chanceOf(chance).String(); got != want {
			t.Errorf("%v: got %s, want %s", chance, got, want)
		}
	}
}

func TestTheCoachGivesItsReason(t *testing.T) {
	safe, risky := game.Remaining{5, 5, 4}, game.Remaining{5, 4, 3}
	for _, c := range []struct {
		advice    game.Advice
		remaining game.Remaining
		pool      int
		want      string
	}{
		{game.Advice{}, risky, 2, "No card can put you ahead now, so neither choice wins."},
		{game.Advice{Stay: 1, Leave: 1}, safe, 2, "Your call: the next card is safe, and you can win for certain either way."},
		{game.Advice{Stay: .75, Leave: 1}, risky, 2, "Leave: nobody can beat 7 coins now."},
		{game.Advice{Stay: .001}, risky, 2, "Stay: a rival has banked more than 7, so leaving cannot win."},
		{game.Advice{Stay: .401, Leave: .404}, risky, 2, "Your call: the two chances are less than a point apart."},
		{game.Advice{Stay: .5, Leave: .2}, safe, 2, "Stay: the next card is safe, and a bigger score is harder to beat."},
		{game.Advice{Stay: .5, Leave: .2}, risky, 2, "Stay: 7 coins are too easy to beat, so the 25% risk is worth it."},
		{game.Advice{Stay: .2, Leave: .5, Taker: 1}, safe, 2, "Leave: if you stay, Kit will leave first and take the pool."},
		{game.Advice{Stay: .2, Leave: .5, Taker: 1}, risky, 0, "Leave: if you stay, Kit will get out first and take the lead."},
		{game.Advice{Stay: .2, Leave: .5}, safe, 2, "Leave: take the pool before a rival does."},
		{game.Advice{Stay: .2, Leave: .5}, risky, 0, "Leave: a few more coins are not worth the 25% risk."},
		{game.Advice{Stay: .2, Leave: .5}, risky, 2, "Leave: staying risks the archdemon, and a rival may take the pool."},
	} {
		g := englishGame(t, game.View{Remaining: c.remaining, Pool: c.pool, Seats: []game.Seat{{Coins: 5}, {Rival: "kit"}}})
		g.Advice = c.advice
		if got := g.coachSays(); got != c.want {
			t.Errorf("%+v: got %q, want %q", c.advice, got, c.want)
		}
	}
}
