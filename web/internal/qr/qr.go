// Package qr draws QR codes as SVG.
package qr

import (
	"fmt"
	"strings"

	barcode "github.com/boombuler/barcode/qr"
)

// quietZone is the white border that scanners need, in modules.
const quietZone = 4

// Code is a QR code's dark modules as one SVG path, in a square of Size units.
type Code struct {
	Size int
	Path string
}

// Encode fails only if the text is too long for any QR code: over 2,953 bytes.
func Encode(text string) (Code, error) {
	symbol, err := barcode.Encode(text, barcode.M, barcode.Auto)
	if err != nil {
		if symbol, err = barcode.Encode(text, barcode.L, barcode.Auto); err != nil {
			return Code{}, err
		}
	}
	size := symbol.Bounds().Dx()
	isDark := func(x, y int) bool {
		red, _, _, _ := symbol.At(min(x, size-1), y).RGBA()
		return x < size && red == 0
	}
	var path strings.Builder
	for y := range size {
		for x := 0; x < size; x++ {
			start := x
			for isDark(x, y) {
				x++
			}
			if run := x - start; run > 0 {
				fmt.Fprintf(&path, "M%d %dh%dv1h-%dz", start+quietZone, y+quietZone, run, run)
			}
		}
	}
	return Code{Size: size + 2*quietZone, Path: path.String()}, nil
}
