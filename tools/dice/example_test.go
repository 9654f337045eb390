package dice_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/archdemon/archdemon/tools/dice"
)

func Example() {
	expr, err := dice.Parse("4d6kh3")
	if err != nil {
		log.Fatal(err)
	}
	rolls, _ := expr.Roll(rand.New(rand.NewPCG(1, 2)))
	odds, _ := expr.Odds()
	fmt.Printf("rolled %v, with a mean of %.2f\n", rolls[0].Total, odds.Mean)
	// Output:
	// rolled 15, with a mean of 12.24
}
