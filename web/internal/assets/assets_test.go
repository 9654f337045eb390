package assets

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestSheetsAreJoinedAndAnyChangeIsANewVersion(t *testing.T) {
	tree := fstest.MapFS{
		"site/2-layout.css": {Data: []byte("b")},
		"site/1-base.css":   {Data: []byte("a")},
		"cards/coin.svg":    {Data: []byte("<svg/>")},
	}
	before, err := Load(tree)
	if err != nil || string(before.Files["site/all.css"].Plain) != "ab" || len(before.Files) != 3 {
		t.Fatalf("got %+v, %v", before, err)
	}
	tree["cards/coin.svg"].Data = []byte("<svg />")
	if after, _ := Load(tree); after.Version == before.Version {
		t.Errorf("the version is still %s", after.Version)
	}
	tree["notes.doc"] = &fstest.MapFile{}
	if _, err := Load(tree); err == nil {
		t.Error("a file of unknown type was accepted")
	}
}

func TestTilesShareOneFileAndKeepTheirOwnIDs(t *testing.T) {
	tile := &fstest.MapFile{Data: []byte(`<svg><g id="a"/><use href="#a" fill="url(#a)"/></svg>`)}
	set, err := Load(fstest.MapFS{"dice/tile.svg": tile, "deck/tile.svg": tile})
	const second = `<g transform="translate(160)"><svg><g id="dice-a"/><use href="#dice-a" fill="url(#dice-a)"/></svg></g></svg>`
	if strip := string(set.Files[TileStrip].Plain); err != nil || !slices.Equal(set.Tiles, []string{"deck", "dice"}) || !strings.HasSuffix(strip, second) {
		t.Errorf("got %v, %s, %v", set.Tiles, strip, err)
	}
}
