package event_test

import (
	"image/color"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/archdemon/archdemon/web/internal/datadir"
	"github.com/archdemon/archdemon/web/internal/feature/event"
	"github.com/archdemon/archdemon/web/internal/i18n"
)

func fuzzFile(f *testing.F, name string, seeds ...string) {
	languages, err := i18n.Load(os.DirFS("../../../templates"))
	if err != nil {
		f.Fatal(err)
	}
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		dir, err := datadir.Open(files{name: content}.folder(), languages)
		if err != nil {
			t.Fatal(err)
		}
		read := event.New(dir)
		if _, err := dir.Findings(); err != nil {
			if !strings.HasPrefix(err.Error(), "event/"+name+":") {
				t.Errorf("a fault names no file: %v", err)
			}
			return
		}
		got := event.In(read, "zh")
		if !utf8.ValidString(got.Name+got.Tagline+got.Prize+got.LinkText) || strings.ContainsAny(got.Name+got.Link, "\r\n\x00") {
			t.Errorf("got %+v", got)
		}
		if got.Link != "" && (got.LinkCode.Size == 0 || !strings.HasPrefix(got.Link, "http://") && !strings.HasPrefix(got.Link, "https://")) {
			t.Errorf("got the link %q", got.Link)
		}
	})
}

func FuzzEventText(f *testing.F) {
	fuzzFile(f, "event.txt", sample(f, "v1/event/event.txt"), "colour：rgb(1,2,3)\nlink: a.b\nversion: 1", "Link_Text.zh: <b>")
}

func FuzzPicture(f *testing.F) {
	fuzzFile(f, "logo.png", plainSVG, pngOf(3, 3, color.White), jpegOf(3, 3), sample(f, "card.webp"))
}
