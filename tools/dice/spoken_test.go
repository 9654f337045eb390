package dice

import (
	"math"
	"testing"
)

func TestRulesInWordsReachTheDiceThatWereMeant(t *testing.T) {
	for text, want := range map[string]float64{
		"5d6 drop lowest and highest": 10.5, "5d6 drop the highest and lowest": 10.5, "5d6 去掉最高和最低": 10.5,
		"1d4+1d20+5 with advantage": 21.325, "d4+d20优势": 16.325, "1d6+1d20 dis": 10.675,
	} {
		expr, err := Parse(text)
		if err != nil {
			t.Fatal(text, err)
		}
		if odds, _ := expr.Odds(); math.Abs(odds.Mean-want) > 1e-9 {
			t.Errorf("%s: the mean is %v, want %v", text, odds.Mean, want)
		}
	}
}

func TestWhatIsNotRolledIsNeverPassedOverInSilence(t *testing.T) {
	for _, text := range []string{
		"[[1d20+5]] to hit [[1d8+3]] damage", "[[1d20+5]] [[1d8+3]]", ".ra 困难侦查 60", ".ra 侦查 60 极难", "check 60 hard",
		"3d6 drop 1s", "6d6 count 5s and 6s", "8d6 halved", "8d6 减半", "1d6 minus 1 (minimum 1)",
	} {
		if expr, err := Parse(text); err == nil && len(expr.Notes()) == 0 {
			t.Errorf("%s rolls with no note", text)
		}
	}
}
