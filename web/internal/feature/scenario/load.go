package scenario

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/tools/scenario"
	"github.com/archdemon/archdemon/web/internal/datadir"
	"github.com/archdemon/archdemon/web/internal/paste"
	"github.com/archdemon/archdemon/web/internal/words"
	pasteui "github.com/archdemon/archdemon/web/templates/paste"
)

func (h *handler) loadPack(dir *datadir.Folder, packName string, folder paste.Folder) *scenario.Pack {
	lists := map[string]list.List{}
	for name, file := range folder {
		if lists[name] = paste.ReadFile(dir, file); len(lists[name].Entries) == 0 {
			// A stand-in keeps each reference to a faulty file from being one more fault.
			lists[name] = list.List{Entries: []list.Entry{{Text: name, Weight: 1}}}
		}
	}
	pack, err := scenario.New(lists, h.namerFor(packName, slices.Collect(maps.Values(lists))))
	if joined, ok := err.(interface{ Unwrap() []error }); ok { //nolint:errorlint // New joins its faults itself
		for _, err := range joined.Unwrap() {
			if fault, ok := errors.AsType[*scenario.Error](err); ok {
				file, found := folder[fault.List]
				if !found {
					file = slices.Min(slices.Collect(maps.Values(folder)))
				}
				dir.Fault(file, fault.Line, pasteui.ReferenceCause(fault))
			}
		}
	}
	return pack
}

// namerFor prefers the set named like the pack, and goes by the script of most entries.
func (h *handler) namerFor(packName string, lists []list.List) func(*rand.Rand) string {
	chinese := 0
	for _, l := range lists {
		for _, entry := range l.Entries {
			if words.IsChinese(entry.Text) {
				chinese++
			} else {
				chinese--
			}
		}
	}
	return paste.Namer(h.sets, packName, chinese > 0)
}
