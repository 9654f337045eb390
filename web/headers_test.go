package web_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestAHostIsNoLongerThanANameCanBe(t *testing.T) {
	s := NewSite(t, Config{})
	sheet := s.Visit(t).Get("/character?seed=1").URL.RequestURI()
	for length, want := range map[int]int{260: http.StatusOK, 4000: http.StatusBadRequest} {
		request, answer := httptest.NewRequestWithContext(t.Context(), http.MethodGet, sheet, nil), httptest.NewRecorder()
		request.Host = strings.Repeat("h", length)
		s.Router.ServeHTTP(answer, request)
		Equal(t, "status", answer.Code, want)
		Equal(t, "names the cause", strings.Contains(answer.Body.String(), "Host header is too long"), want != http.StatusOK)
	}
}

func TestASheetWhoseLinkFitsNoQRCodeStillOpens(t *testing.T) {
	v := NewSite(t, Config{BaseURL: "http://" + strings.Repeat("h", 3000)}).Visit(t)
	Equal(t, "QR codes", v.Get("/character?seed=1").WantStatus(http.StatusOK).Find("footer:has(#sheet-code)").Find("svg").Length(), 0)
}

func TestMediaTypesComeInAnyCase(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for kind, body := range map[string]string{
		"Application/X-WWW-Form-URLEncoded; Charset=UTF-8": "given=Ada",
		"Multipart/Form-Data; Boundary=B":                  "--B\r\nContent-Disposition: form-data; name=given\r\n\r\nAda\r\n--B--",
	} {
		v.Post("/names", body, "Content-Type", kind).WantStatus(http.StatusOK).WantText("#own .batch b", "Ada")
	}
	Equal(t, "type", v.Get("/nowhere", "Accept", "Application/JSON, */*").Header.Get("Content-Type"), "application/problem+json")
}

func TestHSTSComesOnlyUnderHTTPS(t *testing.T) {
	for _, c := range []struct{ base, forwarded, want string }{
		{"", "", ""}, {"http://example.com", "http", ""}, {"https://example.com", "", "max-age=31536000"}, {"", "HTTPS", "max-age=31536000"},
	} {
		answer := NewSite(t, Config{BaseURL: c.base}).Visit(t).Get("/", "X-Forwarded-Proto", c.forwarded)
		Equal(t, c.base+" "+c.forwarded, answer.Header.Get("Strict-Transport-Security"), c.want)
	}
}

func TestEveryCookieIsSecureUnderHTTPS(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for _, scheme := range []string{"http", "https"} {
		answer := v.Post("/deck/new?lang=zh", "", "X-Fragment", "true", "X-Press", scheme, "X-Forwarded-Proto", scheme)
		var names []string
		for _, cookie := range (&http.Response{Header: answer.Header}).Cookies() {
			names = append(names, cookie.Name)
			Equal(t, cookie.Name+" is Secure under "+scheme, cookie.Secure, scheme == "https")
			Equal(t, cookie.Name+" is HttpOnly and Lax", cookie.HttpOnly && cookie.SameSite == http.SameSiteLaxMode, true)
		}
		Equal(t, "cookies", strings.Join(names, " "), "lang deck press")
	}
}
