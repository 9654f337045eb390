package dice

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// offers lists the hints of a text's refusal or of its notes, and reports whether it has either.
func offers(text string) (hints []string, warns bool) {
	e, err := Parse(text)
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Hints, true
	}
	for _, note := range e.Notes() {
		if warns = true; note.Hint != "" {
			hints = append(hints, note.Hint)
		}
	}
	return hints, warns
}

// Each case must "roll" with its figures, "offer" something that does, or "warn".
func TestWhatPlayersMeant(t *testing.T) {
	var cases []struct {
		Expr, Must string
		NeverOffer string `json:"never_offer"`
		Mean, Min  float64
		Max        *float64
		Rolls      int
	}
	data, err := os.ReadFile("testdata/meant.json")
	if err = cmp.Or(err, json.Unmarshal(data, &cases)); err != nil || len(cases) == 0 {
		t.Fatalf("cases are missing: %v", err)
	}
	for _, c := range cases {
		fits := func(text string) bool {
			e, err := Parse(text)
			if err != nil {
				return false
			}
			odds := mustOdds(t, text)
			rolls, _ := e.Roll(seeded(1))
			return odds.Samples == 0 && near(odds.Mean, c.Mean) && odds.Min == c.Min && odds.Max == *cmp.Or(c.Max, new(math.Inf(1))) && len(rolls) == max(1, c.Rolls)
		}
		hints, warns := offers(c.Expr)
		met := map[string]bool{"roll": fits(c.Expr), "offer": fits(c.Expr) || slices.ContainsFunc(hints, fits), "warn": warns}
		if !met[c.Must] || slices.Contains(hints, c.NeverOffer) {
			t.Errorf("%s must %s, and offers %q", c.Expr, c.Must, hints)
		}
	}
}

type typedLine struct {
	place, typed string
	wants        []string
}

// typedLines reads lines as typed, each with indented lines that say what must come of it.
func typedLines(t testing.TB, path string) (lines []typedLine) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for i, text := range strings.Split(string(data), "\n") {
		if want, isWant := strings.CutPrefix(text, "\t"); isWant {
			lines[len(lines)-1].wants = append(lines[len(lines)-1].wants, want)
		} else if text != "" && !strings.HasPrefix(text, "// ") {
			lines = append(lines, typedLine{place: fmt.Sprint(path, ":", i+1), typed: text})
		}
	}
	return lines
}

// outcomeOf writes a refusal with its hints, or else each note with its hint.
func outcomeOf(text string) (lines []string) {
	e, err := Parse(text)
	if refusal, ok := errors.AsType[*Error](err); ok {
		return []string{strings.TrimSpace("refused " + string(refusal.Cause) + " " + strings.Join(refusal.Hints, " | "))}
	}
	for _, note := range e.Notes() {
		lines = append(lines, strings.TrimSpace("note "+string(note.Doubt)+" "+note.Hint))
	}
	return lines
}

func TestLinesAreReadAsMeant(t *testing.T) {
	for _, line := range slices.Concat(typedLines(t, "testdata/lines.txt"), typedLines(t, "testdata/players.txt")) {
		wants := line.wants
		if plain, hasPlain := strings.CutPrefix(wants[0], "as "); hasPlain {
			wants = wants[1:]
			e, err := Parse(line.typed)
			if err != nil {
				t.Errorf("%s: %s: %v", line.place, line.typed, err)
				continue
			}
			if got, want := e.Reading().outline(), mustParse(t, plain).Reading().outline(); got != want {
				t.Errorf("%s: %s reads as %s, want %s", line.place, line.typed, got, want)
			}
		}
		if got := outcomeOf(line.typed); !slices.Equal(got, wants) {
			t.Errorf("%s: %s: got %q, want %q", line.place, line.typed, got, wants)
		}
	}
}

func TestOddsOfNamesTargetsAndFaces(t *testing.T) {
	for text, want := range map[string][3]float64{ // mean, least, greatest
		"a = d6; a - a":                             {0, 0, 0},
		"a = d6; if a > 3 then (a-3)d6":             {3.5, 0, 18},
		"a = d3-1; if a = 0 then 0 else 6/a":        {3, 0, 6},
		"a = d3-1; if a != 0 and 6/a > 3 then 9":    {3, 0, 9},
		"if 2*d6 = 3 then 100 else 1":               {1, 1, 1},
		"if 2d6 >= 7 then 12":                       {7, 0, 12},
		"if (2d6>=6) >= 1 then 36":                  {11, 0, 36},
		"if d6! > 6 then 6":                         {1, 0, 6},
		"dc = 2d6; 1d20>=dc":                        {0.7, 0, 1},
		"1d100<=(65/2)":                             {0.32, 0, 1},
		"{1d4/2}>=(3/2)":                            {0.5, 0, 1},
		"1d20+7; 2d6+4":                             {11, 6, 16},
		"d{1,2,6}!":                                 {4.5, 1, math.Inf(1)},
		"2d{-5,0,0,9}r0":                            {4, -10, 18},
		"check 60":                                  {0.6, 0, 1},
		"check 0":                                   {0.01, 0, 1},
		"check 120":                                 {0.99, 0, 1},
		"a=3d6;b=3d6;c=3d6;d=3d6;e=3d6;a+b+c+d+e+1": {53.5, 16, 91},
	} {
		if odds := mustOdds(t, text); odds.Samples != 0 || !near(odds.Mean, want[0]) || odds.Min != want[1] || odds.Max != want[2] {
			t.Errorf("%s: mean %v from %v to %v, %d samples; want %v", text, odds.Mean, odds.Min, odds.Max, odds.Samples, want)
		}
	}
}

// People keep links to rolls, so a seed must give these in every release.
func TestGoldenLines(t *testing.T) {
	for text, want := range map[string]string{
		"a = d20; b = 2d4; a+b; 2x a-d6": "10 [6 1 3] [{a 6 1} {b 4 2}]; 2 [4] []; 2 [4] []",
		"2x a = d20; a+a":                "12 [6] [{a 6 1}]; 20 [10] [{a 10 1}]",
		"a = d20; a+a twice":             "12 [6] [{a 6 1}]; 20 [10] [{a 10 1}]",
		"3d{4,0,1,2,0,1}; 1d20<=(2d6)":   "1 [0 1 0] []; 1 [4 4 5] []success",
		"d20+4 adv; .ra 60":              "14 [6 10] []; 1 [2] []extreme",
		"if d6 > 3 or d8 > 1 then d100":  "0 [2 1] []",
	} {
		rolls, _ := mustParse(t, text).Roll(seeded(3))
		var got []string
		for _, roll := range rolls {
			var faces []int64
			for _, die := range roll.Dice {
				faces = append(faces, die.Value)
			}
			got = append(got, fmt.Sprint(roll.Total, faces, roll.Named, roll.Verdict))
		}
		if got := strings.Join(got, "; "); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestGrades(t *testing.T) {
	for text, want := range map[string][]Grade{
		".ra 侦查 60": {{Critical, 1, 1, 0.01}, {Extreme, 2, 12, 0.11}, {Hard, 13, 30, 0.18}, {Success, 31, 60, 0.3}, {Failure, 61, 99, 0.39}, {Fumble, 100, 100, 0.01}},
		"check 49":  {{Critical, 1, 1, 0.01}, {Extreme, 2, 9, 0.08}, {Hard, 10, 24, 0.15}, {Success, 25, 49, 0.25}, {Failure, 50, 95, 0.46}, {Fumble, 96, 100, 0.05}},
		"check 3":   {{Critical, 1, 1, 0.01}, {Success, 2, 3, 0.02}, {Failure, 4, 95, 0.92}, {Fumble, 96, 100, 0.05}},
		"1d100<=60": nil,
	} {
		e := mustParse(t, text)
		if got := e.Grades(); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
		for seed := range uint64(300) {
			rolls, _ := e.Roll(seeded(seed))
			for i, grade := range want {
				passes := i <= slices.IndexFunc(want, func(g Grade) bool { return g.Verdict == Success })
				if roll, face := rolls[0], int(rolls[0].Dice[0].Value); grade.Low <= face && face <= grade.High && (roll.Verdict != grade.Verdict || (roll.Total == 1) != passes) {
					t.Errorf("%s: rolled %+v, want %s", text, roll, grade.Verdict)
				}
			}
		}
	}
}

func TestOnlyATestOfOneTotalHasAVerdict(t *testing.T) {
	for text, want := range map[string]string{
		"{d1+5}>=6": "success 6", "d1>1": "failure 1", "2d{7}kh1>=(3+d1)": "success 7", "{3, 9}kl1>5": "failure 3",
		"3d1>=1": " 0", "d6>=1!": " 0", "d6>=4f1": " 0", "(d6>=4)+1": " 0", "d6": " 0",
	} {
		rolls, _ := mustParse(t, text).Roll(seeded(1))
		if got := fmt.Sprint(rolls[0].Verdict, " ", rolls[0].Tested); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestAgainst(t *testing.T) {
	beats, ties, loses := mustOdds(t, "d6").Against(mustOdds(t, "d4+0.5*(d2*2-2)"))
	// The other is 1 to 5, with chances of 1, 2, 2, 2 and 1 in 8.
	if !near(beats, 24.0/48) || !near(ties, 8.0/48) || !near(loses, 16.0/48) {
		t.Errorf("got %v, %v, %v", beats, ties, loses)
	}
}
