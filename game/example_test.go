package game_test

import (
	"fmt"
	"log"
	"time"

	"github.com/archdemon/archdemon/game"
)

func Example() {
	now := time.Unix(0, 0)
	solo, err := game.NewSolo(game.Seed{}, game.DefaultOptions(), game.Tally{}, now)
	if err != nil {
		log.Fatal(err)
	}
	solo, _ = solo.Move(1, game.Stay, now)
	solo, _ = solo.Move(2, game.Leave, now)
	view := solo.View()
	fmt.Println(view.Cards[0], view.Cards[1], view.Seats[0].Coins, view.Over)
	// Output: three four 8 true
}
