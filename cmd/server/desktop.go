package main

import (
	"io"
	"os"
	"path/filepath"

	"github.com/pkg/browser"
	"golang.org/x/term"
)

// desktop is what the program knows of the machine beyond its arguments. Tests make up their own.
type desktop struct {
	isTerminal   bool   // a person reads the output
	binaryFolder string // or "" if it is not known
	openBrowser  func(url string) error
}

func thisDesktop(out io.Writer) desktop {
	d := desktop{openBrowser: openBrowser}
	if file, isFile := out.(*os.File); isFile {
		d.isTerminal = term.IsTerminal(int(file.Fd()))
	}
	if binary, err := os.Executable(); err == nil {
		d.binaryFolder = filepath.Dir(binary)
	}
	return d
}

// openBrowser may not return until the browser closes.
func openBrowser(url string) error {
	browser.Stdout, browser.Stderr = nil, nil // its chatter is not our log
	return browser.OpenURL(url)
}
