package dice

import (
	"errors"
	"math"
	"math/big"
	"regexp"
	"strings"
	"testing"
)

func testVariable(name string) int64 {
	return map[string]int64{
		"d": 2, "dex": 3, "gold": 10, "x": 5, "max_hp": 7, "max": 8, "k": 4, "r": 6, "f": 9, "金币": 12, "hp上限": 20, "door1": 1,
		"most": math.MaxInt64, "least": math.MinInt64, "odd": 1<<53 + 1, "minus": -1,
	}[name]
}

// totalOf returns a formula's total, or the cause and the stage of its refusal.
func totalOf(text string) string {
	f, err := ParseFormula(text)
	if bad, ok := errors.AsType[*Error](err); ok {
		return strings.TrimSpace("parse " + string(bad.Cause) + " " + bad.Text)
	}
	total, _, err := f.Roll(seeded(1), testVariable)
	if bad, ok := errors.AsType[*Error](err); ok {
		return "roll " + string(bad.Cause)
	}
	return total.RatString()
}

func TestFormulas(t *testing.T) {
	for text, want := range map[string]string{
		"d + dex + gold + x + max_hp": "27",
		"k * r - f":                   "15",
		"max(max, max_hp) + door1":    "9",
		"x x x":                       "25",
		"2 x gold":                    "20",
		"2x(x)":                       "10",
		"gold x 2":                    "20",
		"ｍａｘ（０，金币－３）＋hp上限":             "29",
		"(dex)d1 + d(door1) + d1":      "5",
		"4 d 1 kh 3 + d":               "5",
		"2d1 kh + 4d1 k3":              "4",
		"{gold, dex}kh + {gold}>=10":   "11",
		"gold / 4 [a quarter] # share": "5/2",
		"6#4d6":                        "6",
		"(4/2)d1":                      "2",
		"floor(1/abs(1d2-1.5))":        "2",

		"odd + 2":                     "9007199254740995",
		"odd / 3 * 3":                 "9007199254740993",
		"9223372036854775807":         "9223372036854775807",
		"-9223372036854775808":        "-9223372036854775808",
		"least + most":                "-1",
		"most - 1d1":                  "9223372036854775806",
		"floor(least / 3)":            "-3074457345618258603",
		"most / 9223372036854775807":  "1",
		"most + most":                 "roll too_large",
		"least - 1":                   "roll too_large",
		"most * most":                 "roll too_large",
		"9223372036854775809":         "parse too_large 9223372036854775809",
		"1d6mi9000000000000000000 +1": "parse too_large 9000000000000000000",

		"2 coins":     "parse missing_operator coins",
		"2金币":         "parse missing_operator 金币",
		"2gold":       "parse unexpected gold",
		"2x + 1":      "parse missing_operator x",
		"2 x - 1":     "parse missing_operator x",
		"2d6 k":       "parse missing_operator k",
		"2d6 d":       "parse missing_operator d",
		"2d6 r + 1":   "parse missing_operator r",
		"2d6 dex":     "parse missing_operator dex",
		"dex d6":      "parse missing_operator d6",
		"gold dex":    "parse missing_operator dex",
		"5d10>=gold":  "parse needs_whole_number gold",
		"6x 4d6":      "parse unexpected 6x",
		"gold +":      "parse needs_value",
		"":            "parse empty",
		"gold + 1d1!": "parse endless_explosion",
		"gold / 0":    "parse zero_divisor",
		"x/(1d2-1)":   "parse zero_divisor",
		"(1d4-2)d6":   "parse bad_count",
		"x + 10001d6": "parse too_many_dice",

		"gold / nothing": "roll zero_divisor",
		"(minus)d6":      "roll bad_count",
		"(x/2)d6":        "roll bad_count",
		"(least)d6":      "roll bad_count",
		"(most)d6":       "roll too_many_dice",
		"1d(nothing)":    "roll bad_sides",
		"1d(most)":       "roll too_many_sides",
		"1d(door1)!":     "roll too_many_throws",
	} {
		if got := totalOf(text); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestFormulaListsItsVariables(t *testing.T) {
	f, err := ParseFormula("Gold + (d)d(x) x max(金币, d6, Gold)")
	if err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(f.Variables(), " "); got != "Gold d x 金币 Gold" {
		t.Errorf("got %s", got)
	}
}

// Text that is both a Formula without variables and an Expr has one meaning, except that a Formula's # never repeats.
func FuzzFormula(f *testing.F) {
	mayRepeat := regexp.MustCompile(`\p{Nd}[#＃]`)
	for _, text := range []string{"4d6kh3+2", "2d6!!p>=4f1", "{d20,d%}kl/3", "(1d4)dF.1 x 2", "(gold)d(x)ro<2 - least", "max(0,金币-3)", "2#d2", "2d6 # 1d4"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		formula, err := ParseFormula(text)
		if err != nil {
			return
		}
		total, _, err := formula.Roll(seeded(1), testVariable)
		if err != nil {
			return
		}
		if new(big.Rat).Abs(total).Cmp(new(big.Rat).SetUint64(1<<63)) > 0 {
			t.Fatalf("%q came to %s", text, total)
		}
		if e, err := Parse(text); err == nil && len(formula.Variables()) == 0 && !mayRepeat.MatchString(text) {
			got, _ := total.Float64()
			if rolls, err := e.Roll(seeded(1)); err == nil && rolls[0].Total != got {
				t.Fatalf("%q is %v as a formula, and %v as an expression", text, got, rolls[0].Total)
			}
		}
	})
}
