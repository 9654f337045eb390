package dice

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"
)

func (p Phrase) outline() string {
	var args []string
	for _, arg := range p.Args {
		args = append(args, arg.outline())
	}
	if args == nil {
		return p.Key + p.Text
	}
	return p.Key + "(" + strings.Join(args, " ") + ")"
}

func TestSpellingsReadAlike(t *testing.T) {
	for plain, spellings := range map[string][]string{
		"4d6kh3":        {"4D6K3", " 4 d 6 kh 3 ", "４ｄ６ｋｈ３", "/r 4d6k3", "/ROLL\t4d6k3\n", "4d6\u00a0kh\u30003", "\uFEFF4d6\u200bk3", "4d6k3 #", "4d6k3[]"},
		"4d6dl1":        {"4d6d1", "4d6pl1", "4d6dl", "4d6d", "4d6 dl 1"},
		"1d20-1":        {"d20−1", "d20–1", "d20 — 1", "d20－1", "d20 ‐1", "/r1d20-1"},
		"4d6>3dl1":      {"4d6>3d1"},
		"d20 # k9s":     {"d20 k9s"},
		"2*1d6/3":       {"2x1d6÷3", "2 x 1d6/3", "2×d6/3", "2 xd6 / 3", "2× 1d6/3"},
		"1d100":         {"d%", "1 d %", "ｄ％"},
		"5d10>=8f1":     {"5d10≥8f=1", "5d10 >= 8 f 1", "5d10f1>=8", "5d10》=8f1"},
		"2d6r<=2":       {"2d6rr≤2", "2d6 r 《= 2"},
		"1d6*1.5":       {"1d6*1。5"},
		"3d6r1!mi2kh2":  {"3d6kh2min2!r1", "3d6!kh2r=1mi2"},
		"3d6!dl1":       {"3d6!pl1"},
		"3d6!pdl1":      {"3d6dl1!p", "3d6!ppl1"},
		"3d6r ro":       {"3d6rro", "3d6ror"},
		"6x 4d6":        {"6X\u30004d6", "/r 6x  4d6"},
		"1d6":           {"+1d6", "--1d6", "((1d6))"},
		"max(1,1d4-2)":  {"MAX (1，1d4－2)"},
		"4dF>=-1":       {"4df >= − 1"},
		"1d20+5 # 攻击":   {"1d20+5攻击", "1d20+5 攻击"},
		"1d20 # mark":   {"1d20 mark"},
		"1d6 # round 2": {"1d6 round 2"},
		"2d6 # (fire)":  {"2d6 (fire)"},
		"2d6 # max hit": {"2d6 max hit"},
		"d20 # 2nd go":  {"d20 2nd go"},
		"d20 # drop it": {"d20 drop it"},
	} {
		want := mustParse(t, plain).Reading().outline()
		for _, spelling := range spellings {
			if got := mustParse(t, spelling).Reading().outline(); got != want {
				t.Errorf("%q reads as %s, want %s", spelling, got, want)
			}
		}
	}
}

func TestRefusalsPointAndHint(t *testing.T) {
	for text, want := range map[string]string{
		"  # nothing":                      "empty 1",
		"/roll":                            "empty 1",
		"2d":                               "needs_sides 2 2d6",
		"1d-6":                             "needs_sides 2 1d6-6",
		"1d6+":                             "needs_value 5 1d6",
		"1d6*/2":                           "needs_value 5",
		"()":                               "needs_value 2",
		"(1d6":                             "unclosed 1 (1d6)",
		"{1d6, (2":                         "unclosed 7",
		"1d6 [fire":                        "unclosed 5 1d6 [fire]",
		"1d6)":                             "unexpected 4 1d6",
		"(1d6,2)":                          "unexpected 5",
		"2d6fire":                          "unexpected 4 2d6[fire]",
		"攻击1d20":                           "unexpected 1 [攻击]1d20",
		"sneak attack 3d6":                 "unexpected 1 [sneak attack] 3d6",
		"4dF.2":                            "unexpected 4 4dF",
		"1d6\xff":                          "unexpected 4",
		"4d6kh1.5":                         "needs_whole_number 6",
		"4d6>=":                            "needs_whole_number 6",
		"floor(1,2)":                       "arguments 1",
		"max(2d20)":                        "arguments 1",
		"2d6 3":                            "missing_operator 5 2d6 +3",
		"２ｄ６　３":                            "missing_operator 5 ２ｄ６　+３",
		"2d6 d8":                           "missing_operator 5 2d6 +d8 | 2d6 dl8",
		"2d20kh 1d4":                       "missing_operator 8 2d20kh +1d4",
		"2(1d6)":                           "missing_operator 2 2*(1d6) | 2+(1d6)",
		"1d6 max(1,2)":                     "missing_operator 5 1d6 +max(1,2)",
		"1+1d1!":                           "endless_explosion 3",
		"1d(1d6)!":                         "endless_explosion 1",
		"1d(1d999999+1)!<=500":             "endless_explosion 1",
		"4dFr<2":                           "endless_reroll 1",
		"1d3r1r2r3":                        "endless_reroll 1",
		"6/(1d2-1)":                        "zero_divisor 2",
		"6/(2*1d2-3)":                      "zero_divisor 2",
		"1/4dF":                            "zero_divisor 2",
		"(1d4/2)d6":                        "bad_count 1",
		"1.5d6":                            "bad_count 1",
		"3d0":                              "bad_sides 3",
		"1d(1d4-1)":                        "bad_sides 7",
		"1d6!kh!!":                         "conflict 7",
		"5d10>7>8":                         "conflict 7",
		"1d6mi5ma2":                        "conflict 7",
		"5d10!>=8f1":                       "failure_alone 9",
		"1d20+5>=15":                       "misplaced 7 {1d20+5}>=15",
		"/r 2*(1d20+5>=15)":                "misplaced 13 /r 2*({1d20+5}>=15)",
		"(1d20+5)>=15":                     "misplaced 9 {1d20+5}>=15",
		"(2d6)kh1":                         "misplaced 6 (2d6kh1)",
		"2d20+5kh1 to hit":                 "misplaced 7 2d20kh1+5 to hit",
		"1d20+5>=15+2":                     "misplaced 7",
		"1d20+2 DR 12":                     "needs_sides 8",
		"1d20>1d20":                        "compares_dice 5 {1d20-1d20}>0",
		"3d6 >= 2d6 to win":                "compares_dice 5 {3d6-2d6}>=0 to win",
		"1d100<=3d6+1":                     "compares_dice 6",
		"2d20 kh1: attack":                 "label_holds_maths 6",
		"4d6 kh3.":                         "label_holds_maths 5",
		"5!":                               "misplaced 2",
		"{4d6}kh3":                         "misplaced 6 4d6kh3",
		"{1d6,1d8}!":                       "misplaced 10",
		"2d6 fire + 3":                     "label_holds_maths 10 2d6 [fire] + 3 | 2d6 # fire + 3",
		"2d6 fire and 1d4":                 "label_holds_maths 14 2d6 fire; 1d4",
		"2d6 crit x2":                      "label_holds_maths 10 2d6 [crit] x2 | 2d6 # crit x2",
		"2d6火焰＋3":                          "label_holds_maths 6 2d6[火焰]＋3 | 2d6# 火焰＋3",
		"5d10cs>=8":                        "foundry 5 5d10>=8",
		"5d10cs10":                         "foundry 5 5d10=10",
		"3d6x":                             "foundry 4 3d6!",
		"0x 1d6":                           "bad_repeats 1",
		"1.5x 1d6":                         "bad_repeats 1",
		"100x 101d6":                       "too_many_dice 6",
		"5000d6+5001d6":                    "too_many_dice 8",
		"(1d6!)d6":                         "too_many_dice 1",
		"1d(1d6!)":                         "too_many_sides 4",
		"1000000000000001":                 "too_large 1",
		"d1000000*d1000000*d1001":          "too_large 18",
		strings.Repeat("一", 1001):          "too_long 1001",
		strings.Repeat("{", 33) + "1d6":    "too_deep 33",
		strings.Repeat("abs(", 33) + "1d6": "too_deep 132",
	} {
		_, err := Parse(text)
		refusal, ok := errors.AsType[*Error](err)
		if !ok {
			t.Errorf("%q: got %v, want %s", text, err, want)
			continue
		}
		if got := strings.TrimSpace(fmt.Sprint(refusal.Cause, " ", refusal.Position, " ", strings.Join(refusal.Hints, " | "))); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestInputAtEachLimitIsAccepted(t *testing.T) {
	for _, text := range []string{
		"1d6 " + strings.Repeat("一", 996), strings.Repeat("(", 32) + "1" + strings.Repeat(")", 32),
		"100x 100d1000000", "10000d6", "-1000000000000000", "(1d4*2/2)d(abs(2*1d2-3))", "1/(1/1d6!)",
	} {
		if _, err := mustParse(t, text).Roll(seeded(1)); err != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestAsRepeated(t *testing.T) {
	for text, want := range map[string]string{
		"6x4d6k3": "6x 4d6k3", "/r 6 x 4d6": "/r 6x 4d6", "6x 4d6": "", "6*4d6": "", "1x1d6": "", "101x1d6": "", "1+6x4d6": "",
	} {
		if got := mustParse(t, text).AsRepeated(); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAsCheck(t *testing.T) {
	for text, want := range map[string]string{
		"1d20+1d4>=15 to hit": "{1d20+1d4}>=15 to hit", "3d6>=10": "{3d6}>=10", "3d6>=6": "", "3d6<0": "", "3d6>=10!!": "", "{3d6}>=99": "",
	} {
		if got := mustParse(t, text).AsCheck(); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

// wantAsParsed holds the short cut for usual rolls to the whole parser, and reports whether it was taken.
func wantAsParsed(t *testing.T, text string) bool {
	t.Helper()
	quick := parseUsual(text)
	if quick == nil {
		return false
	}
	full, err := parse(text, nil)
	if err != nil {
		t.Fatalf("%q: only the parser refuses it: %v", text, err)
	}
	got, _ := quick.Roll(seeded(1))
	want, _ := full.Roll(seeded(1))
	if !reflect.DeepEqual(got, want) || quick.limits != full.limits || quick.Reading().outline() != full.Reading().outline() {
		t.Errorf("%q: the short cut gives %v within %v, want %v within %v", text, got, quick.limits, want, full.limits)
	}
	return true
}

func TestTheShortCutAgreesWithTheParser(t *testing.T) {
	taken := 0
	for _, dice := range []string{"d", "d20", "0d6", "04d06", "4d0", "9999d9999", "10001d6", "4d12345", "7"} {
		for _, modifier := range []string{"", "kh3", "kl0", "dh9", "pl1", "k3", "d1", "kh", "df1", "kh12345", "<=2"} {
			for _, bonus := range []string{"", "+2", "-0", "-9999", "+", "+12345", "+2 ", "*2", "+1d4"} {
				taken += oneIf(wantAsParsed(t, dice+modifier+bonus))
			}
		}
	}
	// Four kinds of dice with five modifiers, and "7d1", each with four bonuses.
	if taken != (4*5+1)*4 {
		t.Errorf("the short cut took %d texts, want 84", taken)
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range knownCases(f) {
		f.Add(c.Expr)
	}
	for _, line := range typedLines(f, "testdata/lines.txt") {
		f.Add(line.typed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		e, err := Parse(text)
		if refusal, ok := errors.AsType[*Error](err); ok {
			if refusal.Position < 1 || refusal.Position > utf8.RuneCountInString(text)+1 {
				t.Errorf("%q: %v", text, err)
			}
			return
		}
		wantAsParsed(t, text)
		for _, note := range e.Notes() {
			if _, err := Parse(note.Hint); note.Hint != "" && err != nil {
				t.Errorf("%q offers %q: %v", text, note.Hint, err)
			}
		}
		rolls, err := e.Roll(seeded(1))
		if again, _ := e.Roll(seeded(1)); !reflect.DeepEqual(rolls, again) || e.Reading().outline() == "" {
			t.Errorf("%q rolls two ways, or has no reading: %v", text, err)
		}
		// A small budget keeps the fuzzer quick, and also tries every way of running out.
		c := &calculator{budget: checkBudget}
		if totals := c.distributionOf(e.root); !c.exhausted() {
			odds := summarise(totals, e.limits)
			if !near(odds.mass(), 1) || odds.Outcomes[0].Value < odds.Min || odds.Outcomes[len(odds.Outcomes)-1].Value > odds.Max {
				t.Errorf("%q: odds sum to %v, or pass %v to %v", text, odds.mass(), odds.Min, odds.Max)
			}
		}
		for _, roll := range rolls {
			if isLast := roll.Part == rolls[len(rolls)-1].Part; isLast && (roll.Total < e.limits.lo.float() || roll.Total > e.limits.hi.float()) {
				t.Errorf("%q rolled %v, outside %+v", text, roll.Total, e.limits)
			}
		}
	})
}
