package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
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

// A seed's character is a stored format: links and programs depend on it.
func TestGoldenCharacterSeeds(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	for seed, want := range map[string]string{
		"a":             "10U0U13Tim5464525441171b1212g14a1g1e1311110c4s1eg6pxo4wu",
		"goblin market": "10X0X13Tim543322264f2g1e2413f7g4f1q1g17126a04c6s9eg47pxpmgi",
		"种子":            "10Z0Z13Tim43364323511f1d1415235i64f111l1h122906c3s2eg59pxcUqb",
	} {
		equal(t, seed, v.postJSON(newCharacterPath, fmt.Sprintf(`{"seed": %q, "name": "Tim"}`, seed)).json()["code"], any(want))
		v.get("/character?name=Tim&seed="+url.QueryEscape(seed)).wantText("#sheet-code", want)
	}
	const unnamed = `{"seed": "a"}`
	equal(t, "in another language", v.post(newCharacterPath, unnamed, "Accept-Language", "zh").body, v.postJSON(newCharacterPath, unnamed).body)
}

func BenchmarkCharacter(b *testing.B) {
	s := newSite(b, Config{})
	handler := s.server.Server
	for name, path := range map[string]string{
		"health":        "/healthz",
		"JSON":          "/api/v1/character?code=" + timCode,
		"sheet":         timPath,
		"fullest sheet": "/character?code=" + fullestCharacter(b, s.server.characters.rules, "Tim"),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				reply := httptest.NewRecorder()
				handler.ServeHTTP(reply, httptest.NewRequestWithContext(b.Context(), http.MethodGet, path, nil))
				equal(b, "status", reply.Code, http.StatusOK)
			}
		})
	}
}
