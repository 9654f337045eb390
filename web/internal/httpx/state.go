package httpx

import "encoding"

// State is one kind of sealed state, which a visitor carries in a cookie or a field.
type State[T encoding.BinaryMarshaler] struct {
	// Name is the cookie's. What is sealed under one name opens under no other.
	Name string
	// Path is the page that the cookie goes to.
	Path   string
	Unpack func([]byte) (T, error)
	// Missing is the error for no cookie, and Damaged for a seal that does not open.
	Missing, Damaged error
}

// Load opens the cookie, and renews it.
func (s State[T]) Load(r *Request) (state T, err error) {
	s.Renew(r)
	return s.Peek(r)
}

// Peek is Load for a request that runs beside those that save the state, and so must set no cookie.
func (s State[T]) Peek(r *Request) (state T, err error) {
	sealed, found := r.Cookie(s.Name)
	if !found {
		return state, s.Missing
	}
	return s.Open(r, sealed)
}

// Renew moves the cookie to the newest secret, so that the older ones can be dropped. It
// returns the value that the browser will hold, unless a later Save replaces it.
func (s State[T]) Renew(r *Request) string {
	sealed, _ := r.Cookie(s.Name)
	renewed, wasOld := r.services.Sealer.Renew(s.Name, sealed)
	if !wasOld {
		return sealed
	}
	r.SetCookie(s.Name, renewed, s.Path)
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
	return r.services.Sealer.Seal(s.Name, packed)
}

// Save sets the cookie, and returns its value. Call it only after a change, so
// that a slow reply to a stale request cannot take the state back.
func (s State[T]) Save(r *Request, state T) (string, error) {
	sealed, err := s.Seal(r, state)
	if err == nil {
		r.SetCookie(s.Name, sealed, s.Path)
		r.rememberPress(s.Path, sealed)
	}
	return sealed, err
}
