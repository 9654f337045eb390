package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTheBundleIsCurrent(t *testing.T) {
	files, err := build("../../static")
	if err != nil || len(files) != 2 {
		t.Fatal(len(files), err)
	}
	for _, file := range files {
		if committed, _ := os.ReadFile(file.Path); !bytes.Equal(committed, file.Contents) {
			t.Errorf("%s is out of date: run go generate ./web", file.Path)
		}
	}
}
