package list_test

import (
	"fmt"
	"log"

	"github.com/archdemon/archdemon/tools/list"
)

func Example() {
	file, err := list.Read([]byte("# Weather\n1-4. Fog\n5-6. Rain"))
	if err != nil {
		log.Fatal(err)
	}
	weather := file.Lists[0]
	for _, entry := range weather.Entries {
		fmt.Printf("%s: %s %.2f\n", weather.Name, entry.Text, entry.Weight/weather.TotalWeight())
	}
	// Output:
	// Weather: Fog 0.67
	// Weather: Rain 0.33
}
