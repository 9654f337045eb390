package names

import (
	"errors"
	"strings"

	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/tools/names"
	"github.com/archdemon/archdemon/web/internal/datadir"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/paste"
	ui "github.com/archdemon/archdemon/web/templates/names"
)

// LoadSets reads the name sets, which scenarios and characters draw on too.
func LoadSets(dir *datadir.Folder, folders map[string]paste.Folder) *paste.Menu[names.Set] {
	sets := &paste.Menu[names.Set]{Field: "set", Usual: "english", Chinese: "chinese", Shipped: ui.ShippedSets(), Items: map[string]*names.Set{}}
	for name, folder := range folders {
		if set := loadSet(dir, folder); set.Has(names.Any) {
			sets.Items[name] = set
		}
	}
	return sets
}

func loadSet(dir *datadir.Folder, folder paste.Folder) *names.Set {
	lists := map[string]list.List{}
	for name, file := range folder {
		if name = strings.ToLower(name); name != "female" && name != "male" && name != "last" {
			dir.Note(file, 0, i18n.M("generators.ignored.name"))
			continue
		}
		lists[name] = paste.ReadFile(dir, file)
		if long, ok := errors.AsType[*names.LengthError](names.Check(lists[name])); ok {
			dir.Fault(file, long.Line, tooLong())
		}
	}
	return names.New(lists["female"], lists["male"], lists["last"])
}
