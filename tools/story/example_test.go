package story_test

import (
	"fmt"
	"log"
	"math/rand/v2"
	"testing/fstest"

	"github.com/archdemon/archdemon/tools/story"
)

func Example() {
	library, _, _ := story.Load(fstest.MapFS{"gate.txt": {Data: []byte(`
SPEAKER: Guard
MB: Who goes there?
CHOICE: A friend -> friend
LABEL: friend
MB: Pass, friend.`)}}, "en")
	result, err := library.Find("gate", "en").Run(rand.New(rand.NewPCG(1, 2)), []int{1})
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range result.Messages {
		fmt.Printf("%s: %s\n", line.Speaker, line.Text)
	}
	// Output:
	// Guard: Who goes there?
	// Guard: Pass, friend.
}
