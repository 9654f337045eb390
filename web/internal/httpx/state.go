package httpx

import "encoding"

// State is one kind of sealed state, which a visitor carries in a cookie or a field.
type State[T encoding.BinaryMarshaler] struct {
	// Name is the cookie's. What is sealed under one name opens under no other.
	Name   string
	Unpack func([]byte) (T, error)
	// Missing is the error for no cookie, and Damaged for a seal that does not open.
	Missing, Damaged error
}

// Load opens the cookie.
func (s State[T]) Load(r *Request) (state T, err error) {
	sealed, found := r.Cookie(s.Name)
	if !found {
		return state, s.Missing
	}
	return s.Open(r, sealed)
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

// Save sets the cookie for one path, and returns its value. Call it only after a change, so
// that a slow reply to a stale request cannot take the state back.
func (s State[T]) Save(r *Request, path string, state T) (string, error) {
	sealed, err := s.Seal(r, state)
	if err == nil {
		r.SetCookie(s.Name, sealed, path)
		r.rememberPress(path, sealed)
	}
	return sealed, err
}
