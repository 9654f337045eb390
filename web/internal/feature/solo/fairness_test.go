package solo_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestAReplayOpensOnAnyServer(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	result := v.Press(v.StayUntil(v.Post("/game/new", ""), 9), "#leave")
	link := result.Attr("#replay", "href")
	Equal(t, "link", link, "/game/replay/1-3-ssssssssl-"+ZeroSeed)

	stranger := NewSite(t, Config{Secrets: []string{OtherSecret}}).Visit(t)
	replay := stranger.Get(link).WantText("#headline", "Player wins").WantText(".seats .coins", result.Text(".seats .coins"))
	Equal(t, "steps", replay.Attr(".steps li", "data-step"), result.Attr(".steps li", "data-step"))
	Equal(t, "the stranger's cookie", stranger.GameCookie(), "")

	Contains(t, "cut link", stranger.Get(link[:len(link)-1]).WantStatus(http.StatusBadRequest).Text(".detail"), "cut short")
	Contains(t, "newer link", stranger.Get("/game/replay/9-abc").WantStatus(http.StatusBadRequest).Text(".detail"), "newer version")
}

func TestTheDeckCheckFollowsFromAResult(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	result := v.StayUntil(v.Post("/game/new", ""), 14)
	check := v.Get(result.Attr("#check", "href")).WantText("#finding", "The seed matches the commitment")
	check.WantText("#computed", ZeroCommitment)
	Equal(t, "deck", check.Attr(".deck .card", "data-card"), result.Attr(".drawn li", "data-card")+" four four archdemon archdemon")
}

func TestTheDeckCheckForm(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	Equal(t, "findings on the empty form", v.Get("/game/check").WantStatus(http.StatusOK).Page.Find("#finding, .alert").Length(), 0)
	for _, c := range []struct {
		seed, commitment string
		status           int
		says             string
	}{
		{ZeroSeed, "", 200, "This seed’s commitment"},
		{ZeroSeed[:9] + " " + ZeroSeed[9:], strings.ToUpper(ZeroCommitment), 200, "seed matches"},
		{ZeroSeed, ZeroCommitment[:8], 200, "seed matches"},
		{ZeroSeed, ZeroCommitment[:63] + "0", 200, "does not match"},
		{ZeroSeed, ZeroCommitment[:7], 400, "at least the first 8"},
		{ZeroSeed, ZeroCommitment + "0", 400, "64 characters"},
		{ZeroSeed, "3747o8fff7", 400, "0–9 or a–f"},
		{`"><b>seed`, "", 400, "A seed is 32 characters"},
		{"", "", 400, "A seed is 32 characters"},
	} {
		page := v.Get("/game/check?" + url.Values{"seed": {c.seed}, "commitment": {c.commitment}}.Encode()).WantStatus(c.status)
		Contains(t, c.seed+" and "+c.commitment, page.Text("#finding, .alert"), c.says)
		Equal(t, "what the form keeps", page.Attr(".fields .code", "value"), c.seed+" "+c.commitment)
	}
}
