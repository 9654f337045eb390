package web

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func TestAReplayOpensOnAnyServer(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	result := v.press(v.stayUntil(v.post("/game/new", ""), 9), "#leave")
	link := result.attr("#replay", "href")
	equal(t, "link", link, "/game/replay/1-3-ssssssssl-"+zeroSeed)

	stranger := newSite(t, Config{Secrets: []string{otherSecret}}).visit(t)
	replay := stranger.get(link).wantText("#headline", "Player wins").wantText(".seats .coins", result.text(".seats .coins"))
	equal(t, "steps", replay.attr(".steps li", "data-step"), result.attr(".steps li", "data-step"))
	equal(t, "the stranger's cookie", stranger.gameCookie(), "")

	contains(t, "cut link", stranger.get(link[:len(link)-1]).wantStatus(http.StatusBadRequest).text(".detail"), "cut short")
	contains(t, "newer link", stranger.get("/game/replay/9-abc").wantStatus(http.StatusBadRequest).text(".detail"), "newer version")
}

func TestTheDeckCheckFollowsFromAResult(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	result := v.stayUntil(v.post("/game/new", ""), 14)
	check := v.get(result.attr("#check", "href")).wantText("#finding", "The seed matches the commitment")
	check.wantText("#computed", zeroCommitment)
	equal(t, "deck", check.attr(".deck .card", "data-card"), result.attr(".drawn li", "data-card")+" four four archdemon archdemon")
}

func TestTheDeckCheckForm(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	equal(t, "findings on the empty form", v.get("/game/check").wantStatus(http.StatusOK).page.Find("#finding, .alert").Length(), 0)
	for _, c := range []struct {
		seed, commitment string
		status           int
		says             string
	}{
		{zeroSeed, "", 200, "This seed’s commitment"},
		{zeroSeed[:9] + " " + zeroSeed[9:], strings.ToUpper(zeroCommitment), 200, "seed matches"},
		{zeroSeed, zeroCommitment[:8], 200, "seed matches"},
		{zeroSeed, zeroCommitment[:63] + "0", 200, "does not match"},
		{zeroSeed, zeroCommitment[:7], 400, "at least the first 8"},
		{zeroSeed, zeroCommitment + "0", 400, "64 characters"},
		{zeroSeed, "3747o8fff7", 400, "0–9 or a–f"},
		{`"><b>seed`, "", 400, "A seed is 32 characters"},
		{"", "", 400, "A seed is 32 characters"},
	} {
		page := v.get("/game/check?" + url.Values{"seed": {c.seed}, "commitment": {c.commitment}}.Encode()).wantStatus(c.status)
		contains(t, c.seed+" and "+c.commitment, page.text("#finding, .alert"), c.says)
		equal(t, "what the form keeps", page.attr(".fields input", "value"), c.seed+" "+c.commitment)
	}
}
