package character_test

import (
	"fmt"
	"io/fs"
	"log"
	"math/rand/v2"

	"github.com/archdemon/archdemon/data"
	"github.com/archdemon/archdemon/tools/character"
)

func Example() {
	var files []character.File
	paths, _ := fs.Glob(data.Files(), "characters/*.txt")
	for _, path := range paths {
		content, _ := fs.ReadFile(data.Files(), path)
		files = append(files, character.File{Name: path, Data: content})
	}
	rules, _ := character.ReadRules(files)
	hero, err := rules.Roll(rand.New(rand.NewPCG(1, 2)), character.Character{Race: "elf"})
	if err != nil {
		log.Fatal(err)
	}
	hero.Name = "Tim"
	code, _ := hero.Code()
	opened, _ := rules.Open(code)
	fmt.Println(opened.Name, "the", opened.Race, "has", rules.Sheet(opened).Health, "health")
	// Output:
	// Tim the elf has 12 health
}
