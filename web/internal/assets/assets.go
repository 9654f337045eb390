// Package assets prepares static files once, so that serving one is a single write.
package assets

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"path"

	"github.com/archdemon/archdemon/web/internal/compress"
)

// File is one static file, ready to send.
type File struct {
	ContentType    string
	Plain, Gzipped []byte // Gzipped is nil where it would be no smaller
	IsForeign      bool   // it is not ours, so nothing in it may run
}

// Set is every static file, by name.
type Set struct {
	Files map[string]File
	// Tiles names the folders whose tile.svg is in the TileStrip, from left to right.
	Tiles []string
	// Version changes when any file does. It names the folder that the files are
	// served from, so they can be cached for good and still link to each other.
	Version string
}

// Load reads a tree of files. The sheets in each folder NAME/ are joined, in name
// order, into NAME/all.css: small files to edit, and few requests to load.
func Load(tree fs.FS) (Set, error) {
	contentTypes := map[string]string{
		".css":         "text/css; charset=utf-8",
		".js":          "text/javascript; charset=utf-8",
		".svg":         "image/svg+xml",
		".png":         "image/png",
		".jpg":         "image/jpeg",
		".webmanifest": "application/manifest+json",
	}
	files, hash := map[string]File{}, sha256.New()
	var tiles []string
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		contentType, known := contentTypes[path.Ext(name)]
		if !known {
			return fmt.Errorf("static file %s has no known content type", name)
		}
		data, err := fs.ReadFile(tree, name)
		switch folder := path.Dir(name); {
		case path.Ext(name) == ".css":
			name = folder + "/all.css"
		case path.Base(name) == "tile.svg":
			name, data = TileStrip, placeTile(data, folder, len(tiles))
			tiles = append(tiles, folder)
		}
		files[name] = File{ContentType: contentType, Plain: append(files[name].Plain, data...)}
		hash.Write([]byte(name))
		hash.Write(data)
		return err
	})
	if err != nil {
		return Set{}, err
	}
	files[TileStrip] = File{ContentType: contentTypes[".svg"], Plain: tileStrip(files[TileStrip].Plain, len(tiles))}
	gzipper := compress.Gzipper{Thorough: true}
	for name, file := range files {
		file.Gzipped = gzipper.Compress(file.Plain)
		files[name] = file
	}
	return Set{Files: files, Tiles: tiles, Version: hex.EncodeToString(hash.Sum(nil)[:5])}, nil
}
