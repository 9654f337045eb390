package event_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/archdemon/archdemon/web"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

const (
	svgStart = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3">`
	plainSVG = svgStart + `<style>rect{fill:#fff}</style><rect width="9" height="3"/></svg>`
)

// files are those of event/, by name.
type files map[string]string

func (f files) folder() fstest.MapFS {
	folder := fstest.MapFS{}
	for name, content := range f {
		folder["event/"+name] = &fstest.MapFile{Data: []byte(content)}
	}
	return folder
}

func (f files) visit(t *testing.T) *Visitor {
	t.Helper()
	return NewSite(t, Config{Data: f.folder()}).Visit(t)
}

func (f files) check() (notes, faults string) {
	all, err := web.Check(f.folder())
	if err != nil {
		faults = err.Error()
	}
	return strings.Join(all, "\n"), faults
}

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func filled(width, height int, colour color.Color) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, image.Rect(0, 0, width, height/2+1), image.NewUniform(colour), image.Point{}, draw.Src)
	return picture
}

func pngOf(width, height int, colour color.Color) string {
	var out bytes.Buffer
	_ = png.Encode(&out, filled(width, height, colour))
	return out.String()
}

func jpegOf(width, height int) string {
	var out bytes.Buffer
	_ = jpeg.Encode(&out, filled(width, height, color.White), nil)
	return out.String()
}

func finishGame(v *Visitor) Reply {
	return v.Press(v.Press(v.Get("/"), "#play"), "#leave")
}
