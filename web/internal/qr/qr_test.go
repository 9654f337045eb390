package qr

import (
	"fmt"
	"image"
	"image/draw"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
)

func TestAnotherLibraryReadsThePath(t *testing.T) {
	for _, text := range []string{"http://192.168.1.20:8080/table/ABC234/join", "WIFI:S:展台;T:WPA;P:a\\;b;;", strings.Repeat("x", 2500)} {
		code, err := Encode(text)
		if err != nil {
			t.Fatal(err)
		}
		const scale = 4
		picture := image.NewGray(image.Rect(0, 0, code.Size*scale, code.Size*scale))
		draw.Draw(picture, picture.Bounds(), image.White, image.Point{}, draw.Src)
		for run := range strings.FieldsFuncSeq(code.Path, func(r rune) bool { return r == 'z' }) {
			var x, y, width int
			if _, err := fmt.Sscanf(run, "M%d %dh%d", &x, &y, &width); err != nil {
				t.Fatal(err)
			}
			draw.Draw(picture, image.Rect(x*scale, y*scale, (x+width)*scale, (y+1)*scale), image.Black, image.Point{}, draw.Src)
		}
		bitmap, _ := gozxing.NewBinaryBitmapFromImage(picture)
		read, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_PURE_BARCODE: true})
		if err != nil || read.GetText() != text {
			t.Errorf("%.40q reads as %.40v, %v", text, read, err)
		}
	}
}

func TestTooLong(t *testing.T) {
	if _, err := Encode(strings.Repeat("x", 2954)); err == nil {
		t.Error("no error")
	}
}
