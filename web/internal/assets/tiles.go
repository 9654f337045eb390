package assets

import (
	"fmt"
	"strings"
)

// TileStrip holds each feature's picture for the home page, so that they load in one request.
const TileStrip = "home/tiles.svg"

// The size of a tile.svg.
const (
	TileWidth  = 160
	TileHeight = 100
)

// placeTile puts the folder's name before each id, since all tiles share one document.
func placeTile(tile []byte, folder string, place int) []byte {
	own := strings.NewReplacer(` id="`, ` id="`+folder+"-", `href="#`, `href="#`+folder+"-", "url(#", "url(#"+folder+"-")
	return fmt.Appendf(nil, `<g transform="translate(%d)">%s</g>`, place*TileWidth, own.Replace(string(tile)))
}

func tileStrip(tiles []byte, count int) []byte {
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d">%s</svg>`, count*TileWidth, TileHeight, tiles)
}
