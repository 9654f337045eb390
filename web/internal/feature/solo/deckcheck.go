package solo

import (
	"strings"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/httpx"
	ui "github.com/archdemon/archdemon/web/templates/solo"
)

// shortestCommitment is as few digits as are worth comparing.
const shortestCommitment = 8

func checkDeck(r *httpx.Request) error {
	query := r.Query
	check := ui.DeckCheck{TypedSeed: query.Text("seed"), TypedCommitment: query.Text("commitment")}
	if query.Has("seed") {
		if err := fillDeckCheck(&check, query); err != nil {
			check.Problem = r.Blame(err).Detail
		}
	}
	return r.Show(ui.DeckCheckPage(r.Page, check))
}

func fillDeckCheck(check *ui.DeckCheck, query httpx.Fields) (err error) {
	if check.Hand, err = query.NumberBetween("hand", 0, ui.MostHands, 0); err != nil {
		return err
	}
	seed, err := game.ParseSeed(tidyHex(check.TypedSeed))
	if err != nil {
		return err
	}
	claimed, actual := tidyHex(check.TypedCommitment), seed.Commitment()
	if claimed != "" && (len(claimed) < shortestCommitment || len(claimed) > len(actual) || strings.Trim(claimed, "0123456789abcdef") != "") {
		return httpx.Invalid("problem.commitment")
	}
	check.Seed, check.Commitment, check.Deck = seed.String(), actual, seed.Deck()
	if check.Hand > 0 {
		check.Deck = seed.Hand(check.Hand).Deck()
	}
	check.Compared, check.Matches = claimed != "", strings.HasPrefix(actual, claimed)
	return nil
}

// tidyHex forgives what copying by hand or from a wrapped line adds.
func tidyHex(text string) string {
	return strings.ToLower(strings.Join(strings.Fields(text), ""))
}
