package solo

import (
	"errors"
	"net/url"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/i18n"
	"github.com/archdemon/archdemon/web/templates/layout"
)

var (
	errNoGame        = errors.New("no game came with the request")
	errReplayLink    = errors.New("in a replay link")
	errChallengeLink = errors.New("in a challenge link")
)

func explain(_ *i18n.Language, err error) *httpx.Problem {
	switch {
	case errors.Is(err, errNoGame):
		return offerNewGame(httpx.Invalid("problem.no_game"))
	case errors.Is(err, game.ErrNewerVersion):
		return offerNewGame(httpx.Invalid("problem.newer"))
	case errors.Is(err, errReplayLink):
		return offerNewGame(httpx.Invalid("problem.replay"))
	case errors.Is(err, errChallengeLink):
		return offerNewGame(httpx.Invalid("problem.challenge"))
	case errors.Is(err, game.ErrDamaged):
		return offerNewGame(httpx.Invalid("problem.damaged"))
	case errors.Is(err, game.ErrBadSeed):
		return httpx.Invalid("problem.seed")
	default:
		return nil
	}
}

// offerNewGame knows of no game in progress, so its button asks before it replaces one.
func offerNewGame(p *httpx.Problem) *httpx.Problem {
	p.WayOut = &layout.WayOut{
		Title: i18n.M("problem.title.game"), Label: i18n.M("problem.new_game"),
		Action: "/game/new", Fields: url.Values{"replaces": {""}},
	}
	return p
}
