package character_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/PuerkitoBio/goquery"

	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/web"
	feature "github.com/archdemon/archdemon/web/internal/feature/character"
	"github.com/archdemon/archdemon/web/internal/qr"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

const (
	// timCode is the manual's example: a dwarf recruit with 12 gold and 5 copper.
	timCode = "10L0L13Tim3162432521122112g3311110c5seg12pxbdWq"
	timPath = "/character?code=" + timCode
	// The same fields in a sound frame of version 2.
	newerTimCode = "30L0L13Tim3162432521122112g3311110c5seg12pxGRF5"
)

// editSheet sends the whole editor as a browser would, with some fields changed.
func editSheet(v *Visitor, on Reply, changes string) Reply {
	v.T.Helper()
	form, values := on.Find("#editor"), url.Values{}
	for _, field := range form.Find("input:not([type=checkbox], [type=radio]), input[checked]").EachIter() {
		values.Add(field.AttrOr("name", ""), field.AttrOr("value", ""))
	}
	for _, menu := range form.Find("select").EachIter() {
		values.Set(menu.AttrOr("name", ""), menu.Find("[selected]").AddSelection(menu.Children()).AttrOr("value", ""))
	}
	changed, err := url.ParseQuery(changes)
	if err != nil {
		v.T.Fatal(err)
	}
	for name, value := range changed {
		values[name] = value
	}
	return v.Post(form.AttrOr("action", ""), values.Encode())
}

func TestTheSheetShowsTheCharacter(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	v.Get(timPath).WantStatus(http.StatusOK).
		WantText("h1", "Tim").WantText("title", "Tim · Archdemon").WantText(".calling", "Dwarf Recruit · Barley Vale").
		WantText(".scores b", "7 | 1 | 5 | 3 | 2 | 5").WantText(".vitals b", "20 | 8 | 6/31 | 2").
		WantText("[data-trained] span", "Athletics | Melee").WantText("[data-trained] b", "+8 | +9").
		WantText(".pack b", "Spear | Rations ×3").WantText(".wealth b", "5 | 0 | 0 | 12 | 0").WantText("#sheet-code", timCode)
	v.Get(timPath+"&lang=zh").WantText(".calling", "矮人新兵 · 麦浪谷").WantText(".feats b", "重整旗鼓")
}

func TestExplainThisCodeCoversEveryCharacter(t *testing.T) {
	sheet := NewSite(t, Config{}).Visit(t).Get(timPath)
	sheet.WantText(".coloured code", "1 | 0L0L | 13Tim | 3 | 1 | 624325 | 21122 | 11 | 2g331 | 11 | 10 | c5seg12px | bdWq").
		WantText(".explained bdi", "Version 1 of the format | 47 characters in all | Tim | Dwarf | Barley Vale | "+
			"Might 6, Agility 2, Vigour 4, Wits 3, Spirit 2, Charm 5 | Athletics 1, Melee 2 | Second Wind | Rations 3, Spear 1 | "+
			"Recruit | Honour 1, notoriety 0 | 12 gold, 5 copper | They match, so the code is whole")
}

func TestTheSheetsQRCodeIsItsWholeLink(t *testing.T) {
	plain, proxied := NewSite(t, Config{}), NewSite(t, Config{BaseURL: "https://example.com/fun"})
	for link, s := range map[string]*Site{"https://example.com/fun" + timPath: proxied, plain.URL + timPath: plain} {
		want, _ := qr.Encode(link)
		Equal(t, link, s.Visit(t).Get(timPath).Attr(".qr path", "d") == want.Path, true)
	}
}

func TestRollingACharacterGivesItsLink(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	first, second := v.Get("/character?roll=1&name=&race=&culture="), v.Get("/character?roll=1")
	Equal(t, "address", first.URL.RequestURI(), "/character?code="+first.Text("#sheet-code"))
	Equal(t, "two rolls are the same", first.URL.String() == second.URL.String(), false)

	const name = `<b>"Zoë" & 林, Jr. ~`
	named := v.Get("/character?race=goblin&name="+url.QueryEscape(name)).WantText("h1", name)
	Contains(t, "race", named.Text(".calling"), "Goblin")
	Equal(t, "name in the editor", named.Attr("#name", "value"), name)

	live := v.Get("/character?roll=1", "X-Fragment", "true").WantStatus(http.StatusOK)
	Equal(t, "fragment's address", live.Attr("#character", "data-url"), "/character?code="+live.Text("#sheet-code"))

	long := strings.Repeat("龙", 121)
	refused := v.Get("/character?race=elf&name=" + url.QueryEscape(long)).WantStatus(http.StatusBadRequest)
	refused.WantText("#wishes[open] #form-problem", "This name has 121 characters. The limit is 120.")
	Equal(t, "kept", refused.Attr("#name, [selected]", "value"), long+" elf")
}

func TestARolledNameSuitsTheCharacter(t *testing.T) {
	own := fstest.MapFS{"characters/own.txt": {Data: []byte("[culture moon]\nname: Moon\nnames: lunar")}}
	for _, set := range []string{"dwarven", "norse", "chinese", "english"} {
		for _, file := range []string{"female", "male", "last"} {
			own["names/"+set+"/"+file+".txt"] = &fstest.MapFile{Data: []byte(set + "-" + file)}
		}
	}
	v := NewSite(t, Config{Data: own}).Visit(t)
	for query, want := range map[string]string{
		"lang=en&race=dwarf&culture=fjords": "dwarven", "lang=en&race=human&culture=fjords": "norse",
		"lang=en&race=human&culture=moon": "english", "lang=zh&race=dwarf&culture=fjords": "chinese",
	} {
		Contains(t, query, v.Get("/character?"+query).Text("h1"), want+"-last")
	}
	shipped := NewSite(t, Config{})
	sets := strings.Fields(shipped.Visit(t).Get("/names").Attr("[name=set]", "value"))
	for _, choice := range slices.Concat(feature.RulesOf(shipped.Router).All(character.Race), feature.RulesOf(shipped.Router).All(character.Culture)) {
		Equal(t, choice.ID+" has its names", choice.NameSet == "" || slices.Contains(sets, choice.NameSet), true)
	}
}

func TestTheOpenBoxSaysWhatIsWrongAndKeepsThePaste(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	pasted := "“https://example.com" + timPath[:30] + "\n " + timPath[30:] + "”"
	Equal(t, "opened", v.Get("/character?code="+url.QueryEscape(pasted)).URL.RequestURI(), timPath)

	for code, want := range map[string]string{
		"":                              "There is no character code here",
		timCode[:9] + "é" + timCode[9:]: "damaged: character 10 is “é”",
		timCode + "ok":                  "damaged: it has 49 characters, but should have 47",
		timCode[:40]:                    "cut short: it has 40 of its 47 characters",
		timCode[:3]:                     "cut short: only its very start",
		newerTimCode:                    "made by a newer version",
		"3" + timCode[1:]:               "damaged, or was made by a newer version",
		strings.Repeat("1", 2001):       "2000 characters at most",
	} {
		refused := v.Get("/character?code=" + url.QueryEscape(code)).WantStatus(http.StatusBadRequest)
		Contains(t, "message", refused.Text(".opener #form-problem"), want)
		Equal(t, "kept", refused.Attr("#code[aria-invalid]", "value"), code)
		v.Get("/character?code="+url.QueryEscape(code), "Accept-Language", "zh").WantStatus(http.StatusBadRequest)
	}
	Contains(t, "an edit of a cut code", v.Post("/character/edit", "code="+timCode[:40]).WantStatus(http.StatusBadRequest).Text("#form-problem"), "cut short")
}

func TestEachEditGivesANewLink(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	sheet := editSheet(v, v.Get(timPath), "do=identity")
	Equal(t, "saving no change", sheet.URL.RequestURI(), timPath)
	for _, step := range [][3]string{
		{"do=identity&name=Tim,+the++Bold&race=elf&culture=isles", "h1, .calling", "Tim, the Bold | Elf Recruit · Mist Isles"},
		{"do=identity&honour=２&notoriety=12", ".repute b, .repute em", "2 | Infamous | 12"},
		{"do=attributes&might=9", ".scores b", "9 | 3 | 3 | 3 | 3 | 5"},
		{"do=skills&skill-melee=&skill-lore=5", "[data-trained] span", "Athletics | Lore"},
		{"do=abilities&ability=&ability=ward&ability=lucky", ".feats b", "Ward | Lucky"},
		{"do=abilities&ability=", ".feats + p", "None"},
		{"do=buy&item=sling", ".wealth b", "7 | 4 | 1 | 11 | 0"},
		{"do=find&item=plate", ".pack b", "Spear | Sling | Plate Armour | Rations ×3"},
		{"do=drop:rations&name=Tom", "h1, .pack b", "Tom | Spear | Sling | Plate Armour | Rations ×2"},
		{"do=drop:sling&item-spear=0&item-plate=9", ".pack b, .burden", "Plate Armour ×9 | Rations ×2 | Overloaded: defence is 2 lower."},
		{"do=add&coins=18,446,744,073,709,551,616&coin=platinum", ".wealth b", "7 | 4 | 1 | 11 | 18,446,744,073,709,551,616"},
		{"do=spend&coins=20&coin=gold", ".wealth b", "7 | 4 | 1 | 11 | 18,446,744,073,709,551,614"},
		{"do=add&coins=3&coin=copper&platinum=", ".wealth b", "10 | 4 | 1 | 11 | 0"},
		{"do=advance&step=knight", ".path b, .feats b", "Shield Wall | Recruit | Knight"},
		{"do=retreat", ".path b", "Recruit"},
	} {
		next := editSheet(v, sheet, step[0]).WantStatus(http.StatusOK).WantText(step[1], step[2])
		Equal(t, step[0]+": address", next.URL.RequestURI(), "/character?code="+next.Text("#sheet-code"))
		Equal(t, step[0]+": same link", next.URL.RequestURI() == sheet.URL.RequestURI(), false)
		next.Find("#" + next.URL.Fragment)
		sheet = next
	}
}

func TestARefusedEditKeepsTheSheetAndWhatWasTyped(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	tooMany := "&ability=ward&ability=lucky&ability=tough&ability=mend&ability=rally&ability=spark&ability=cleave&ability=vanish&ability=banish&ability=ballad&ability=contacts"
	for _, c := range [][3]string{
		{"name=+", "identity", "A character needs a name."},
		{"name=a%07", "identity", "U+0007"},
		{"race=orc", "identity", "rules have no race “orc”"},
		{"do=buy&might=10", "attributes", "Might must be a whole number from 1 to 9, not “10”."},
		{"skill-lore=x", "skills", "Lore must be a whole number from 0 to 5, not “x”."},
		{"do=abilities" + tooMany, "abilities", "10 abilities at most"},
		{"do=buy&item=mail", "equipment", "That takes 47 gold, 9 silver, 5 copper more."},
		{"do=find&item=spear&item-spear=99", "equipment", "Spear must be a whole number from 1 to 99, not “100”."},
		{"do=add&coins=-5", "money", "“-5” is not"},
		{"do=add&coins=5&coin=tin", "money", "“tin” is not a coin"},
		{"do=spend&coins=13", "money", "That takes 9 silver, 5 copper more."},
		{"do=money&gold=" + strings.Repeat("9", 1990), "money", "2000 characters at most"},
		{"do=advance&step=marshal", "career", "“Marshal” is not open"},
	} {
		typed, _ := url.ParseQuery(c[0] + "&honour=7")
		refused := editSheet(v, v.Get(timPath), typed.Encode()).WantStatus(http.StatusBadRequest).WantText("#sheet-code", timCode)
		Contains(t, c[0], refused.Text("#edit-"+c[1]+"[open] #form-problem"), c[2])
		Equal(t, "language link", refused.Attr(".language", "href"), timPath+"&lang=zh")
		refused.Find("#editor input.code, #editor [type=checkbox][checked]").Each(func(_ int, field *goquery.Selection) {
			if name := field.AttrOr("name", ""); typed.Has(name) {
				Contains(t, name, "|"+strings.Join(typed[name], "|")+"|", "|"+field.AttrOr("value", "")+"|")
			}
		})
	}
}

func TestTheDicePageLeadsBackToTheSheet(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	sheet := v.Get(timPath)
	for _, link := range sheet.Find("#sheet a").EachIter() {
		Equal(t, "rel", link.AttrOr("rel", ""), "nofollow")
		Equal(t, "way back", v.Get(link.AttrOr("href", "")).WantStatus(http.StatusOK).Attr("#to-sheet", "href"), timPath)
	}
	roll := v.Get(sheet.Attr(".talents li:nth-child(2) a", "href")).WantText("#to-sheet", "Back to Tim")
	Equal(t, "roll", roll.Attr("#expr", "value"), "2d6+9 # Melee")
	Equal(t, "forms that keep the code", roll.Attr("[name=character]", "form"), "roller")
	Equal(t, "with a cut code", v.Get("/dice?expr=1d6&character="+timCode[:9]).WantStatus(http.StatusOK).Attr("#to-character", "href"), "/character")
}

func TestAnOperatorsCharacterRules(t *testing.T) {
	own := fstest.MapFS{"characters/a.txt": {Data: []byte("[item katana]\r\nname: <i>Katana\r\nprice: 1 gold\r\n[item spear]\r\nname: Pike\r\nprice: 1 gold")}}
	v := NewSite(t, Config{Data: own}).Visit(t)
	sheet := editSheet(v, v.Get(timPath), "do=buy&item=katana").WantText(".pack b", "Pike | Rations ×3 | <i>Katana")
	elsewhere := v.At(NewSite(t, Config{})).Get(sheet.URL.RequestURI()).WantStatus(http.StatusBadRequest)
	Contains(t, "on another server", elsewhere.Text("#form-problem"), "rules have no item “katana”")

	own["characters/b.txt"] = &fstest.MapFile{Data: []byte("[item oar]\nname: Oar\nweight: heavy\neffects: rowing +1\n")}
	own["characters/c.docx"] = &fstest.MapFile{}
	notes, err := web.Check(own)
	Equal(t, "notes", strings.Join(notes, "\n"), "characters/a.txt:4: This replaces the item “spear” of an earlier file.\n"+
		"characters/c.docx: This is not a .txt file, so it was skipped.")
	if err == nil {
		t.Fatal("no fault")
	}
	Equal(t, "faults", err.Error(), "characters/b.txt:1: “oar” needs a line for “price”.\n"+
		"characters/b.txt:3: “weight” must be a whole number from 0 to 99, not “heavy”.\n"+
		"characters/b.txt:4: No rule file has the skill “rowing”.")
}

func TestEveryFaultInARuleFileHasWords(t *testing.T) {
	long, many := strings.Repeat("x", 101), strings.Repeat("a,", 21)
	_, err := web.Check(fstest.MapFS{
		"characters/races.txt": {},
		"characters/big.txt":   {Data: make([]byte, 1<<20)},
		"characters/own.txt": {Data: []byte("stray\n[x]\n[skill a]\nname:" + long + "\nabout:" + long + "\nattribute:?\nsize:1\n[skill a]\n" +
			"[item a]\neffects:?\nprice:?\ndamage:?\n[career a]\npay:?\nhonour:?\nnotoriety:?\nlook:?\ntrains:" + many + "\ngrants:" + many + "\nkit:" + many)},
	})
	if err == nil || strings.Contains(err.Error(), "[[") || strings.Count(err.Error(), "” must be ") != 13 {
		t.Errorf("got %v", err)
	}
}
