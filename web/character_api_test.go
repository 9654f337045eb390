package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
)

const newCharacterPath = "/api/v1/character/new"

func TestOpeningACharacterAsJSON(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	opened := v.get("/api/v1/character?code=" + url.QueryEscape(` "http://example.com`+timPath+`" `)).wantStatus(http.StatusOK)
	contains(t, "body", opened.body, `{"code":"`+timCode+`","character":{"name":"Tim","race":"dwarf","culture":"vale",`+
		`"attributes":{"agility":2,"charm":5,"might":6,"spirit":2,"vigour":4,"wits":3},"skills":{"athletics":1,"melee":2},`+
		`"abilities":["secondwind"],"equipment":{"rations":3,"spear":1},"career":["recruit"],"honour":1,"notoriety":0,`+
		`"money":{"copper":"5","electrum":"0","gold":"12","platinum":"0","silver":"0"},"derived":{"attributes":{"agility":1,`)
	contains(t, "derived", opened.body, `"health":20,"defence":8,"load":6,"capacity":31,"renown":2,"standing":"unproven"}`)

	sentBack, _ := json.Marshal(opened.json()["character"])
	equal(t, "code of the answer sent back", v.postJSON(newCharacterPath, string(sentBack)).json()["code"], any(timCode))

	for code, want := range map[string]string{"": "no_code", timCode[:46]: "cut_short", "z" + timCode[1:]: "damaged", newerTimCode: "newer_version"} {
		equal(t, code, v.get("/api/v1/character?code=" + code).wantStatus(http.StatusBadRequest).json()["cause"], any(want))
	}
}

func TestFixedFieldsOfANewCharacter(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	huge := strings.Repeat("9", 1000)
	for body, want := range map[string]string{
		`{"name": " Sir Eric the  Brave, Slayer of Dragons"}`:                                "73Sir4Eric3the6Brave~6Slayer2of7Dragons",
		`{"money": {"copper": "1500", "silver": "2000", "gold": 50, "platinum": "600"}}`:     "c1500s2000eg50p600x",
		`{"money": {}, "skills": {}, "abilities": [], "equipment": {}, "career": []}`:        `"skills":{},"abilities":[],"equipment":{},"career":[]`,
		`{"money": {"gold": ` + huge + `}, "name": "` + strings.Repeat("🐉", 120) + `"}`:      `"gold":"` + huge + `"`,
		`{"race": "Elf", "culture": "isles", "attributes": {"agility": 9}, "money": null}`:   `"race":"elf","culture":"isles","attributes":{"agility":9,`,
		`{"career": ["apprentice", "wizard"], "notoriety": 0, "abilities": ["ward","ward"]}`: `"career":["apprentice","wizard"],"honour":1,"notoriety":0`,
	} {
		made := v.postJSON(newCharacterPath, body).wantStatus(http.StatusOK)
		contains(t, "answer", made.body, want)
		opened := v.get(fmt.Sprint("/api/v1/character?code=", made.json()["code"]))
		equal(t, "once opened", fmt.Sprint(opened.json()["character"]), fmt.Sprint(made.json()["character"]))
	}
}

func TestBadFieldsOfANewCharacter(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	for body, want := range map[string]string{
		`{"name": "` + strings.Repeat("a", 121) + `"}`:             "The limit is 120",
		`{"seed": "` + strings.Repeat("a", 201) + `"}`:             "The seed is too long",
		`{"money": {"gold": "` + strings.Repeat("9", 2000) + `"}}`: "2000 characters at most",
		`{"career": [` + strings.Repeat(`"bard",`, 8) + `"bard"]}`: "8 steps at most",
		`{"money": {"gold": "-1"}}`:                                "“-1” is not",
		`{"money": {"gold": 1.5}}`:                                 "“1.5” is not",
		`{"money": {"honour": 1}}`:                                 "“money” cannot have “honour”",
		`{"money": 5}`:                                             "“money” must be a JSON object",
		`{"career": "bard"}`:                                       "“career” must be a JSON array",
		`{"career": ["king"]}`:                                     "no career step “king”",
		`{"race": "orc"}`:                                          "no race “orc”",
		`{"skills": {"flying": 1}}`:                                "no skill “flying”",
		`{"attributes": {"wits": 0}}`:                              "Wits must be a whole number from 1 to 9",
		`{"honour": 51}`:                                           "Honour must be a whole number from 0 to 50",
	} {
		contains(t, "detail", fmt.Sprint(v.postJSON(newCharacterPath, body).wantStatus(http.StatusBadRequest).json()["detail"]), want)
	}
}
