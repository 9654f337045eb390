package character_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	feature "github.com/archdemon/archdemon/web/internal/feature/character"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

const newCharacterPath = "/api/v1/character/new"

func TestOpeningACharacterAsJSON(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	opened := v.Get("/api/v1/character?code=" + url.QueryEscape(` "http://example.com`+timPath+`" `)).WantStatus(http.StatusOK)
	Contains(t, "body", opened.Body, `{"code":"`+timCode+`","character":{"name":"Tim","race":"dwarf","culture":"vale",`+
		`"attributes":{"agility":2,"charm":5,"might":6,"spirit":2,"vigour":4,"wits":3},"skills":{"athletics":1,"melee":2},`+
		`"abilities":["secondwind"],"equipment":{"rations":3,"spear":1},"career":["recruit"],"honour":1,"notoriety":0,`+
		`"money":{"copper":"5","electrum":"0","gold":"12","platinum":"0","silver":"0"},"derived":{"attributes":{"agility":1,`)
	Contains(t, "derived", opened.Body, `"health":20,"defence":8,"load":6,"capacity":31,"renown":2,"standing":"unproven"}`)

	sentBack, _ := json.Marshal(opened.JSON()["character"])
	Equal(t, "code of the answer sent back", v.PostJSON(newCharacterPath, string(sentBack)).JSON()["code"], any(timCode))

	for code, want := range map[string]string{"": "no_code", timCode[:46]: "cut_short", "z" + timCode[1:]: "damaged", newerTimCode: "newer_version"} {
		Equal(t, code, v.Get("/api/v1/character?code=" + code).WantStatus(http.StatusBadRequest).JSON()["cause"], any(want))
	}
}

func TestFixedFieldsOfANewCharacter(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t).Loosely()
	huge := strings.Repeat("9", 1000)
	for body, want := range map[string]string{
		`{"name": " Sir Eric the  Brave, Slayer of Dragons"}`:                                "73Sir4Eric3the6Brave~6Slayer2of7Dragons",
		`{"money": {"copper": "1500", "silver": "2000", "gold": 50, "platinum": "600"}}`:     "c1500s2000eg50p600x",
		`{"money": {}, "skills": {}, "abilities": [], "equipment": {}, "career": []}`:        `"skills":{},"abilities":[],"equipment":{},"career":[]`,
		`{"money": {"gold": ` + huge + `}, "name": "` + strings.Repeat("🐉", 120) + `"}`:      `"gold":"` + huge + `"`,
		`{"race": "Elf", "culture": "isles", "attributes": {"agility": 9}, "money": null}`:   `"race":"elf","culture":"isles","attributes":{"agility":9,`,
		`{"career": ["apprentice", "wizard"], "notoriety": 0, "abilities": ["ward","ward"]}`: `"career":["apprentice","wizard"],"honour":1,"notoriety":0`,
	} {
		made := v.PostJSON(newCharacterPath, body).WantStatus(http.StatusOK)
		Contains(t, "answer", made.Body, want)
		opened := v.Get(fmt.Sprint("/api/v1/character?code=", made.JSON()["code"]))
		Equal(t, "once opened", fmt.Sprint(opened.JSON()["character"]), fmt.Sprint(made.JSON()["character"]))
	}
}

func TestBadFieldsOfANewCharacter(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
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
		Contains(t, "detail", fmt.Sprint(v.PostJSON(newCharacterPath, body).WantStatus(http.StatusBadRequest).JSON()["detail"]), want)
	}
}

// A seed's character is a stored format: links and programs depend on it.
func TestGoldenCharacterSeeds(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for seed, want := range map[string]string{
		"a":             "10U0U13Tim5464525441171b1212g14a1g1e1311110c4s1eg6pxo4wu",
		"goblin market": "10X0X13Tim543322264f2g1e2413f7g4f1q1g17126a04c6s9eg47pxpmgi",
		"种子":            "10Z0Z13Tim43364323511f1d1415235i64f111l1h122906c3s2eg59pxcUqb",
	} {
		Equal(t, seed, v.PostJSON(newCharacterPath, fmt.Sprintf(`{"seed": %q, "name": "Tim"}`, seed)).JSON()["code"], any(want))
		v.Get("/character?name=Tim&seed="+url.QueryEscape(seed)).WantText("#sheet-code", want)
	}
	const unnamed = `{"seed": "a"}`
	Equal(t, "in another language", v.Post(newCharacterPath, unnamed, "Accept-Language", "zh").Body, v.PostJSON(newCharacterPath, unnamed).Body)
}

func BenchmarkCharacter(b *testing.B) {
	s := NewSite(b, Config{})
	handler := s.Router
	for name, path := range map[string]string{
		"health":        "/healthz",
		"JSON":          "/api/v1/character?code=" + timCode,
		"sheet":         timPath,
		"fullest sheet": "/character?code=" + fullestCharacter(b, feature.RulesOf(s.Router), "Tim"),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				reply := httptest.NewRecorder()
				handler.ServeHTTP(reply, httptest.NewRequestWithContext(b.Context(), http.MethodGet, path, nil))
				Equal(b, "status", reply.Code, http.StatusOK)
			}
		})
	}
}
