package assets

import (
	"testing"
	"testing/fstest"
)

func TestSheetsAreJoinedAndAnyChangeIsANewVersion(t *testing.T) {
	tree := fstest.MapFS{
		"css/site/2-layout.css": {Data: []byte("b")},
		"css/site/1-base.css":   {Data: []byte("a")},
		"art/coin.svg":          {Data: []byte("<svg/>")},
	}
	before, err := Load(tree)
	if err != nil || string(before.Files["css/site.css"].Plain) != "ab" || len(before.Files) != 2 {
		t.Fatalf("got %+v, %v", before, err)
	}
	tree["art/coin.svg"].Data = []byte("<svg />")
	if after, _ := Load(tree); after.Version == before.Version {
		t.Errorf("the version is still %s", after.Version)
	}
	tree["notes.doc"] = &fstest.MapFile{}
	if _, err := Load(tree); err == nil {
		t.Error("a file of unknown type was accepted")
	}
}
