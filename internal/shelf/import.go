package shelf

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/archdemon/archdemon/internal/text"
)

// Import reads an export, whole or not at all. It may have been unpacked and zipped again. Errors are of type *Error.
func Import(zipped []byte) ([]Item, error) {
	files, err := listFiles(zipped)
	if err != nil {
		return nil, err
	}
	written, err := read(files, indexFile)
	if err != nil {
		return nil, err
	}
	// The version comes first, since a newer index may have any shape.
	var head struct{ Version int }
	if json.Unmarshal(written, &head) == nil && head.Version > version {
		return nil, &Error{Cause: newer}
	}
	items, err := ReadItems(written)
	if err != nil {
		return nil, err
	} else if head.Version != version {
		return nil, &Error{Cause: damaged, Text: indexFile}
	}
	for i := range items {
		item := &items[i]
		if item.Kind == "story" && len(item.Files) > 0 {
			script, err := read(files, item.Files[0])
			if err != nil {
				return nil, err
			}
			item.Text, _ = text.Decode(script)
		}
		for _, name := range item.Files {
			delete(files, norm.NFC.String(name))
		}
		item.Files = nil
	}
	if len(files) > 0 {
		return nil, &Error{Cause: foreignFile, Text: slices.Min(slices.Collect(maps.Keys(files)))}
	}
	return items, check(items)
}

// ReadItems reads the {"items": […]} of an index, or of a browser that asks for an export.
func ReadItems(written []byte) ([]Item, error) {
	// An array of one more than the limit drops the rest unread, so a million {} take no memory.
	var bounded struct{ Items [MaxItems + 1]*Item }
	if json.Unmarshal(written, &bounded) != nil {
		return nil, &Error{Cause: damaged, Text: indexFile}
	}
	items := []Item{}
	for _, item := range bounded.Items {
		if item != nil {
			items = append(items, *item)
		}
	}
	if len(items) > MaxItems {
		return nil, &Error{Cause: tooMuch}
	}
	return items, nil
}

// listFiles gives the files by their paths from the index's folder, without what file managers add.
func listFiles(zipped []byte) (map[string]*zip.File, error) {
	archive, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, &Error{Cause: notAZip}
	}
	all, top, room := map[string]*zip.File{}, "", uint64(MaxUnpacked)
	for _, file := range archive.File {
		// macOS decomposes accents, and older Windows tools write backslashes.
		name := norm.NFC.String(strings.ReplaceAll(file.Name, `\`, "/"))
		base := strings.ToLower(path.Base(name))
		switch {
		case slices.Contains(strings.Split(name, "/"), "..") || strings.HasPrefix(name, "/") || strings.Contains(name, ":"):
			return nil, &Error{Cause: badPath, Text: name}
		case file.UncompressedSize64 > room || len(archive.File) > maxFiles:
			return nil, &Error{Cause: tooMuch}
		case strings.HasSuffix(name, "/") || strings.HasPrefix(base, "._") || slices.Contains([]string{".ds_store", "thumbs.db", "desktop.ini"}, base):
			continue
		case all[name] != nil:
			return nil, &Error{Cause: damaged, Text: name}
		case path.Base(name) == indexFile:
			top = strings.TrimSuffix(name, indexFile)
		}
		all[name], room = file, room-file.UncompressedSize64
	}
	if all[top+indexFile] == nil {
		return nil, &Error{Cause: noIndex}
	}
	files := map[string]*zip.File{}
	for name, file := range all {
		files[strings.TrimPrefix(name, top)] = file
	}
	return files, nil
}

// read takes a file off the list. archive/zip fails on one that is longer than it claims.
func read(files map[string]*zip.File, name string) ([]byte, error) {
	name = norm.NFC.String(name)
	if file := files[name]; file != nil {
		delete(files, name)
		if opened, err := file.Open(); err == nil {
			defer func() { _ = opened.Close() }()
			if content, err := io.ReadAll(opened); err == nil {
				return bytes.TrimPrefix(content, []byte("\uFEFF")), nil
			}
		}
	}
	return nil, &Error{Cause: damaged, Text: name}
}
