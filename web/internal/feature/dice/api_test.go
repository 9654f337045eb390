package dice_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// People keep links to rolls, so a seed must give these in every release.
func TestGoldenRollsInJSON(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	WantFields(t, v.Get("/api/v1/dice/roll"+diceQuery("expr", "2x 2d20kh1+1dF/2 to hit", "seed", "龙 seed")).JSON(), `{"reading": "2 rolls of 2 dice with 20 sides (keeping the highest 1) plus (1 Fudge die divided by 2), labelled “to hit”", "seed": "龙 seed",
		"rolls": [
			{"total": 11.5, "dice": [{"sides": 20, "value": 12, "kept": true}, {"sides": 20, "value": 4, "kept": false}, {"sides": 0, "value": -1, "kept": true}]},
			{"total": 11, "dice": [{"sides": 20, "value": 8, "kept": false}, {"sides": 20, "value": 11, "kept": true}, {"sides": 0, "value": 0, "kept": true}]}]}`)
}

func TestAnOmittedSeedIsChosenAndRepeatsTheRoll(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	first, second := v.Get("/api/v1/dice/roll?expr=9d100"), v.Get("/api/v1/dice/roll?expr=9d100&seed=")
	Equal(t, "two rolls are alike", first.Body == second.Body, false)
	Equal(t, "with its seed", v.Get(fmt.Sprint("/api/v1/dice/roll?expr=9d100&seed=", first.JSON()["seed"])).Body, first.Body)
	WantFields(t, v.Get("/api/v1/dice/roll?expr=0d6").JSON(), `{"rolls": [{"total": 0, "dice": []}]}`)
}

func TestOddsInJSON(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t).Loosely()
	for query, want := range map[string]string{
		"3x+1d2/2":  `{"exact": true, "min": 0.5, "max": 1, "mean": 0.75, "deviation": 0.25, "samples": null, "outcomes": [{"value": 0.5, "p": 0.5}, {"value": 1, "p": 0.5}]}`,
		"-1d6!":     `{"exact": true, "min": null, "max": -1}`,
		"2d1000000": `{"exact": false, "min": 2, "max": 2000000, "samples": 100000}`,
		"d%":        `{"min": 1, "max": 100}`,
	} {
		WantFields(t, v.Get("/api/v1/dice/odds?expr="+query).WantStatus(http.StatusOK).JSON(), want)
	}
}

func TestReadingsInBothLanguages(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for text, want := range map[string]string{
		"/r 2d6[slashing] + 1d4[fire] # sword": "2 dice with 6 sides “slashing” plus 1 die with 4 sides “fire”, labelled “sword”",
		"1d4+3*10-(2-1)/-1.50":                 "1 die with 4 sides plus (3 times 10) minus ((2 minus 1) divided by negative 1.5)",
		"(1d4)d(2+2)":                          "(1 die with 4 sides) dice with (2 plus 2) sides",
		"dF+2dF+dF.1+2dF.1":                    "1 Fudge die plus 2 Fudge dice plus 1 Fudge die with four blank faces plus 2 Fudge dice with four blank faces",
		"{1,2}kl1dh1>3f<=1":                    "the group (1; 2) (keeping the lowest 1, dropping the highest 1, counting anything over 3 as a success, taking one success off for 1 or less)",
		"max(floor(1),ceil(2),round(3))":       "the highest of ((1) rounded down; (2) rounded up; (3) rounded to the nearest)",
		"min(abs(1),d6!>=5)":                   "the lowest of (the absolute value of (1); 1 die with 6 sides (adding a die on 5 or more))",
		"9d9dl1ma8mi3!!pro<3rr5": "9 dice with 9 sides (rerolling 5, rerolling anything under 3 once, throwing again into the same die on the highest face, " +
			"taking 1 off each extra throw, raising each to at least 3, capping each at 8, dropping the lowest 1)",
		"d6rr1r": "1 die with 6 sides (rerolling 1 or the lowest face)",
	} {
		path := "/api/v1/dice/roll" + diceQuery("expr", text)
		Equal(t, text, fmt.Sprint(v.Get(path).JSON()["reading"]), want)
		Equal(t, text+" is the same in Chinese", v.Get(path, "Accept-Language", "zh").JSON()["reading"] == want, false)
	}
}

func TestBothDiceRoutesRefuseAlike(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for text, says := range map[string]string{
		"":                        "Character 1: There is nothing to roll",
		"2d6fire":                 "Character 4: “fire” is not dice notation here. Try: 2d6[fire]",
		"1d6+":                    "Character 5: A number or some dice",
		"2d":                      "The number of sides",
		"2d6kh0.5":                "A whole number",
		"(1d6":                    "This “(” is never closed. Try: (1d6)",
		"abs(1,2)":                "“abs” has the wrong number",
		"2d6 d8":                  "Try: 2d6 +d8  or  2d6 dl8",
		"1d20>1d20":               "test their difference. Try: {1d20-1d20}>0",
		"1d6r<7":                  "rerolled forever",
		"1d1!":                    "explode forever",
		"1d6/0":                   "divide by zero",
		"(1d4-2)d6":               "The number of dice",
		"3d0":                     "1 or more",
		"1d6mi5ma2":               "“ma” conflicts",
		"5d10f1":                  "beside a success test",
		"1d20+5>=15":              "Try: {1d20+5}>=15",
		"2d6 fire + 3":            "Try: 2d6 [fire] + 3",
		"5d10cs>=8":               "Foundry’s spelling. Try: 5d10>=8",
		strings.Repeat("1", 1001): "1000 characters",
		strings.Repeat("(", 33):   "The limit is 32",
		"101x 1d6":                "from 1 to 100",
		"1d1000001":               "1000000 sides",
		"10001d6":                 "The limit is 10000",
		"9999d9999!>1dl1":         "100000 throws",
		"9999999999999999":        "±1000000000000000",
	} {
		roll := v.Get("/api/v1/dice/roll" + diceQuery("expr", text)).WantStatus(http.StatusBadRequest)
		Equal(t, "type", roll.Header.Get("Content-Type"), "application/problem+json")
		Contains(t, text, fmt.Sprint(roll.JSON()["detail"]), says)
		Equal(t, text+": odds", v.Get("/api/v1/dice/odds"+diceQuery("expr", text)).Body, roll.Body)
		v.Get("/api/v1/dice/roll"+diceQuery("expr", text), "Accept-Language", "zh").WantStatus(http.StatusBadRequest)
	}
	WantFields(t, v.Get("/api/v1/dice/roll?expr=2d6+3").JSON(), `{"position": 5, "hints": ["2d6 +3"]}`)
}

func TestNotesNamesAndGradesInJSON(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	roll := func(text string) map[string]any {
		return v.Get("/api/v1/dice/roll" + diceQuery("expr", text, "seed", "a")).JSON()
	}
	WantFields(t, roll("2d6"), `{"notes": []}`)
	WantFields(t, roll("2d8ro<2"), `{"notes": [{"text": "Here “<” leaves out the number itself. In Roll20 it includes it.", "hint": "2d8ro<=2"}]}`)
	WantFields(t, roll("3d6kh4"), `{"notes": [{"text": "“3d6kh4” keeps every die, so nothing is chosen.", "hint": null}]}`)
	WantFields(t, roll("a = d{7}; a+1; {a}>=7"), `{
		"reading": "a is 1 die with the faces (7); a plus 1; the group (a) (counting 7 or more as a success)",
		"rolls": [
			{"total": 8, "text": "a+1", "named": [{"name": "a", "total": 7, "dice": 1}], "dice": [{"sides": 1, "value": 7, "kept": true}]},
			{"total": 1, "text": "{a}>=7", "verdict": "success", "dice": []}]}`)
	WantFields(t, roll("if not d1 = 2 and (d1 < 2 or d1 >= 3) then 4 else 5"), `{"reading": "if not (1 die with 1 sides is 2) and (1 die with 1 sides is under 2 or 1 die with 1 sides is at least 3), then 4, otherwise 5"}`)
	WantFields(t, v.Get("/api/v1/dice/odds?expr=check+3").JSON(), `{"exact": true, "min": 0, "max": 1, "grades": [
		{"verdict": "critical", "low": 1, "high": 1, "p": 0.01}, {"verdict": "success", "low": 2, "high": 3, "p": 0.02},
		{"verdict": "failure", "low": 4, "high": 95, "p": 0.92}, {"verdict": "fumble", "low": 96, "high": 100, "p": 0.05}]}`)
}
