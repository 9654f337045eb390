package story

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/archdemon/archdemon/tools/story"
	"github.com/archdemon/archdemon/web/internal/httpx"
)

// docs/formats.md has the layout.
const (
	bookmarksVersion = 1
	bookmarksBytes   = 1570 // fits a cookie, and holds the fullest place
	seedMarkBytes    = 4
)

// bookmarks are the places in stories from links, newest first. Those all have one path, and so share one cookie.
type bookmarks [][]byte

func savedBookmarks() httpx.State[bookmarks] {
	return httpx.State[bookmarks]{Name: "linked_stories", Path: "/story", Unpack: unpackBookmarks, Missing: errNoState, Damaged: story.ErrDamaged}
}

func seedMark(seed string) []byte {
	sum := sha256.Sum256([]byte(seed))
	return sum[:seedMarkBytes]
}

// take finds the place in a story with this seed, if there is one, and gives the others.
func (b bookmarks) take(s *story.Story, seed string) (*story.Play, bookmarks) {
	for i, mark := range b {
		if state, found := bytes.CutPrefix(mark, seedMark(seed)); found {
			if play, err := s.Resume(state); err == nil {
				return play, slices.Concat(b[:i], b[i+1:])
			}
		}
	}
	return nil, b
}

func (b bookmarks) with(play *story.Play, seed string) (bookmarks, error) {
	state, err := play.MarshalBinary()
	return append(bookmarks{append(seedMark(seed), state...)}, b...), err
}

// MarshalBinary drops the oldest places that do not fit.
func (b bookmarks) MarshalBinary() ([]byte, error) {
	packed := []byte{bookmarksVersion}
	for _, mark := range b {
		if len(packed)+2+len(mark) > bookmarksBytes {
			break
		}
		packed = append(binary.BigEndian.AppendUint16(packed, uint16(len(mark))), mark...)
	}
	return packed, nil
}

func unpackBookmarks(packed []byte) (b bookmarks, err error) {
	if len(packed) == 0 || packed[0] < bookmarksVersion {
		return nil, story.ErrDamaged
	} else if packed[0] > bookmarksVersion {
		return nil, story.ErrNewerVersion
	}
	for rest := packed[1:]; len(rest) > 0; {
		if len(rest) < 2 || int(binary.BigEndian.Uint16(rest)) > len(rest)-2 {
			return nil, story.ErrDamaged
		}
		end := 2 + int(binary.BigEndian.Uint16(rest))
		b, rest = append(b, rest[2:end]), rest[end:]
	}
	return b, nil
}
