// Package event gives the site a studio's own look, from event/ in the data folder. It has no
// routes: its words go to the shared layout, and its colour and pictures join the static files.
package event

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/web/internal/assets"
	"github.com/archdemon/archdemon/web/internal/datadir"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/templates/layout"
)

const settingsName = "event.txt"

type feature struct {
	languages i18n.Languages
	settings  settings
	pictures  map[string]picture // by role
}

// New reads the folder, and records its faults and notes there.
func New(dir *datadir.Folder) httpx.Feature {
	f := feature{languages: dir.Languages, pictures: map[string]picture{}}
	if _, err := fs.Stat(dir, datadir.Event); err != nil {
		return f
	}
	taken := map[string]string{}
	for _, entry := range dir.Entries(datadir.Event) {
		own, role := file{dir, path.Join(datadir.Event, entry.Name())}, roleOf(entry)
		switch {
		case role == "":
			own.note(0, i18n.M("event.unread", "roles", strings.Join(pictureRoles(), ", ")))
		case taken[role] != "":
			own.fault(0, i18n.M("event.two_files", "other", taken[role]))
		case role == settingsName:
			f.settings = readSettings(own)
		default:
			if read, ok := readPicture(own, role); ok {
				f.pictures[role] = read
			}
		}
		taken[role] = entry.Name()
	}
	return f
}

// roleOf is settingsName, one of pictureRoles, or "" for any other file.
func roleOf(entry fs.DirEntry) string {
	name := strings.ToLower(entry.Name())
	stem, ending, _ := strings.Cut(name, ".")
	switch {
	case entry.IsDir():
		return ""
	case name == settingsName:
		return name
	case slices.Contains(pictureRoles(), stem) && slices.Contains([]string{"png", "jpg", "jpeg", "webp", "svg"}, ending):
		return stem
	default:
		return ""
	}
}

func (f feature) Mount(routes *httpx.Router) {
	if len(f.settings) == 0 && len(f.pictures) == 0 {
		return
	}
	look := layout.Look{Events: map[string]layout.Event{}, HidesKit: map[string]bool{}}
	for _, language := range f.languages {
		look.Events[language.Code] = f.settings.event(language.Code)
		look.HidesKit[language.Code] = f.settings.in(language.Code, "tools").text == "hidden"
	}
	files := map[string]assets.File{"event/all.css": {Plain: f.sheet()}}
	for role, picture := range f.pictures {
		files[picture.staticName(role)] = assets.File{ContentType: picture.contentType(), Plain: picture.data, IsForeign: true}
	}
	if logo, found := f.pictures["logo"]; found {
		look.Logo = logo.staticName("logo")
	}
	routes.Restyle(look, files)
}

// file is one of the folder's, and takes what there is to say about it.
type file struct {
	dir  *datadir.Folder
	name string
}

func (f file) fault(line int, detail i18n.Message) { f.dir.Fault(f.name, line, detail) }
func (f file) note(line int, detail i18n.Message)  { f.dir.Note(f.name, line, detail) }

func (f file) read(limit int, tooLarge i18n.Message) (data []byte, ok bool) {
	if data, ok = f.dir.Read(f.name, int64(limit)); len(data) > limit {
		f.fault(0, tooLarge)
		return nil, false
	}
	return data, ok
}
