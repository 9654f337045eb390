package names_test

import (
	"fmt"
	"math/rand/v2"

	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/tools/names"
)

func Example() {
	given, _ := list.Read([]byte("Ada\nBrin\nCora"))
	family, _ := list.Read([]byte("Pike\nReed"))
	set := names.New(given.All(), list.List{}, family.All())
	fmt.Printf("%q\n", set.Draw(rand.New(rand.NewPCG(1, 2)), names.Female, 2))
	// Output:
	// ["Ada Reed" "Brin Pike"]
}
