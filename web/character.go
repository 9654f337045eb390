package web

import (
	"cmp"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/web/internal/qr"
	"github.com/archdemon/archdemon/web/internal/view"
	"github.com/archdemon/archdemon/web/templates"
)

// showCharacter opens a code, or rolls a character, or offers to do either.
func showCharacter(req *request) error {
	query := req.query
	page := &view.CharacterPage{Page: req.page, Rules: req.characters.rules}
	isGiven := func(name string) bool { return query[name] != nil }
	var err error
	switch {
	case isGiven("code"):
		if err = page.Open(query.raw("code")); err != nil {
			page.Refuse(req.describe(err), "code", query)
		}
	case slices.ContainsFunc([]string{"roll", "name", "race", "culture", "seed"}, isGiven):
		if err = req.rollOnto(page); err != nil {
			page.Refuse(req.describe(err), "roll", query)
		}
	}
	if page.Code != "" && page.Code != query.raw("code") && !req.wantsFragment() {
		return req.redirect(page.Address())
	}
	return req.sendCharacter(page)
}

func (req *request) rollOnto(page *view.CharacterPage) error {
	seed, err := req.chooseSeed(req.query.raw("seed"))
	if err != nil {
		return err
	}
	c, err := req.rollCharacter(seed, req.query, nil, req.page.Code)
	if err != nil {
		return err
	}
	return page.Show(c)
}

// rollCharacter keeps the name, race and culture that are given. The language decides
// only where a missing name comes from.
func (req *request) rollCharacter(seed string, given fields, career []string, language string) (character.Character, error) {
	random := randomFrom(seed)
	c, err := req.characters.rules.Roll(random, character.Character{
		Race:    strings.ToLower(given.text("race")),
		Culture: strings.ToLower(given.text("culture")),
		Career:  career,
	})
	if err != nil {
		return c, err
	}
	name := given.text("name")
	if name == "" {
		name = req.nameFor(c, random, language)
	}
	c.Name, err = character.CleanName(name)
	return c, err
}

func (req *request) sendCharacter(page *view.CharacterPage) (err error) {
	if page.Code != "" {
		link := cmp.Or(req.origin, req.ownOrigin().String()) + req.site.URL(page.Address())
		if page.QR, err = qr.Encode(link); err != nil {
			return err
		}
	}
	status := http.StatusOK
	if page.Problem != nil {
		status = page.Problem.Status
	}
	if req.wantsFragment() {
		return req.sendHTML(status, templates.CharacterFragment(page))
	}
	return req.sendHTML(status, templates.CharacterPage(page))
}

// nameFor picks a name from the first set that suits and that this server has. If an
// operator has emptied them all, it is "", and the visitor is asked for one.
func (req *request) nameFor(c character.Character, random *rand.Rand, language string) string {
	rules := req.characters.rules
	suited := []string{rules.Find(character.Race, c.Race).NameSet, rules.Find(character.Culture, c.Culture).NameSet, req.sets.Usual}
	if language == "zh" {
		suited = slices.Insert(suited, 0, req.sets.Chinese)
	}
	for _, name := range slices.Concat(suited, req.sets.Names()) {
		if set := req.sets.Items[name]; set != nil {
			// Two long entries can make a full name that is over the limit.
			letters := []rune(set.Pick(random))
			return string(letters[:min(len(letters), character.MaxNameLength)])
		}
	}
	return ""
}
