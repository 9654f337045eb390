package story

import (
	"bytes"
	"testing"
)

func FuzzUnpackBookmarks(f *testing.F) {
	f.Add([]byte{1, 0, 2, 7, 7, 0, 0})
	f.Fuzz(func(t *testing.T, packed []byte) {
		read, err := unpackBookmarks(packed)
		if again, _ := read.MarshalBinary(); err == nil && len(packed) <= bookmarksBytes && !bytes.Equal(again, packed) {
			t.Errorf("%x is written again as %x", packed, again)
		}
	})
}
