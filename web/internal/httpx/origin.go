package httpx

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
)

type baseURL struct {
	origin string // as browsers write it in Origin
	path   string // "" or "/sub/path"
	https  bool
}

func parseBaseURL(text string) (baseURL, error) {
	if text == "" {
		return baseURL{}, nil
	}
	u, err := url.Parse(text)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" {
		return baseURL{}, fmt.Errorf("base URL %q must look like https://example.com or https://example.com/archdemon", text)
	}
	if u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return baseURL{}, fmt.Errorf("base URL %q must have no user name, query or fragment", u.Redacted())
	}
	// These characters read the same in a route, a link and a cookie's path.
	if !regexp.MustCompile(`^[\w.~/-]*$`).MatchString(u.Path) {
		return baseURL{}, fmt.Errorf("base URL %q may have only a-z, A-Z, 0-9 and . _ ~ - / in its path", text)
	}
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return baseURL{
		origin: u.Scheme + "://" + strings.TrimSuffix(strings.ToLower(u.Host), defaultPort),
		path:   strings.TrimSuffix(path.Clean("/"+u.Path), "/"),
		https:  u.Scheme == "https",
	}, nil
}

// Origin starts a link that is sent to someone else.
func (r *Request) Origin() string {
	if public := r.PublicOrigin(); public != "" {
		return public
	}
	return r.OwnOrigin().String()
}

// PublicOrigin is the base URL's origin, or "" if there is none.
func (r *Request) PublicOrigin() string { return r.services.base.origin }

// OwnOrigin is where this visitor reached the server.
func (r *Request) OwnOrigin() *url.URL {
	if cameByHTTPS(r.HTTP) {
		return &url.URL{Scheme: "https", Host: r.HTTP.Host}
	}
	return &url.URL{Scheme: "http", Host: r.HTTP.Host}
}

func cameByHTTPS(r *http.Request) bool {
	return r.TLS != nil || strings.EqualFold(r.Header.Get("X-Forwarded-Proto"), "https")
}
