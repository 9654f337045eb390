package datadir

import (
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTopAddsAndReplaces(t *testing.T) {
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }
	both := overlay{
		Bottom: fstest.MapFS{"a/1.txt": file("old"), "a/2.txt": file("kept"), "b/1.txt": file("below")},
		Top: fstest.MapFS{
			"a/1.txt": file("new"), "a/_3.txt": file("added"), "a/._1.txt": file("litter"), "a/Thumbs.db": file("litter"), "a/1.txt~": file("litter"),
			"..data/c/1.txt": file("mounted"), "c": {Data: []byte("..data/c"), Mode: fs.ModeSymlink},
		},
	}
	var got []string
	err := fs.WalkDir(both, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(both, path)
		got = append(got, path+"="+string(text))
		return err
	})
	if want := "a/1.txt=new a/2.txt=kept a/_3.txt=added b/1.txt=below c/1.txt=mounted"; err != nil || strings.Join(got, " ") != want {
		t.Errorf("got %v and %v, want %s", got, err, want)
	}
	if _, err := fs.ReadDir(both, "d"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing folder: %v", err)
	}
}
