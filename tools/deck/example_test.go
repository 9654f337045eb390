package deck_test

import (
	"fmt"
	"log"

	"github.com/archdemon/archdemon/tools/deck"
)

func Example() {
	d, err := deck.New(deck.Spec{Decks: 1}, deck.Key{})
	if err != nil {
		log.Fatal(err)
	}
	d, _ = d.Apply(deck.Action{Verb: deck.Draw, Pile: deck.Drawn, Count: 2})
	for _, card := range d.Cards(deck.Drawn) {
		fmt.Println(card.Face, "of", card.Suit)
	}
	fmt.Println(d.Remaining(), "left")
	// Output:
	// Queen of Hearts
	// Five of Clubs
	// 50 left
}
