package booth_test

import (
	"bytes"
	"image"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"github.com/archdemon/archdemon/web/internal/feature/booth"
	"github.com/archdemon/archdemon/web/internal/qr/qrtest"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func scanBoothCode(t testing.TB, picture image.Image) string {
	t.Helper()
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	if err != nil {
		t.Fatal(err)
	}
	// This reader's two ways to find the grid each miss a few codes that the other reads.
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_PURE_BARCODE: true})
	if err != nil {
		result, err = qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
	}
	if err != nil {
		t.Fatal(err)
	}
	return result.GetText()
}

// scanBoothPage paints the runs in a QR code's path, and scans them.
func scanBoothPage(page Reply, selector string) string {
	page.T.Helper()
	return scanBoothCode(page.T, qrtest.Picture(page.Attr(selector+" path", "d"), 80))
}

func TestBoothCodePointsToTheBaseURL(t *testing.T) {
	s := newBoothSite(t, Config{BaseURL: "http://games.example/play"})
	host := openBooth(t, s, "")
	for _, page := range []Reply{host.Get(host.path), host.Post(host.path+"/invite", "address=10.0.0.1")} {
		Equal(t, "link", scanBoothPage(page, "#join-code"), "http://games.example"+host.path+"/join")
	}
}

func TestBoothCodeNeverPointsToLoopback(t *testing.T) {
	for _, base := range []string{"", "http://localhost:8080"} {
		var log bytes.Buffer
		s := newBoothSite(t, Config{BaseURL: base, Logger: slog.New(slog.NewTextHandler(&log, nil))})
		booth.SetInterfaces(s.Router, &net.IPNet{IP: net.IPv4(127, 0, 0, 1)}, &net.IPNet{IP: net.IPv4(192, 0, 2, 7)})
		host := openBooth(t, s, "")
		address := strings.Replace(s.Listener.Addr().String(), "127.0.0.1", "192.0.2.7", 1)
		page := host.Get(host.path).WantText("#invite [data-address]", address)
		Equal(t, "codes", page.Page.Find(".qr").Length(), 0)
		Equal(t, "addresses through a proxy", host.Get(host.path, "X-Forwarded-For", "192.0.2.9").Page.Find("[data-address]").Length(), 0)

		page = host.Post(host.path+"/invite", url.Values{"address": {"192.0.2.7"}, "network": {"Booth; 1"}, "password": {`a:b\"<c>`}}.Encode())
		Equal(t, "link", scanBoothPage(page, "#join-code"), "http://"+address+host.path+"/join")
		Equal(t, "Wi-Fi", scanBoothPage(page, "#wifi-code"), `WIFI:T:WPA;S:Booth\; 1;P:a\:b\\\"<c>;;`)
		Contains(t, "refusal", host.ask("invite", "address=localhost").WantStatus(http.StatusBadRequest).Body, "Phones cannot use")
		Contains(t, "refusal", host.ask("invite", "address="+strings.Repeat("a", 201)).WantStatus(http.StatusBadRequest).Body, "at most 200")
		Contains(t, "refusal", host.ask("invite", "password="+strings.Repeat("p", 65)).WantStatus(http.StatusBadRequest).Body, "at most 64")
		Equal(t, "log", log.String(), "")
	}
}
