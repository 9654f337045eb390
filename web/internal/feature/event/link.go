package event

import (
	"net/url"
	"strings"

	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/words"
)

// maxLinkBytes keeps a QR code coarse enough to scan from a screen.
const maxLinkBytes = 300

func readLink(from file, typed value) string {
	address := strings.Trim(bareWord(typed.text), "<>")
	host, _, _ := strings.Cut(address, "/")
	lacksScheme := !strings.Contains(host, ":") && strings.Contains(host, ".")
	if lacksScheme {
		address = "https://" + address
	}
	link, err := url.Parse(address)
	if err != nil || link.Scheme != "http" && link.Scheme != "https" || link.Hostname() == "" || link.User != nil || strings.Contains(address, " ") {
		from.fault(typed.line, i18n.M("event.link", "typed", words.Excerpt(typed.text)))
		return ""
	}
	if address = link.Scheme + address[len(link.Scheme):]; len(address) > maxLinkBytes {
		from.fault(typed.line, i18n.M("event.link_too_long", "length", len(address), "limit", maxLinkBytes))
		return ""
	}
	if lacksScheme {
		from.note(typed.line, i18n.M("event.link_guessed", "link", address))
	}
	return address
}

// shortLink is a link as one would say it.
func shortLink(link string) string {
	_, rest, _ := strings.Cut(link, "://")
	rest, _, _ = strings.Cut(rest, "?")
	return words.Excerpt(strings.TrimSuffix(strings.TrimPrefix(rest, "www."), "/"))
}
