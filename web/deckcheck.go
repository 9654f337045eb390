package web

import (
	"net/http"
	"strings"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/view"
	"github.com/archdemon/archdemon/web/templates"
)

// shortestCommitment is as few digits as are worth comparing.
const shortestCommitment = 8

func checkDeck(req *request) error {
	query := req.query
	check := view.DeckCheck{TypedSeed: query.text("seed"), TypedCommitment: query.text("commitment")}
	status := http.StatusOK
	if query["seed"] != nil {
		if err := fillDeckCheck(&check); err != nil {
			p := req.describe(err)
			status, check.Problem = p.Status, p.Detail
		}
	}
	return req.sendHTML(status, templates.DeckCheckPage(req.page, check))
}

func fillDeckCheck(check *view.DeckCheck) error {
	seed, err := game.ParseSeed(tidyHex(check.TypedSeed))
	if err != nil {
		return err
	}
	claimed, actual := tidyHex(check.TypedCommitment), seed.Commitment()
	if claimed != "" && (len(claimed) < shortestCommitment || len(claimed) > len(actual) || strings.Trim(claimed, "0123456789abcdef") != "") {
		return refuse(http.StatusBadRequest, "problem.commitment")
	}
	check.Seed, check.Commitment, check.Deck = seed.String(), actual, seed.Deck()
	check.Compared, check.Matches = claimed != "", strings.HasPrefix(actual, claimed)
	return nil
}

// tidyHex forgives what copying by hand or from a wrapped line adds.
func tidyHex(text string) string {
	return strings.ToLower(strings.Join(strings.Fields(text), ""))
}
