package dice

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"
)

// transcript writes dropped dice in brackets, rerolled ones after ~, and exploded ones before !.
func transcript(rolls []Roll) string {
	var lines []string
	for _, roll := range rolls {
		line := fmt.Sprint(roll.Total, " =")
		for _, die := range roll.Dice {
			text := fmt.Sprint(die.Value) + map[bool]string{true: "!"}[die.Exploded] + map[int]string{1: "s", -1: "f"}[die.Verdict]
			if die.Rerolled {
				text = "~" + text
			} else if !die.Kept {
				text = "[" + text + "]"
			}
			line += " " + text
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "; ")
}

// People keep links to rolls, so these must never change.
func TestGoldenRolls(t *testing.T) {
	for text, want := range map[string]string{
		"(1d4)d(1d6+2)":      "2 = 1 2 2",
		"1d6/4-max(1d4,1d8)": "-5.25 = 3 4 6",
		"3x 4d6kh3+2":        "11 = 3 2 4 [1]; 11 = 3 4 2 [2]; 14 = 5 [2] 3 4",
		"4d4!":               "11 = 1 4! 2 1 3",
		"4d4!!r1":            "14 = ~1 6! ~1 3 2 ~1 3",
		"4d4!p>2":            "11 = 1 4! 1 1 3! 1",
		"4d4!!pmi2ma5":       "12 = 2 5! 2 3",
		"6d10>=8f<3":         "-1 = 4 3 7 1f 5 7",
		"6d2kh2":             "4 = [1] 2 2 [1] [1] [2]",
		"6d4r1ro2":           "19 = ~1 4 ~2 ~1 3 ~2 ~1 3 ~2 2 4 3",
		"d%+4dF+4dF.1":       "35 = 37 -1 0 -1 0 0 0 0 0",
		"d20":                "8 = 8",
		"{2d6,1d12,1d8}dl1":  "13 = 3 2 8 [5]",
	} {
		if rolls, err := mustParse(t, text).Roll(seeded(2026)); err != nil || transcript(rolls) != want {
			t.Errorf("%s: got %s, %v; want %s", text, transcript(rolls), err, want)
		}
	}
}

func TestRunawayRollsAreRefused(t *testing.T) {
	for text, want := range map[string]Cause{
		"10000d100!>1":               tooManyThrows,
		"100x 100d1000r<1000":        tooManyThrows,
		"100d2! * 5000000000000":     TooLarge,
		"9999d2!mi100000000000":      TooLarge,
		"10000d1000000!>=100000 dl1": tooManyThrows,
	} {
		e := mustParse(t, text)
		_, err := e.Roll(seeded(1))
		if refusal, ok := errors.AsType[*Error](err); !ok || refusal.Cause != want {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestFractionsStayExactBeyond64Bits(t *testing.T) {
	text := "floor(1d6" + strings.Repeat("/999983", 9) + strings.Repeat("*999983", 9) + ")"
	if got, want := mustOdds(t, text), mustOdds(t, "1d6"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := mustOdds(t, "ceil(0.1+0.2-0.3) + floor(010.99999999999999999999999)").Mean; got != 10 {
		t.Errorf("got %v, want 10", got)
	}
}

func TestBoundsThatNeedCare(t *testing.T) {
	inf := math.Inf(1)
	for text, want := range map[string][2]float64{
		"4d6!kl3":          {3, 15}, // four dice always stop, on 5 at most
		"1d6!pkl1":         {0, 5},
		"4d6!kh30":         {4, 180},
		"1d6=6!!":          {0, 0},
		"1d6>=1000!!":      {0, 1},
		"1d6!p=1":          {2, 6},
		"4dF!<0":           {-inf, 4},
		"1d6!-1d6!":        {-inf, inf},
		"0*1d6!":           {0, 0},
		"min(1d6!, 50)":    {1, 50},
		"1/1d6!":           {0, 1},
		"ceil(1/1d6!)":     {1, 1},
		"floor(-1/1d6!)":   {-1, -1},
		"abs(2*1d6-7)":     {1, 5},
		"abs(1000d6-1001)": {0, 4999},
		"{2*1d6}=7":        {0, 0},
		"{1d6!, 1d4}kl1":   {1, 4},
		"10000d1000000kh2": {2, 2000000},
	} {
		if odds := mustOdds(t, text); odds.Min != want[0] || odds.Max != want[1] {
			t.Errorf("%s: %v to %v, want %v", text, odds.Min, odds.Max, want)
		}
	}
}

func TestLargePoolsAreExact(t *testing.T) {
	for text, mean := range map[string]float64{
		"1000d100": 50500, "10000d6": 35000, "1000d6!": 4200, "1000d6dl1": 3499, "100d100+100d100": 10100,
		"10000d10>=8f1": 2000, "(1d100)d100": 50.5 * 50.5, "d100000": 50000.5, "{1d2*1000000, 1d4/7, 5}dl1": 1500005,
	} {
		if odds := mustOdds(t, text); odds.Samples != 0 || !near(odds.Mean, mean) || !near(odds.mass(), 1) {
			t.Errorf("%s: mean %v, sum %v, %d samples; want mean %v", text, odds.Mean, odds.mass(), odds.Samples, mean)
		}
	}
	if odds := mustOdds(t, "100d100"); !near(odds.chanceOf(100)*1e200, 1) || !near(odds.Deviation, math.Sqrt(100*9999.0/12)) {
		t.Errorf("100d100: all ones has chance %v, and the deviation is %v", odds.chanceOf(100), odds.Deviation)
	}
}

func TestOddsPastTheBudgetAreARepeatableEstimate(t *testing.T) {
	const text, mean, deviation = "100d1000000", 50_000_050, 2_886_751
	odds := mustOdds(t, text)
	if odds.Samples < 1000 || odds.Min != 100 || odds.Max != 1e8 || !near(odds.mass(), 1) ||
		math.Abs(odds.Mean-mean) > 4*deviation/math.Sqrt(float64(odds.Samples)) {
		t.Errorf("%d samples from %v to %v, with mean %v", odds.Samples, odds.Min, odds.Max, odds.Mean)
	}
	if !reflect.DeepEqual(odds, mustOdds(t, text)) {
		t.Error("a second estimate differs")
	}
}
