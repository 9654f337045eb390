package qr

import (
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"github.com/archdemon/archdemon/web/internal/qr/qrtest"
)

func TestAnotherLibraryReadsThePath(t *testing.T) {
	for _, text := range []string{"http://192.168.1.20:8080/table/ABC234/join", "WIFI:S:展台;T:WPA;P:a\\;b;;", strings.Repeat("x", 2500)} {
		code, err := Encode(text)
		if err != nil {
			t.Fatal(err)
		}
		bitmap, _ := gozxing.NewBinaryBitmapFromImage(qrtest.Picture(code.Path, code.Size))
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
