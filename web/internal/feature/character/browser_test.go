package character_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/big"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/archdemon/archdemon/tools/character"
	feature "github.com/archdemon/archdemon/web/internal/feature/character"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestBrowserEditsACharacterByKeyboard(t *testing.T) {
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts ", scripts), func(t *testing.T) {
			b := NewTab(t, NewSite(t, Config{BaseURL: "http://booth.test/play"}))
			if !scripts {
				b.DisableScripts()
			}
			press := func(selector, keys string) {
				b.TabTo(selector)
				b.Eval(`document.activeElement.select?.()`)
				b.Key(keys + kb.Enter)
			}
			b.Open("/character")
			press("#roll", "")
			b.WaitFor("#sheet")
			Equal(t, "address", b.Eval("location.search"), "?code="+b.Text("#sheet-code"))

			b.Open("/character")
			press("#code", timCode)
			b.WaitFor("#sheet")
			b.Eval("window.firstLoad = true")
			press(".to-editor", "")
			press("#name", "Tom")
			b.WaitFor(`#name[value="Tom"]`)
			Equal(t, "title", b.Eval("document.title"), "Tom · Archdemon")
			Equal(t, "health after Enter", b.Text("#health"), "20")

			press("#edit-equipment summary", "")
			press("#do-buy", "")
			b.WaitFor("#drop-dagger")
			Equal(t, "purse", b.Text(".wealth b"), "5 | 0 | 0 | 10 | 0")
			Equal(t, "edited without a page load", b.Eval("!!window.firstLoad"), strconv.FormatBool(scripts))
			if scripts {
				Equal(t, "focus", b.Eval("document.activeElement.id"), "do-buy")
				Contains(t, "announcement", b.Text("#announcer"), "10 gold, 5 copper")
			}

			b.Eval("history.back()")
			b.WaitFor(`body:not(:has(#drop-dagger)) #sheet`)
			Equal(t, "after Back", b.Text("h1, .wealth b"), "Tom | 5 | 0 | 0 | 12 | 0")

			b.Eval(`document.querySelector("#edit-identity").open = true; honour.focus()`)
			press("#honour", "51")
			b.WaitFor(`#honour[aria-invalid][value="51"]`)
			Equal(t, "the refusal is in view", b.Eval(`(({top, bottom}) => top > -1 && bottom < innerHeight + 1)(document.querySelector("#form-problem").getBoundingClientRect())`), "true")
		})
	}
}

// fullestCharacter has the most of everything, and then enough money to fill its code.
func fullestCharacter(t testing.TB, rules *character.Rules, name string) string {
	t.Helper()
	last := func(kind character.Kind, count int) (ids []string) {
		all := rules.All(kind)
		for _, choice := range all[max(0, len(all)-count):] {
			ids = append(ids, choice.ID)
		}
		return ids
	}
	c := character.Character{
		Name: name, Race: last(character.Race, 1)[0], Culture: last(character.Culture, 1)[0], Attributes: [6]int{9, 9, 9, 9, 9, 9},
		Abilities: last(character.Ability, character.MaxAbilities), Career: last(character.Career, character.MaxSteps),
		Skills: map[string]int{}, Equipment: map[string]int{}, Honour: character.MaxRepute, Notoriety: character.MaxRepute,
	}
	for _, id := range last(character.Skill, character.MaxSkills) {
		c.Skills[id] = character.MaxRank
	}
	for _, id := range last(character.Item, character.MaxItems) {
		c.Equipment[id] = character.MaxQuantity
	}
	code, _ := c.Code()
	for i, room := 0, character.MaxCodeLength-len(code); i < len(c.Money); i++ {
		c.Money[i], _ = new(big.Int).SetString(strings.Repeat("8", (room+i)/len(c.Money)), 10)
	}
	code, err := c.Code()
	if err != nil || len(code) != character.MaxCodeLength {
		t.Fatalf("the fullest code has %d characters: %v", len(code), err)
	}
	return code
}

// wordiestRules are an operator's, with every text as long as it may be.
func wordiestRules() fstest.MapFS {
	var file bytes.Buffer
	for kind, more := range map[string]string{
		"race": "", "culture": "", "career": "", "skill": "attribute: wits",
		"ability": "effects: own1 +1, own2 +1, own3 +1, own4 +1", "item": "price: 1 gold\nweight: 9\ndamage: 10d100+1d100\neffects: own1 +1, own2 +1, own3 +1, own4 +1",
	} {
		for i := range 30 {
			fmt.Fprintf(&file, "[%s own%d]\nname: %s\nabout: %s\n%s\n", kind, i, "Wandering Moon Hammerers", strings.Repeat("Somewhat wordy prose", 5), more)
		}
	}
	return fstest.MapFS{"characters/own.txt": {Data: file.Bytes()}}
}

func TestBrowserPrintsTheSheetOnOnePage(t *testing.T) {
	s, wordy := NewSite(t, Config{}), NewSite(t, Config{Data: wordiestRules()})
	b := NewTab(t, s)
	rolled := func(fields map[string]any) string {
		body, _ := json.Marshal(fields)
		return b.URL + fmt.Sprint("/character?code=", s.Visit(t).PostJSON(newCharacterPath, string(body)).WantStatus(http.StatusOK).JSON()["code"])
	}
	fullest := func(on *Site, name string) string {
		return strings.Replace(on.URL, "127.0.0.1", "booth.test", 1) + "/character?code=" + fullestCharacter(t, feature.RulesOf(on.Router), name)
	}
	// Notes take the place of the money, in the widest letter that a code holds one for one.
	noted := func(on *Site) string {
		c, err := character.Parse(fullestCharacter(t, feature.RulesOf(on.Router), "Tim"))
		b.Must(err)
		c.Money, c.Belongings = character.Purse{}, slices.Repeat([]string{strings.Repeat("W", 30)}, character.MaxLines)
		c.Notes = slices.Repeat([]string{strings.Repeat("W", 55)}, character.MaxLines)
		code, err := c.Code()
		b.Must(err)
		return strings.Replace(on.URL, "127.0.0.1", "booth.test", 1) + "/character?lang=en&code=" + code
	}
	notes := func(lines int) string {
		return rolled(map[string]any{"seed": "a", "belongings": []string{"a key"}, "notes": slices.Repeat([]string{strings.Repeat("Somewhat wordy ", 8)}, lines)}) + "&lang=en"
	}
	wide, chinese := strings.Repeat("W", 120), strings.Repeat("欧阳龙飞", 30)
	_, err := chromedp.Call(b.Ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	b.Must(err)
	b.Resize(718, 980) // what both papers have inside their margins
	pageObject := regexp.MustCompile(`/Type /Page\b`)
	for name, link := range map[string]string{
		"new":                 rolled(map[string]any{"seed": "a", "name": "Tim"}) + "&lang=en",
		"long name":           rolled(map[string]any{"seed": "a", "name": wide}) + "&lang=en",
		"Chinese name":        rolled(map[string]any{"seed": "a", "name": chinese}) + "&lang=zh",
		"veteran":             rolled(map[string]any{"seed": "a", "career": []string{"recruit", "knight", "hunter", "ranger", "marshal"}}) + "&lang=en",
		"fullest":             fullest(s, wide) + "&lang=en",
		"fullest Chinese":     fullest(s, chinese) + "&lang=zh",
		"a note":              notes(1),
		"some notes":          notes(5),
		"many notes":          notes(12),
		"fullest with notes":  noted(s),
		"wordiest with notes": noted(wordy),
		"wordiest":            fullest(wordy, wide) + "&lang=en",
	} {
		b.Do(chromedp.Navigate(link))
		b.WaitFor("#sheet .qr")
		Equal(t, name+": the name fits its box", b.Eval(`(h => h.scrollWidth <= h.clientWidth && h.scrollHeight <= h.clientHeight + 8)(document.querySelector("h1"))`), "true")
		Equal(t, name+": dots of at least 0.33 mm", b.Eval(`(q => q.clientWidth / q.viewBox.baseVal.width * 25.4 / 96 >= 0.33)(document.querySelector(".qr"))`), "true")
		for paper, inches := range map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}} {
			pdf, err := chromedp.Call(b.Ctx, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: inches[0], PaperHeight: inches[1]})
			b.Must(err)
			Equal(t, name+": pages of "+paper, len(pageObject.FindAll(pdf.Data, -1)), 1)
		}
	}
}

func TestBrowserAuditsTheCharacterPages(t *testing.T) {
	axe, s := ReadAxe(t), NewSite(t, Config{})
	b := NewTab(t, s)
	for _, c := range []struct {
		name, path string
		width      int64
	}{
		{"a refused code", "/character?lang=en&code=" + timCode[:9], 320},
		{"the sheet", timPath + "&lang=en", 1920},
		{"the fullest sheet", "/character?lang=zh&code=" + fullestCharacter(t, feature.RulesOf(s.Router), strings.Repeat("W", 120)), 320},
		{"a roll from the sheet", "/dice?lang=en&expr=2d6&seed=a&character=" + timCode, 320},
	} {
		b.Resize(c.width, 1080)
		b.Open(c.path)
		b.WaitFor("h1")
		b.Eval(`document.querySelectorAll("#character details").forEach(d => d.open = true)`)
		b.Audit(axe, c.name)
	}
}
