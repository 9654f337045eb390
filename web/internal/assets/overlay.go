package assets

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/archdemon/archdemon/web/internal/compress"
)

// Overlay adds files, and changes the Version. A sheet goes at the end of the one of its name.
// Any other file takes its namesake's place.
func (s *Set) Overlay(files map[string]File) {
	hash, gzipper := sha256.New(), compress.Gzipper{Thorough: true}
	hash.Write([]byte(s.Version))
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file := files[name]
		_, _ = fmt.Fprintf(hash, "%s %x", name, sha256.Sum256(file.Plain))
		if under := s.Files[name]; path.Ext(name) == ".css" {
			file = File{ContentType: under.ContentType, Plain: slices.Concat(under.Plain, file.Plain)}
		}
		if gzipped := gzipper.Compress(file.Plain); len(gzipped) < len(file.Plain) {
			file.Gzipped = gzipped
		}
		s.Files[name] = file
	}
	s.Version = hex.EncodeToString(hash.Sum(nil)[:5])
}
