package httpx

import (
	"net/http"
	"strings"
)

// A script names each press in the header X-Press, and sends it until it is answered. A cookie
// beside the state that it changed holds the name, for when the cookies arrive and the rest does not.
const (
	pressCookie  = "press"
	maxPressName = 12
)

func (r *Request) press() string {
	name := r.HTTP.Header.Get("X-Press")
	if len(name) > maxPressName || strings.Trim(name, "0123456789abcdefghijklmnopqrstuvwxyz") != "" {
		return ""
	}
	return name
}

// IsRepeat reports whether this very press has changed the state already. Its handler then only shows that state.
func (r *Request) IsRepeat() bool {
	if r.press() == "" {
		return false
	}
	last, _ := r.Cookie(pressCookie)
	return last == r.press()
}

// rememberPress gives way to the very largest states, whose repeats are still refused by their turns.
func (r *Request) rememberPress(path, sealed string) {
	const roomBesideState = 2750 // of the 3,000 bytes that all cookies share
	if name := r.press(); name != "" && len(sealed) <= roomBesideState {
		http.SetCookie(r.w, r.sessionCookie(pressCookie, name, path))
	}
}

// redirectStatus leaves it to a script to go to the address, or the page would be fetched twice.
func (r *Request) redirectStatus() int {
	if r.press() != "" {
		return http.StatusNoContent
	}
	return http.StatusSeeOther
}
