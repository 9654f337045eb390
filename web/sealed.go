package web

import "encoding"

// sealState packs a state, and seals it so that it opens only under the same name.
func sealState[T encoding.BinaryMarshaler](s *server, name string, state T) (string, error) {
	packed, err := state.MarshalBinary()
	if err != nil {
		return "", err
	}
	return s.Sealer.Seal(name, packed)
}
