// Package seal signs and encrypts the state that players carry for the server.
package seal

import (
	"crypto/hkdf"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gorilla/securecookie"
)

const (
	// MinSecretLength is the fewest characters that a secret may have.
	MinSecretLength = 32
	// maxLength keeps a response's headers within nginx's default 4 KB buffer.
	maxLength = 3000
	// maxLargeLength is 6,700 bytes after Shrink, which leaves room in 7,000 for two cookies' names and paths.
	maxLargeLength = 8916
	keySize        = 32
)

// ErrUnreadable means that a value is damaged, or was sealed with a secret that
// this server lacks. A signature cannot tell the two apart.
var ErrUnreadable = errors.New("seal: damaged, or sealed with an unknown secret")

// Sealer seals with its newest secret, and opens with any of them.
type Sealer struct {
	codecs  []securecookie.Codec
	seedKey []byte // from the newest secret
}

// New derives a signing key and an encryption key from each secret, newest first.
func New(secrets []string) (*Sealer, error) {
	if len(secrets) == 0 {
		return nil, errors.New("no secret was given")
	}
	var sealer Sealer
	for i, secret := range secrets {
		if utf8.RuneCountInString(secret) < MinSecretLength {
			return nil, fmt.Errorf("secret %d has fewer than %d characters", i+1, MinSecretLength)
		}
		keys, err := hkdf.Key(sha256.New, []byte(secret), nil, "archdemon sealed state", 2*keySize)
		if err != nil {
			return nil, fmt.Errorf("secret %d: %w", i+1, err)
		}
		codec := securecookie.New(keys[:keySize], keys[keySize:])
		codec.SetSerializer(securecookie.NopEncoder{}).MaxAge(0).MaxLength(maxLargeLength)
		sealer.codecs = append(sealer.codecs, codec)
	}
	var err error
	sealer.seedKey, err = hkdf.Key(sha256.New, []byte(secrets[0]), nil, "archdemon seeds", keySize)
	return &sealer, err
}

// Derive returns bytes that every server with the same newest secret gets for a label, and that nobody else can foresee.
func (s *Sealer) Derive(label string) []byte {
	mac := hmac.New(sha256.New, s.seedKey)
	mac.Write([]byte(label))
	return mac.Sum(nil)
}

// Seal returns state as cookie-safe text that opens only under the same name.
func (s *Sealer) Seal(name string, state []byte) (string, error) {
	sealed, err := s.SealLarge(name, state)
	if len(sealed) > maxLength {
		return "", fmt.Errorf("seal: %d bytes are too many for one cookie", len(sealed))
	}
	return sealed, err
}

// SealLarge is Seal for state that may need two cookies.
func (s *Sealer) SealLarge(name string, state []byte) (string, error) {
	// securecookie encrypts in place, so it gets a copy.
	return s.codecs[0].Encode(name, slices.Clone(state))
}

// Open returns the state in a sealed value, or ErrUnreadable.
func (s *Sealer) Open(name, sealed string) ([]byte, error) {
	var state []byte
	if securecookie.DecodeMulti(name, sealed, &state, s.codecs...) != nil {
		return nil, ErrUnreadable
	}
	return state, nil
}

// Renew seals a value again with the newest secret, if an older one sealed it.
func (s *Sealer) Renew(name, sealed string) (renewed string, wasOld bool) {
	var state []byte
	if len(s.codecs) == 1 || securecookie.DecodeMulti(name, sealed, &state, s.codecs[1:]...) != nil {
		return sealed, false
	}
	if s.codecs[0].Decode(name, sealed, new([]byte)) == nil {
		return sealed, false // the same secret is listed twice
	}
	renewed, err := s.SealLarge(name, state)
	return renewed, err == nil
}

// Shrink takes a quarter off a sealed value, which securecookie has put through base64 twice.
// Inside the outer layer, all but the signature at the end is fit for a cookie already.
func Shrink(sealed string) string {
	inner, _ := base64.URLEncoding.DecodeString(sealed)
	at := max(0, len(inner)-sha256.Size)
	return string(inner[:at]) + base64.RawURLEncoding.EncodeToString(inner[at:])
}

// Expand undoes Shrink. It leaves alone a value that is base64 throughout.
func Expand(shrunk string) string {
	if !strings.Contains(shrunk, "|") {
		return shrunk
	}
	at := max(0, len(shrunk)-base64.RawURLEncoding.EncodedLen(sha256.Size))
	signature, _ := base64.RawURLEncoding.DecodeString(shrunk[at:])
	return base64.URLEncoding.EncodeToString(append([]byte(shrunk[:at]), signature...))
}
