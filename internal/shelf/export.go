package shelf

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"maps"
	"slices"
	"time"
)

// Export zips the items. One that a server would refuse, or that the context's budget
// does not reach, gets no place in the data folder, and is whole in the index all the same.
func Export(ctx context.Context, items []Item, now time.Time) ([]byte, error) {
	if err := check(items); err != nil {
		return nil, err
	}
	items = slices.Clone(items)
	folder := newFolder(ctx, items)
	for i := range items {
		folder.place(ctx, &items[i])
	}
	var indexed, zipped bytes.Buffer
	encoder := json.NewEncoder(&indexed)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	if err := encoder.Encode(index{version, items}); err != nil {
		return nil, err
	}
	folder.files[indexFile] = indexed.String()
	archive := zip.NewWriter(&zipped)
	for _, name := range slices.Sorted(maps.Keys(folder.files)) {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: now})
		if err == nil {
			_, err = io.WriteString(file, folder.files[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return zipped.Bytes(), err
}
