// Package data holds the word lists, scenario packs, stories and character rules
// that ship with Archdemon.
package data

import (
	"embed"
	"io/fs"
)

// "all:" keeps the files whose names start with "_".
//
//go:embed all:characters all:names all:scenarios all:stories
var files embed.FS

// Files returns the shipped files, laid out as in this folder.
func Files() fs.FS { return files }

// Folders names the folders of Files, one for each tool.
func Folders() []string { return []string{"characters", "names", "scenarios", "stories"} }
