package character

import (
	"net/url"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/qr"
	ui "github.com/archdemon/archdemon/web/templates/character"
)

// linkEffort is the work for each byte of a sheet's link, most of which goes on its QR code.
const linkEffort = 700

// mostLightChoices is the size of the largest rules that are rolled from and offered outside the pool.
const mostLightChoices = 300

// showCharacter opens a code, or rolls a character, or offers to do either.
func (h *Feature) showCharacter(r *httpx.Request) error {
	if countChoices(h.rules) > mostLightChoices {
		if err := r.JoinPool(); err != nil {
			return err
		}
	}
	query := r.Query
	page := h.newDesk(r)
	var err error
	switch {
	case query.Has("code"):
		if err = open(page, query.Raw("code")); err != nil {
			page.ShowRefusal(r.Blame(err), "code", query)
		}
	case slices.ContainsFunc([]string{"roll", "name", "race", "culture", "seed"}, query.Has):
		if err = h.rollOnto(r, page); err != nil {
			page.ShowRefusal(r.Blame(err), "roll", query)
		}
	}
	if page.Code != "" && page.Code != query.Raw("code") {
		return r.RedirectOr(page.Address(), func() error { return sendCharacter(r, page) })
	}
	return sendCharacter(r, page)
}

func (h *Feature) rollOnto(r *httpx.Request, page *ui.Desk) error {
	seed, err := r.ChooseSeed(r.Query.Raw("seed"))
	if err != nil {
		return err
	}
	c, err := h.rollCharacter(seed, r.Query, nil, r.Page.Code)
	if err != nil {
		return err
	}
	return show(page, c)
}

func sendCharacter(r *httpx.Request, page *ui.Desk) error {
	if page.Code != "" {
		link := r.Origin() + r.Page.URL(page.Address())
		if err := r.Spend(linkEffort * len(link)); err != nil {
			return err
		}
		page.QR, _ = qr.Encode(link) // a link that no QR code holds leaves the sheet with its written code
	}
	return r.Render(httpx.View{Fragment: ui.Fragment(page), Page: ui.Page(page)})
}

func countChoices(rules *character.Rules) (count int) {
	for _, kind := range []character.Kind{character.Race, character.Culture, character.Skill, character.Ability, character.Item, character.Career} {
		count += len(rules.All(kind))
	}
	return count
}

func (h *Feature) newDesk(r *httpx.Request) *ui.Desk {
	return &ui.Desk{Page: r.Page, Rules: h.rules, RollPath: h.rollPath}
}

// open shows the character in a pasted code or link.
func open(page *ui.Desk, pasted string) error {
	c, err := page.Rules.Open(pasted)
	if err != nil {
		return err
	}
	return show(page, c)
}

// show puts a character on the page. If it fails, the page stays as it was.
func show(page *ui.Desk, c character.Character) error {
	if err := page.Rules.Check(c); err != nil {
		return err
	}
	parts, err := c.Fields()
	if err != nil {
		return err
	}
	page.Character, page.Fields, page.Sheet, page.Code = c, parts, page.Rules.Sheet(c), ""
	for _, field := range parts {
		page.Code += strings.Join(field.Parts, "")
	}
	return nil
}

// editCharacter saves every field of the editor, and then does what the button says.
// So no button loses what was typed elsewhere in the form.
func (h *Feature) editCharacter(r *httpx.Request) error {
	form, err := r.Form()
	if err != nil {
		return err
	}
	page := h.newDesk(r)
	page.Query = url.Values{"code": {form.Raw("code")}}
	if err := open(page, form.Raw("code")); err != nil {
		page.ShowRefusal(r.Blame(err), "code", form)
		return sendCharacter(r, page)
	}
	action, target, _ := strings.Cut(form.Text("do"), ":")
	// Enter in the box of coins adds them, unless they were last refused for Spend.
	spending, _ := form.Bool("spending")
	if action == "coins" {
		action = map[bool]string{false: "add", true: "spend"}[spending]
	}
	edit := h.startEdit(r, page.Character, form)
	edit.setFields()
	edit.act(action, target)
	edit.try(action, func() error { return show(page, edit.c) })
	page.Edited, page.Spending = ui.EditorSection(action), action == "spend" && edit.err != nil
	if action != "add" && action != "spend" {
		page.Unmoved, page.Spending = form.Raw("coins"), spending && form.Text("coins") != ""
	}
	if edit.err != nil {
		page.ShowRefusal(r.Blame(edit.err), edit.field, form)
		return sendCharacter(r, page)
	}
	place := "#" + page.Edited + "-fields"
	if page.Edited == ui.Health {
		place = "" // it is at the top
	}
	return r.RedirectOr(page.Address()+place, func() error { return sendCharacter(r, page) })
}
