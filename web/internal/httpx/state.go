package httpx

import (
	"encoding"
	"strings"

	"github.com/archdemon/archdemon/web/internal/seal"
)

// State is one kind of sealed state, which a visitor carries in a cookie or a field.
type State[T encoding.BinaryMarshaler] struct {
	// Name is the cookie's. What is sealed under one name opens under no other.
	Name string
	// Path is the page that the cookie goes to.
	Path string
	// Spills lets a large state go on in a second cookie.
	Spills bool
	Unpack func([]byte) (T, error)
	// Missing is the error for no cookie, and Damaged for a seal that does not open.
	Missing, Damaged error
}

// Load opens the cookie, and renews it.
func (s State[T]) Load(r *Request) (state T, err error) {
	sealed, found := s.cookie(r)
	if !found {
		return state, s.Missing
	}
	return s.Open(r, s.renew(r, sealed))
}

// Peek is Load for a request that runs beside those that save the state, and so must set no cookie.
func (s State[T]) Peek(r *Request) (state T, err error) {
	sealed, found := s.cookie(r)
	if !found {
		return state, s.Missing
	}
	return s.Open(r, sealed)
}

// Renew moves the cookie to the newest secret, so that the older ones can be dropped. It
// returns the value that the browser will hold, unless a later Save replaces it.
func (s State[T]) Renew(r *Request) string {
	sealed, _ := s.cookie(r)
	return s.renew(r, sealed)
}

func (s State[T]) renew(r *Request, sealed string) string {
	renewed, wasOld := r.services.Sealer.Renew(s.Name, sealed)
	if !wasOld {
		return sealed
	}
	s.setCookie(r, renewed)
	return renewed
}

// Read opens the field "state".
func (s State[T]) Read(r *Request, in Fields) (state T, err error) {
	if in.Text("state") == "" {
		return state, Missing("state")
	}
	return s.Open(r, in.Text("state"))
}

// Open opens what Seal gave.
func (s State[T]) Open(r *Request, sealed string) (state T, err error) {
	packed, err := r.services.Sealer.Open(s.Name, sealed)
	if err != nil {
		return state, s.Damaged
	}
	return s.Unpack(packed)
}

// Seal packs a state as text.
func (s State[T]) Seal(r *Request, state T) (string, error) {
	packed, err := state.MarshalBinary()
	if err != nil {
		return "", err
	}
	if s.Spills {
		return r.services.Sealer.SealLarge(s.Name, packed)
	}
	return r.services.Sealer.Seal(s.Name, packed)
}

// Save sets the cookie, and returns its value. Call it only after a change, so
// that a slow reply to a stale request cannot take the state back.
func (s State[T]) Save(r *Request, state T) (string, error) {
	sealed, err := s.Seal(r, state)
	if err == nil {
		s.setCookie(r, sealed)
		r.rememberPress(s.Path, sealed)
	}
	return sealed, err
}

// goesOn ends a cookie that has a second half. The seal covers both, so halves of two states never open.
const goesOn = "~"

func (s State[T]) cookie(r *Request) (sealed string, found bool) {
	sealed, found = r.Cookie(s.Name)
	if first, isHalf := strings.CutSuffix(sealed, goesOn); isHalf && s.Spills {
		second, _ := r.Cookie(s.Name + "2")
		sealed = first + second
	}
	if s.Spills {
		sealed = seal.Expand(sealed)
	}
	return sealed, found
}

func (s State[T]) setCookie(r *Request, sealed string) {
	const mostInOne = 2800 // of 3,000 bytes, with its name and path
	if s.Spills && len(sealed) > mostInOne {
		sealed = seal.Shrink(sealed)
	}
	if s.Spills && len(sealed) > mostInOne {
		r.SetCookie(s.Name, sealed[:len(sealed)/2]+goesOn, s.Path)
		r.SetCookie(s.Name+"2", sealed[len(sealed)/2:], s.Path)
		return
	}
	r.SetCookie(s.Name, sealed, s.Path)
	if second, _ := r.Cookie(s.Name + "2"); s.Spills && second != "" {
		r.SetCookie(s.Name+"2", "", s.Path)
	}
}
