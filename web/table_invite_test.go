package web

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
)

func scanBoothCode(t testing.TB, picture image.Image) string {
	t.Helper()
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	if err != nil {
		t.Fatal(err)
	}
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_PURE_BARCODE: true})
	if err != nil {
		t.Fatal(err)
	}
	return result.GetText()
}

// scanBoothPage paints the runs in a QR code's path, and scans them.
func scanBoothPage(page reply, selector string) string {
	page.t.Helper()
	const scale = 4
	picture := image.NewGray(image.Rect(0, 0, 80*scale, 80*scale))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	for run := range strings.SplitSeq(page.attr(selector+" path", "d"), "z") {
		var x, y, length int
		_, _ = fmt.Sscanf(run, "M%d %dh%d", &x, &y, &length)
		draw.Draw(picture, image.Rect(x*scale, y*scale, (x+length)*scale, (y+1)*scale), image.Black, image.Point{}, draw.Src)
	}
	return scanBoothCode(page.t, picture)
}

func TestBoothCodePointsToTheBaseURL(t *testing.T) {
	s := newBoothSite(t, Config{BaseURL: "http://games.example/play"})
	host := openBooth(t, s, "")
	for _, page := range []reply{host.get(host.path), host.post(host.path+"/invite", "address=10.0.0.1")} {
		equal(t, "link", scanBoothPage(page, "#join-code"), "http://games.example"+host.path+"/join")
	}
}

func TestBoothCodeNeverPointsToLoopback(t *testing.T) {
	for _, base := range []string{"", "http://localhost:8080"} {
		var log bytes.Buffer
		s := newBoothSite(t, Config{BaseURL: base, Logger: slog.New(slog.NewTextHandler(&log, nil))})
		s.server.interfaces = func() ([]net.Addr, error) {
			return []net.Addr{&net.IPNet{IP: net.IPv4(127, 0, 0, 1)}, &net.IPNet{IP: net.IPv4(192, 0, 2, 7)}}, nil
		}
		host := openBooth(t, s, "")
		address := strings.Replace(s.Listener.Addr().String(), "127.0.0.1", "192.0.2.7", 1)
		page := host.get(host.path).wantText("#invite [data-address]", address)
		equal(t, "codes", page.page.Find(".qr").Length(), 0)
		equal(t, "addresses through a proxy", host.get(host.path, "X-Forwarded-For", "192.0.2.9").page.Find("[data-address]").Length(), 0)

		page = host.post(host.path+"/invite", url.Values{"address": {"192.0.2.7"}, "network": {"Booth; 1"}, "password": {`a:b\"<c>`}}.Encode())
		equal(t, "link", scanBoothPage(page, "#join-code"), "http://"+address+host.path+"/join")
		equal(t, "Wi-Fi", scanBoothPage(page, "#wifi-code"), `WIFI:T:WPA;S:Booth\; 1;P:a\:b\\\"<c>;;`)
		contains(t, "refusal", host.ask("invite", "address=localhost").wantStatus(http.StatusBadRequest).body, "Phones cannot use")
		contains(t, "refusal", host.ask("invite", "address="+strings.Repeat("a", 201)).wantStatus(http.StatusBadRequest).body, "at most 200")
		contains(t, "refusal", host.ask("invite", "password="+strings.Repeat("p", 65)).wantStatus(http.StatusBadRequest).body, "at most 64")
		equal(t, "log", log.String(), "")
	}
}

func TestPhoneOrigin(t *testing.T) {
	own := &url.URL{Scheme: "http", Host: "localhost:8080"}
	for typed, want := range map[string]string{
		"192.0.2.7":                   "http://192.0.2.7:8080",
		"192。0。2。7：9000":              "http://192.0.2.7:9000",
		"HTTPS://Booth.example/table": "https://booth.example",
		"laptop.local":                "http://laptop.local:8080",
		"[2001:db8::1]":               "http://[2001:db8::1]:8080",
	} {
		got, _ := phoneOrigin(typed, own)
		equal(t, typed, got, want)
	}
	for _, typed := range []string{"", "LOCALHOST.", "a.localhost", "127.0.0.2", "127.1", "2130706433", "0.0.0.0", "[::1]", "[::ffff:127.0.0.1]", "192.0.2", "192.0.2.7:99999", "a b", "ftp://a", "me@a"} {
		if got, ok := phoneOrigin(typed, own); ok {
			t.Errorf("%q was taken as %s", typed, got)
		}
	}
}

func FuzzPhoneOrigin(f *testing.F) {
	f.Add("http://192.0.2.7:8080/x")
	f.Fuzz(func(t *testing.T, typed string) {
		origin, ok := phoneOrigin(typed, &url.URL{Scheme: "http", Host: "localhost:8080"})
		if u, err := url.Parse(origin); ok && (err != nil || u.Path != "" || !reachesPhones(u.Hostname())) {
			t.Fatalf("%q was taken as %q", typed, origin)
		}
	})
}
