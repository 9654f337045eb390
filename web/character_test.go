package web

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/PuerkitoBio/goquery"

	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/web/internal/qr"
)

const (
	// timCode is the manual's example: a dwarf recruit with 12 gold and 5 copper.
	timCode = "10L0L13Tim3162432521122112g3311110c5seg12pxbdWq"
	timPath = "/character?code=" + timCode
	// The same fields in a sound frame of version 2.
	newerTimCode = "20L0L13Tim3162432521122112g3311110c5seg12pxW2NI"
)

// editSheet sends the whole editor as a browser would, with some fields changed.
func (v *visitor) editSheet(on reply, changes string) reply {
	v.t.Helper()
	form, values := on.find("#editor"), url.Values{}
	for _, field := range form.Find("input:not([type=checkbox], [type=radio]), input[checked]").EachIter() {
		values.Add(field.AttrOr("name", ""), field.AttrOr("value", ""))
	}
	for _, menu := range form.Find("select").EachIter() {
		values.Set(menu.AttrOr("name", ""), menu.Find("[selected]").AddSelection(menu.Children()).AttrOr("value", ""))
	}
	changed, err := url.ParseQuery(changes)
	if err != nil {
		v.t.Fatal(err)
	}
	for name, value := range changed {
		values[name] = value
	}
	return v.post(form.AttrOr("action", ""), values.Encode())
}

func TestTheSheetShowsTheCharacter(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	v.get(timPath).wantStatus(http.StatusOK).
		wantText("h1", "Tim").wantText("title", "Tim · Archdemon").wantText(".calling", "Dwarf Recruit · Barley Vale").
		wantText(".scores b", "7 | 1 | 5 | 3 | 2 | 5").wantText(".vitals b", "20 | 8 | 6/31 | 2").
		wantText("[data-trained] span", "Athletics | Melee").wantText("[data-trained] b", "+8 | +9").
		wantText(".pack b", "Spear | Rations ×3").wantText(".wealth b", "5 | 0 | 0 | 12 | 0").wantText("#sheet-code", timCode)
	v.get(timPath+"&lang=zh").wantText(".calling", "矮人新兵 · 麦浪谷").wantText(".feats b", "重整旗鼓")
}

func TestExplainThisCodeCoversEveryCharacter(t *testing.T) {
	sheet := newSite(t, Config{}).visit(t).get(timPath)
	sheet.wantText(".coloured code", "1 | 0L0L | 13Tim | 3 | 1 | 624325 | 21122 | 11 | 2g331 | 11 | 10 | c5seg12px | bdWq").
		wantText(".explained bdi", "Version 1 of the format | 47 characters in all | Tim | Dwarf | Barley Vale | "+
			"Might 6, Agility 2, Vigour 4, Wits 3, Spirit 2, Charm 5 | Athletics 1, Melee 2 | Second Wind | Rations 3, Spear 1 | "+
			"Recruit | Honour 1, notoriety 0 | 12 gold, 5 copper | They match, so the code is whole")
}

func TestTheSheetsQRCodeIsItsWholeLink(t *testing.T) {
	plain, proxied := newSite(t, Config{}), newSite(t, Config{BaseURL: "https://example.com/fun"})
	for link, s := range map[string]*site{"https://example.com/fun" + timPath: proxied, plain.URL + timPath: plain} {
		want, _ := qr.Encode(link)
		equal(t, link, s.visit(t).get(timPath).attr(".qr path", "d") == want.Path, true)
	}
}

func TestRollingACharacterGivesItsLink(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	first, second := v.get("/character?roll=1&name=&race=&culture="), v.get("/character?roll=1")
	equal(t, "address", first.url.RequestURI(), "/character?code="+first.text("#sheet-code"))
	equal(t, "two rolls are the same", first.url.String() == second.url.String(), false)

	const name = `<b>"Zoë" & 林, Jr. ~`
	named := v.get("/character?race=goblin&name="+url.QueryEscape(name)).wantText("h1", name)
	contains(t, "race", named.text(".calling"), "Goblin")
	equal(t, "name in the editor", named.attr("#name", "value"), name)

	live := v.get("/character?roll=1", "X-Fragment", "true").wantStatus(http.StatusOK)
	equal(t, "fragment's address", live.attr("#character", "data-url"), "/character?code="+live.text("#sheet-code"))

	long := strings.Repeat("龙", 121)
	refused := v.get("/character?race=elf&name=" + url.QueryEscape(long)).wantStatus(http.StatusBadRequest)
	refused.wantText("#wishes[open] #form-problem", "This name has 121 characters. The limit is 120.")
	equal(t, "kept", refused.attr("#name, [selected]", "value"), long+" elf")
}

func TestARolledNameSuitsTheCharacter(t *testing.T) {
	own := fstest.MapFS{"characters/own.txt": {Data: []byte("[culture moon]\nname: Moon\nnames: lunar")}}
	for _, set := range []string{"dwarven", "norse", "chinese", "english"} {
		for _, file := range []string{"female", "male", "last"} {
			own["names/"+set+"/"+file+".txt"] = &fstest.MapFile{Data: []byte(set + "-" + file)}
		}
	}
	v := newSite(t, Config{Data: own}).visit(t)
	for query, want := range map[string]string{
		"lang=en&race=dwarf&culture=fjords": "dwarven", "lang=en&race=human&culture=fjords": "norse",
		"lang=en&race=human&culture=moon": "english", "lang=zh&race=dwarf&culture=fjords": "chinese",
	} {
		contains(t, query, v.get("/character?"+query).text("h1"), want+"-last")
	}
	shipped := newSite(t, Config{})
	sets := strings.Fields(shipped.visit(t).get("/names").attr("[name=set]", "value"))
	for _, choice := range slices.Concat(shipped.server.characters.rules.All(character.Race), shipped.server.characters.rules.All(character.Culture)) {
		equal(t, choice.ID+" has its names", choice.NameSet == "" || slices.Contains(sets, choice.NameSet), true)
	}
}

func TestTheOpenBoxSaysWhatIsWrongAndKeepsThePaste(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	pasted := "“https://example.com" + timPath[:30] + "\n " + timPath[30:] + "”"
	equal(t, "opened", v.get("/character?code="+url.QueryEscape(pasted)).url.RequestURI(), timPath)

	for code, want := range map[string]string{
		"":                              "There is no character code here",
		timCode[:9] + "é" + timCode[9:]: "damaged: character 10 is “é”",
		timCode + "ok":                  "damaged: it has 49 characters, but should have 47",
		timCode[:40]:                    "cut short: it has 40 of its 47 characters",
		timCode[:3]:                     "cut short: only its very start",
		newerTimCode:                    "made by a newer version",
		"2" + timCode[1:]:               "damaged, or was made by a newer version",
		strings.Repeat("1", 2001):       "2000 characters at most",
	} {
		refused := v.get("/character?code=" + url.QueryEscape(code)).wantStatus(http.StatusBadRequest)
		contains(t, "message", refused.text(".opener #form-problem"), want)
		equal(t, "kept", refused.attr("#code[aria-invalid]", "value"), code)
		v.get("/character?code="+url.QueryEscape(code), "Accept-Language", "zh").wantStatus(http.StatusBadRequest)
	}
	contains(t, "an edit of a cut code", v.post("/character/edit", "code="+timCode[:40]).wantStatus(http.StatusBadRequest).text("#form-problem"), "cut short")
}

func TestEachEditGivesANewLink(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	sheet := v.editSheet(v.get(timPath), "do=identity")
	equal(t, "saving no change", sheet.url.RequestURI(), timPath)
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
		{"do=identity&coins=3&coin=copper&platinum=", ".wealth b", "10 | 4 | 1 | 11 | 0"},
		{"do=advance&step=knight", ".path b, .feats b", "Shield Wall | Recruit | Knight"},
		{"do=retreat", ".path b", "Recruit"},
	} {
		next := v.editSheet(sheet, step[0]).wantStatus(http.StatusOK).wantText(step[1], step[2])
		equal(t, step[0]+": address", next.url.RequestURI(), "/character?code="+next.text("#sheet-code"))
		equal(t, step[0]+": same link", next.url.RequestURI() == sheet.url.RequestURI(), false)
		next.find("#" + next.url.Fragment)
		sheet = next
	}
}

func TestARefusedEditKeepsTheSheetAndWhatWasTyped(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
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
		refused := v.editSheet(v.get(timPath), typed.Encode()).wantStatus(http.StatusBadRequest).wantText("#sheet-code", timCode)
		contains(t, c[0], refused.text("#edit-"+c[1]+"[open] #form-problem"), c[2])
		equal(t, "language link", refused.attr(".language", "href"), timPath+"&lang=zh")
		refused.find("#editor input.code, #editor [type=checkbox][checked]").Each(func(_ int, field *goquery.Selection) {
			if name := field.AttrOr("name", ""); typed.Has(name) {
				contains(t, name, "|"+strings.Join(typed[name], "|")+"|", "|"+field.AttrOr("value", "")+"|")
			}
		})
	}
}

func TestTheDicePageLeadsBackToTheSheet(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	sheet := v.get(timPath)
	for _, link := range sheet.find("#sheet a").EachIter() {
		equal(t, "rel", link.AttrOr("rel", ""), "nofollow")
		equal(t, "way back", v.get(link.AttrOr("href", "")).wantStatus(http.StatusOK).attr("#to-sheet", "href"), timPath)
	}
	roll := v.get(sheet.attr(".talents li:nth-child(2) a", "href")).wantText("#to-sheet", "Back to Tim")
	equal(t, "roll", roll.attr("#expr", "value"), "2d6+9 # Melee")
	equal(t, "forms that keep the code", roll.attr("[name=character]", "form"), "roller comparer")
	equal(t, "with a cut code", v.get("/dice?expr=1d6&character="+timCode[:9]).wantStatus(http.StatusOK).attr("#to-character", "href"), "/character")
}

func TestAnOperatorsCharacterRules(t *testing.T) {
	own := fstest.MapFS{"characters/a.txt": {Data: []byte("[item katana]\r\nname: <i>Katana\r\nprice: 1 gold\r\n[item spear]\r\nname: Pike\r\nprice: 1 gold")}}
	v := newSite(t, Config{Data: own}).visit(t)
	sheet := v.editSheet(v.get(timPath), "do=buy&item=katana").wantText(".pack b", "Pike | Rations ×3 | <i>Katana")
	elsewhere := v.at(newSite(t, Config{})).get(sheet.url.RequestURI()).wantStatus(http.StatusBadRequest)
	contains(t, "on another server", elsewhere.text("#form-problem"), "rules have no item “katana”")

	own["characters/b.txt"] = &fstest.MapFile{Data: []byte("[item oar]\nname: Oar\nweight: heavy\neffects: rowing +1\n")}
	own["characters/c.docx"] = &fstest.MapFile{}
	notes, err := Check(own)
	equal(t, "notes", strings.Join(notes, "\n"), "characters/a.txt:4: This replaces the item “spear” of an earlier file.\n"+
		"characters/c.docx: This is not a .txt file, so it was skipped.")
	if err == nil {
		t.Fatal("no fault")
	}
	equal(t, "faults", err.Error(), "characters/b.txt:1: “oar” needs a line for “price”.\n"+
		"characters/b.txt:3: “weight” must be a whole number from 0 to 99, not “heavy”.\n"+
		"characters/b.txt:4: No rule file has the skill “rowing”.")
}

func TestEveryFaultInARuleFileHasWords(t *testing.T) {
	long, many := strings.Repeat("x", 101), strings.Repeat("a,", 21)
	_, err := Check(fstest.MapFS{
		"characters/races.txt": {},
		"characters/big.txt":   {Data: make([]byte, 1<<20)},
		"characters/own.txt": {Data: []byte("stray\n[x]\n[skill a]\nname:" + long + "\nabout:" + long + "\nattribute:?\nsize:1\n[skill a]\n" +
			"[item a]\neffects:?\nprice:?\ndamage:?\n[career a]\npay:?\nhonour:?\nnotoriety:?\nlook:?\ntrains:" + many + "\ngrants:" + many + "\nkit:" + many)},
	})
	if err == nil || strings.Contains(err.Error(), "[[") || strings.Count(err.Error(), "” must be ") != 13 {
		t.Errorf("got %v", err)
	}
}
