package web

import (
	"github.com/archdemon/archdemon/web/internal/datadir"
	"github.com/archdemon/archdemon/web/internal/feature/booth"
	"github.com/archdemon/archdemon/web/internal/feature/deck"
	"github.com/archdemon/archdemon/web/internal/feature/dice"
	"github.com/archdemon/archdemon/web/internal/feature/home"
	"github.com/archdemon/archdemon/web/internal/feature/lists"
	"github.com/archdemon/archdemon/web/internal/feature/names"
	"github.com/archdemon/archdemon/web/internal/feature/scenario"
	"github.com/archdemon/archdemon/web/internal/feature/solo"
	"github.com/archdemon/archdemon/web/internal/feature/story"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/paste"
	"github.com/archdemon/archdemon/web/templates/layout"
)

// features builds each feature with what it needs, in the menu's order.
func features(config Config, folder *datadir.Folder, old *library) []httpx.Feature {
	setFolders, packFolders := paste.FindFolders(folder)
	sets := names.LoadSets(folder, setFolders)
	old.sets = sets
	return []httpx.Feature{
		home.New(),
		solo.New(),
		booth.New(config.Stopping),
		dice.New(old.characters.openSheet),
		names.New(sets),
		scenario.New(folder, packFolders, sets),
		lists.New(),
		deck.New(folder.Languages),
		story.New(folder),
		entry{"character", "character", layout.Kit},
	}
}
