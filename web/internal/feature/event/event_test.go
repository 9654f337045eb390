package event_test

import (
	"fmt"
	"image/color"
	"math"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/archdemon/archdemon/web"
	"github.com/archdemon/archdemon/web/internal/qr"
	. "github.com/archdemon/archdemon/web/internal/webtest"
	"github.com/archdemon/archdemon/web/templates/layout"
)

func TestTheGoldenSampleOpensWhole(t *testing.T) {
	got := NewSite(t, Config{Data: os.DirFS("testdata/v1")}).Router.Site.Look.Events
	for language, want := range map[string]layout.Event{
		"en": {
			Name: "Moth & Lantern", Tagline: "Cosy games: for long nights, since #1.", Prize: "Show this at the desk for a pin.",
			Link: "https://example.com/moth?from=stand&day=1", LinkText: "Wishlist Lamplight",
		},
		"zh": {Name: "飞蛾与灯笼", Tagline: "长夜里的暖心游戏。", Prize: "凭此券到服务台领取徽章。", Link: "https://example.cn/moth", LinkText: "把《灯火》加入愿望单"},
	} {
		want.LinkCode, _ = qr.Encode(want.Link)
		Equal(t, language, got[language], want)
	}
}

func TestItReadsTheSameHoweverItWasSaved(t *testing.T) {
	clean := sample(t, "v1/event/event.txt")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	gb18030, _ := simplifiedchinese.GB18030.NewEncoder().String(clean)
	lookOf := func(f files) string {
		site := &NewSite(t, Config{Data: f.folder()}).Router.Site
		return fmt.Sprint(site.Look, site.AssetVersion)
	}
	typed := strings.NewReplacer("name: ", "  Name ：\u00a0", "link text", "LINK_TEXT", ".zh", ".zh-CN", "colour: #ff7a45", "color:\t“FF7A45”\u200b",
		"hidden", "Ｈｉｄｄｅｎ ", "# The", "＃ The", "link: https", "version: 1\nprize.en:\nlink: HTTPS").Replace(clean)
	want := lookOf(files{"event.txt": clean})
	for name, f := range map[string]files{
		"Notepad": {"Event.TXT": "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n")},
		"UTF-16":  {"event.txt": utf16}, "GB18030": {"event.txt": gb18030}, "typed loosely": {"event.txt": typed},
	} {
		Equal(t, name, lookOf(f), want)
	}
}

func TestFaultsNameTheirCause(t *testing.T) {
	white := pngOf(40, 40, color.White)
	for _, c := range []struct{ name, content, want string }{
		{"event.txt", "name: A\nmotto: B", ":2: “motto” is not a key. The keys are colour, link, link text, name, prize, tagline, tools, version."},
		{"event.txt", "name.fr: A", ":1: “name.fr” is not a key"},
		{"event.txt", "tagline: One\nand two", ":2: “and two” has no key"},
		{"event.txt", "name: A\n\nNAME: B", ":3: “NAME” is already set on line 1"},
		{"event.txt", "name: " + strings.Repeat("灯", 61), ":1: This has 61 characters. The limit is 60."},
		{"event.txt", "colour: red;}body{", ":1: “red;}body{” is not a colour"},
		{"event.txt", "colour: rgb(1, 2, 256)", ":1: “rgb(1, 2, 256)” is not a colour"},
		{"event.txt", "colour: #12345", ":1: “#12345” is not a colour"},
		{"event.txt", "link: javascript:alert(1)", ":1: “javascript:alert(1)” is not a web address"},
		{"event.txt", "link: us@example.com", ":1: “us@example.com” is not a web address"},
		{"event.txt", "link: /game", ":1: “/game” is not a web address"},
		{"event.txt", "link: https://example.com/" + strings.Repeat("a", 281), ":1: This link has 301 bytes. The limit is 300"},
		{"event.txt", "tools: no", ":1: “tools” is shown or hidden, not “no”."},
		{"event.txt", "version: 2", ":1: This Archdemon reads version 1"},
		{"event.txt", `{\rtf1 name: A}`, ": This is not plain text"},
		{"event.txt", "n\x00a\x00", ": This is not plain text"},
		{"event.txt", strings.Repeat("#", 16<<10+1), ": This file is too large. The limit is 16 KB."},
		{"logo.png", white + strings.Repeat(" ", 2<<20), ": This picture is too large. The limit is 2 MB."},
		{"logo.png", pngOf(4097, 1, color.White), ": This picture is 4097 by 1 pixels. The limit is 4096"},
		{"logo.png", white[:len(white)-20], ": This picture is damaged or cut short"},
		{"logo.png", white[:12], ": This picture is damaged or cut short"},
		{"four.jpg", jpegOf(99, 99)[:700], ": This picture is damaged or cut short"},
		{"four.webp", "RIFF\x16\x00\x00\x00WEBPVP8X\x0a\x00\x00\x00\x02\x00\x00\x00\x01\x00\x00\x01\x00\x00", ": This WebP is an animation"},
		{"coin.png", "GIF89a", ": This is not a PNG, JPEG, WebP or SVG picture"},
		{"coin.png", "", ": This is not a PNG"},
		{"three.svg", svgStart + "<g>", ": This picture is damaged or cut short"},
		{"three.svg", "<svg/>", ": A browser would not draw this"},
		{"three.svg", "", ": A browser would not draw this"},
	} {
		_, faults := files{c.name: c.content}.check()
		if want := "event/" + c.name + c.want; !strings.HasPrefix(faults, want) || strings.Contains(faults, "\n") {
			t.Errorf("got %q, want only %q", faults, want)
		}
	}
	_, faults := files{"logo.png": white, "logo.svg": plainSVG}.check()
	Contains(t, "two logos", faults, "event/logo.svg: logo.png is here too")
}

func TestNotesTellOfGuesses(t *testing.T) {
	for _, c := range []struct{ name, content, want string }{
		{"event.txt", "colour: navy", ":1: #000080 is too dark to read on the night sky, so text and buttons use #"},
		{"event.txt", "link: example.com/a", ":1: This was read as https://example.com/a."},
		{"event.txt", "link text: Ours", ":1: There is no “link”"},
		{"event.txt", "name: Caf\xe9", ": This is not UTF-8, so it was read as Windows-1252"},
		{"event.txt.txt", "name: A", ": Nothing reads this."},
		{"logo.gif", "GIF89a", ": Nothing reads this."},
		{"logo.png", pngOf(9, 9, color.Black), ": This logo is too dark"},
		{"coin.png", pngOf(9, 20, color.White), ": This coin is 9 by 20 pixels"},
		{"four.svg", plainSVG + strings.Repeat(" ", 301<<10), ": This picture has 301 KB"},
		{"four.svg", svgStart + "\n<script/></svg>", ":2: This picture has a script"},
		{"four.svg", svgStart + `<image href="moth.png"/></svg>`, ":1: This picture refers to “moth.png”"},
	} {
		notes, faults := files{c.name: c.content}.check()
		if want := "event/" + c.name + c.want; !strings.HasPrefix(notes, want) || faults != "" {
			t.Errorf("got %q and %q, want the note %q", notes, faults, want)
		}
	}
	notes, _ := web.Check(fstest.MapFS{"event.txt": {}})
	Contains(t, "event.txt at the top", fmt.Sprint(notes), "Move it into a folder named event")
}

func TestEachKindOfPictureIsServedAsItWasSaved(t *testing.T) {
	exported := `<?xml version="1.0" encoding="iso-8859-1"?><!DOCTYPE svg [<!ENTITY ns_svg "http://www.w3.org/2000/svg">]><svg xmlns="&ns_svg;"/>`
	f := files{"Logo.SVG": plainSVG, "three.png": jpegOf(5, 7), "four.webp": sample(t, "card.webp"), "archdemon.svg": exported, "coin.png": pngOf(8, 8, color.White)}
	notes, faults := f.check()
	Equal(t, "findings", notes+faults, "")
	s := NewSite(t, Config{Data: f.folder(), BaseURL: "http://booth.test/stand"})
	v, static := s.Visit(t), s.Router.Site.Static
	Equal(t, "the logo", v.Get("/stand/").Attr("header img", "src"), static("event/logo.svg"))
	sheet := v.Get(static("event/all.css")).Body
	for name, want := range map[string][2]string{
		"event/logo.svg": {"Logo.SVG", "image/svg+xml"}, "event/three.jpeg": {"three.png", "image/jpeg"}, "event/four.webp": {"four.webp", "image/webp"},
		"event/archdemon.svg": {"archdemon.svg", "image/svg+xml"}, "cards/coin.svg": {"coin.png", "image/png"},
	} {
		got := v.Get(static(name)).WantStatus(http.StatusOK)
		Equal(t, name, [2]string{got.Body, got.Header.Get("Content-Type")}, [2]string{f[want[0]], want[1]})
		Contains(t, name, got.Header.Get("Content-Security-Policy"), "sandbox")
	}
	Contains(t, "the sheet", sheet, `[data-card="three"]{--cell:1.5;--art:url("../event/three.jpeg")`)

	f["coin.png"] = pngOf(9, 9, color.White)
	if NewSite(t, Config{Data: f.folder()}).Router.Site.AssetVersion == s.Router.Site.AssetVersion {
		t.Error("a browser would keep the old coin")
	}
}

func TestItBrandsTheHomePageTheGameAndATable(t *testing.T) {
	v := files{"event.txt": sample(t, "v1/event/event.txt")}.visit(t)
	v.Get("/").WantText(".studio b, .studio span", "Moth & Lantern | Cosy games: for long nights, since #1.")
	result := finishGame(v).WantText("#studio-link", "Wishlist Lamplight")
	Equal(t, "the link", result.Attr("#studio-link", "href"), "https://example.com/moth?from=stand&day=1")
	screen := v.Post("/table/new", "")
	for _, page := range []Reply{result, screen, v.Get(screen.URL.Path + "/join")} {
		Contains(t, "the header", page.Text("header"), "Moth & Lantern")
		Contains(t, "the title", page.Text("head title"), "Moth & Lantern")
		page.Find(`link[href$="/event/all.css"]`)
	}
	v.Get("/game?lang=zh").WantText("#studio-link", "把《灯火》加入愿望单")
}

func TestTheStudiosTextStaysText(t *testing.T) {
	const text = `</title><i>"A" & {page} 'B'`
	v := files{"event.txt": "name: " + text + "\ntagline: " + text + "\nlink text: " + text + "\nlink: https://example.com/?a=\"><i>b"}.visit(t)
	home, result := v.Get("/").WantText(".studio b, .studio span", text+" | "+text), finishGame(v).WantText("#studio-link", text)
	Contains(t, "the title", home.Text("head title"), text)
	Equal(t, "markup", strings.Contains(home.Body+result.Body, "<i>"), false)
}

func TestHiddenToolsLeaveTheMenusButStillWork(t *testing.T) {
	for settings, want := range map[string]int{"tools: hidden": 0, "tools: shown": 2, "tools.zh: hidden": 2} {
		v := files{"event.txt": settings}.visit(t)
		home := v.Get("/").Page
		Equal(t, settings+": ways to the dice", home.Find(`a[href="/dice"]`).Length(), want)
		Equal(t, settings+": ways to a table", home.Find(`a[href="/table"]`).Length(), 2)
		v.Get("/dice").WantStatus(http.StatusOK)
	}
}

func TestWithNoEventAPageIsAsItWas(t *testing.T) {
	plain := NewSite(t, Config{}).Visit(t).Get("/")
	Equal(t, "mentions of event/", strings.Count(plain.Body, "/event/"), 0)
	Equal(t, "with only comments", files{"event.txt": "# name: A\nversion: 1"}.visit(t).Get("/game/rules").Attr("link", "href"),
		NewSite(t, Config{}).Visit(t).Get("/game/rules").Attr("link", "href"))
}

// contrast follows WCAG 2.2, apart from the library that the server uses.
func contrast(light, dark string) float64 {
	luminance := func(hex string) (sum float64) {
		for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
			channel, _ := strconv.ParseUint(hex[1+2*i:3+2*i], 16, 8)
			if share := float64(channel) / 255; share <= 0.04045 {
				sum += weight * share / 12.92
			} else {
				sum += weight * math.Pow((share+0.055)/1.055, 2.4)
			}
		}
		return sum
	}
	return (luminance(light) + 0.05) / (luminance(dark) + 0.05)
}

func TestEveryColourEndsUpReadable(t *testing.T) {
	for typed, kept := range map[string]string{
		"#000": "", "#00f": "", "e4002b": "", "Dark Green": "", "#808080": "",
		"white": "#ffffff", "#FF0": "#ffff00", "rgb(255, 122, 69)": "#ff7a45", "0 200 100": "#00c864",
	} {
		s := NewSite(t, Config{Data: files{"event.txt": "colour: " + typed}.folder()})
		sheet := s.Visit(t).Get(s.Router.Site.Static("event/all.css")).Body
		set := regexp.MustCompile(`--accent:(#\w{6});.*--haze:(#\w{6})`).FindStringSubmatch(sheet)
		accent, haze := set[1], set[2]
		if min(contrast(accent, "#1c2a80"), contrast(accent, haze), contrast(accent, "#0b1030")) < 4.5 {
			t.Errorf("%s gives %s, which cannot be read", typed, accent)
		}
		if kept != "" && accent != kept || kept == "" && contrast(accent, "#1c2a80") > 4.7 {
			t.Errorf("%s is changed more than it needs, to %s", typed, accent)
		}
	}
}
