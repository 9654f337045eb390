// Package qr draws QR codes as SVG.
package qr

import (
	"strconv"

	goqr "github.com/piglig/go-qr"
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
	symbol, err := goqr.EncodeText(text, goqr.Medium)
	if err != nil {
		if symbol, err = goqr.EncodeText(text, goqr.Low); err != nil {
			return Code{}, err
		}
	}
	size := symbol.Size()
	path := make([]byte, 0, 4*size*size)
	write := func(before string, number int) {
		path = strconv.AppendInt(append(path, before...), int64(number), 10)
	}
	for y := range size {
		// A row's runs are placed each from the one before, since small numbers gzip better.
		write("M0 ", y+quietZone)
		before := -quietZone
		for x := 0; x < size; x++ {
			start := x
			for x < size && symbol.Module(x, y) {
				x++
			}
			if run := x - start; run > 0 {
				write("m", start-before)
				write(" 0h", run)
				write("v1h-", run)
				path, before = append(path, 'z'), start
			}
		}
	}
	return Code{Size: size + 2*quietZone, Path: string(path)}, nil
}
