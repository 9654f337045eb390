package layout

import "strings"

// Kiosk marks a page on a shared tablet, which has no menu and no link that leads away.
type Kiosk struct {
	// IdlePath is where the page goes once nobody has touched it for a while. With "", it stays.
	IdlePath string
}

const kioskIdleSeconds = 30

// URL is the link to one of our paths. From a kiosk, it leads to the kiosk.
func (p Page) URL(path string) string {
	switch {
	case p.Kiosk == nil:
		return p.Site.URL(path)
	case strings.Contains(path, "?"):
		return p.Site.URL(path) + "&kiosk=1"
	default:
		return p.Site.URL(path) + "?kiosk=1"
	}
}
