// Package web serves Archdemon's pages and JSON API.
//
// It keeps nothing between requests. Each one opens the sealed state, applies one
// pure step, seals the result, and renders what that player may see.
package web

import (
	"cmp"
	"embed"
	"io/fs"
	"log/slog"
	"net/http"

	"github.com/archdemon/archdemon/web/internal/datadir"
	"github.com/archdemon/archdemon/web/internal/feature/api"
	"github.com/archdemon/archdemon/web/internal/feature/booth"
	"github.com/archdemon/archdemon/web/internal/feature/character"
	"github.com/archdemon/archdemon/web/internal/feature/deck"
	"github.com/archdemon/archdemon/web/internal/feature/dice"
	"github.com/archdemon/archdemon/web/internal/feature/event"
	"github.com/archdemon/archdemon/web/internal/feature/home"
	"github.com/archdemon/archdemon/web/internal/feature/lists"
	"github.com/archdemon/archdemon/web/internal/feature/names"
	"github.com/archdemon/archdemon/web/internal/feature/scenario"
	"github.com/archdemon/archdemon/web/internal/feature/shelf"
	"github.com/archdemon/archdemon/web/internal/feature/solo"
	"github.com/archdemon/archdemon/web/internal/feature/story"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/internal/paste"
	"github.com/archdemon/archdemon/web/internal/seal"
)

//go:generate go run ./internal/bundle

//go:embed static templates/*/*.json openapi
var embedded embed.FS

// MinSecretLength is the fewest characters that a secret may have.
const MinSecretLength = seal.MinSecretLength

// Config sets up the handler.
type Config struct {
	// Secrets seal players' state. The first seals, and all of them open.
	Secrets []string
	// BaseURL is the public URL, if there is one. It sets the sub-path, the
	// trusted origin, and whether cookies are Secure.
	BaseURL string
	// Logger gets unexpected errors. The default is slog.Default().
	Logger *slog.Logger
	// Data is a folder laid out like the data package. Its files add to the shipped
	// ones or replace them, and its event/ brands the site. New reads it once, and fails as Check would.
	Data fs.FS
	// Stopping, once closed, ends long polls, so that a shutdown need not wait for them.
	Stopping <-chan struct{}
	// Metrics, if set, gets the route GET /metrics, for Prometheus.
	Metrics *http.ServeMux
}

// New returns the handler for every route.
func New(config Config) (http.Handler, error) {
	languages, err := loadLanguages()
	if err != nil {
		return nil, err
	}
	static, err := fs.Sub(embedded, "static")
	if err != nil {
		return nil, err
	}
	log := cmp.Or(config.Logger, slog.Default())
	server, err := httpx.NewServer(httpx.Config{
		Secrets: config.Secrets, BaseURL: config.BaseURL, Logger: log, Metrics: config.Metrics, Static: static, Languages: languages,
	})
	if err != nil {
		return nil, err
	}
	built, notes, err := buildFeatures(config, languages)
	if err != nil {
		return nil, err
	}
	if len(notes) > 0 {
		log.Warn("the check command has notes on how the data folder was read", "notes", len(notes), "first", notes[0])
	}
	described, err := api.New(embedded)
	if err != nil {
		return nil, err
	}
	server.Mount(append(built, described)...)
	return server, nil
}

// Check reads a folder as Config.Data would. Its error lists every fault, one a
// line, each with its file and line number. The notes, in the same form, tell of
// guesses and skipped text, which do not stop a server.
func Check(folder fs.FS) (notes []string, err error) {
	languages, err := loadLanguages()
	if err != nil {
		return nil, err
	}
	_, notes, err = buildFeatures(Config{Data: folder}, languages)
	return notes, err
}

// features builds each feature with what it needs, in the menu's order.
func features(config Config, dir *datadir.Folder) []httpx.Feature {
	setFolders, packFolders := paste.FindFolders(dir)
	sets := names.LoadSets(dir, setFolders)
	characters := character.New(dir, sets, dice.RollPath)
	return []httpx.Feature{
		event.New(dir),
		home.New(solo.DailyOf),
		solo.New(),
		booth.New(config.Stopping),
		dice.New(characters.OpenSheet),
		names.New(sets),
		scenario.New(dir, packFolders, sets),
		lists.New(sets),
		deck.New(dir.Languages),
		story.New(dir),
		characters,
		shelf.New(),
	}
}

func buildFeatures(config Config, languages i18n.Languages) (built []httpx.Feature, notes []string, err error) {
	folder, err := datadir.Open(config.Data, languages)
	if err != nil {
		return nil, nil, err
	}
	built = features(config, folder)
	notes, err = folder.Findings()
	return built, notes, err
}

func loadLanguages() (i18n.Languages, error) {
	catalogues, err := fs.Sub(embedded, "templates")
	if err != nil {
		return nil, err
	}
	return i18n.Load(catalogues)
}
