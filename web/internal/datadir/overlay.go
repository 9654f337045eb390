package datadir

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
)

// overlay holds the files of both folders. Where both have a file, Top's stands.
type overlay struct {
	Top, Bottom fs.FS
}

// Open opens a file. To list a folder of both layers, use fs.ReadDir.
func (o overlay) Open(name string) (fs.File, error) {
	file, err := o.Top.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return o.Bottom.Open(name)
	}
	return file, err
}

// ReadDir lists a folder of both layers by name. It leaves out what editors and
// file managers drop there, and sees through symbolic links, which is how
// Kubernetes mounts files.
func (o overlay) ReadDir(name string) ([]fs.DirEntry, error) {
	top, topErr := fs.ReadDir(o.Top, name)
	if topErr != nil && !errors.Is(topErr, fs.ErrNotExist) {
		return nil, topErr
	}
	bottom, bottomErr := fs.ReadDir(o.Bottom, name)
	if topErr != nil && bottomErr != nil {
		return nil, bottomErr
	}
	for i, entry := range top {
		if entry.Type()&fs.ModeSymlink == 0 {
			continue
		}
		if target, err := fs.Stat(o.Top, strings.TrimPrefix(name+"/"+entry.Name(), "./")); err == nil {
			top[i] = fs.FileInfoToDirEntry(target)
		}
	}
	entries := slices.DeleteFunc(append(top, bottom...), isLitter)
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(entries, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), nil
}

func isLitter(entry fs.DirEntry) bool {
	name := strings.ToLower(entry.Name())
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{"thumbs.db", "desktop.ini", "__macosx", "lost+found", "@eadir"}, name)
}
