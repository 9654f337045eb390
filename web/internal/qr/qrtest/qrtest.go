// Package qrtest turns a QR code's path back into a picture, for a scanner.
package qrtest

import (
	"image"
	"image/draw"
	"regexp"
	"strconv"
)

// Picture draws a path in a square of size modules.
func Picture(path string, size int) image.Image {
	const scale = 4
	picture := image.NewGray(image.Rect(0, 0, size*scale, size*scale))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	x, y := 0, 0
	for _, step := range regexp.MustCompile(`M0 (\d+)|m(\d+) 0h(\d+)v1h-\d+z`).FindAllStringSubmatch(path, -1) {
		if row, err := strconv.Atoi(step[1]); err == nil {
			x, y = 0, row
			continue
		}
		move, _ := strconv.Atoi(step[2])
		run, _ := strconv.Atoi(step[3])
		x += move
		draw.Draw(picture, image.Rect(x*scale, y*scale, (x+run)*scale, (y+1)*scale), image.Black, image.Point{}, draw.Src)
	}
	return picture
}
