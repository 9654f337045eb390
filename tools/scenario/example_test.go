package scenario_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/tools/scenario"
)

func Example() {
	settings, _ := list.Read([]byte("You wake in {a place}, {1d4+1} days from home."))
	places, _ := list.Read([]byte("inn\nabbey"))
	pack, err := scenario.New(map[string]list.List{"settings": settings.All(), "_place": places.All()}, nil)
	if err != nil {
		log.Fatal(err)
	}
	parts, _ := pack.Roll(rand.New(rand.NewPCG(1, 2)), 0)
	fmt.Println(parts[0].Text)
	// Output:
	// You wake in an abbey, 2 days from home.
}
