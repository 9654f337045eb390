// Package assets prepares static files once, so that serving one is a single write.
package assets

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/archdemon/archdemon/web/internal/compress"
)

// File is one static file, ready to send.
type File struct {
	ContentType    string
	Plain, Gzipped []byte
}

// Set is every static file, by name.
type Set struct {
	Files map[string]File
	// Version changes when any file does. It names the folder that the files are
	// served from, so they can be cached for good and still link to each other.
	Version string
}

// Load reads a tree of files. The sheets in each folder css/NAME/ are joined, in
// name order, into css/NAME.css: small files to edit, and few requests to load.
func Load(tree fs.FS) (Set, error) {
	contentTypes := map[string]string{
		".css": "text/css; charset=utf-8",
		".js":  "text/javascript; charset=utf-8",
		".svg": "image/svg+xml",
	}
	files, hash := map[string]File{}, sha256.New()
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		contentType, known := contentTypes[path.Ext(name)]
		if !known {
			return fmt.Errorf("static file %s has no known content type", name)
		}
		data, err := fs.ReadFile(tree, name)
		if folder := path.Dir(name); strings.HasPrefix(folder, "css/") {
			name = folder + ".css"
		}
		files[name] = File{ContentType: contentType, Plain: append(files[name].Plain, data...)}
		hash.Write([]byte(name))
		hash.Write(data)
		return err
	})
	if err != nil {
		return Set{}, err
	}
	gzipper := compress.Gzipper{Thorough: true}
	for name, file := range files {
		file.Gzipped = gzipper.Compress(file.Plain)
		files[name] = file
	}
	return Set{Files: files, Version: hex.EncodeToString(hash.Sum(nil)[:5])}, nil
}
