package dice

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// term is a generated part of a line. Given the named rolls' values, it lists its own with their
// chances. It shares no code with the package.
type term struct {
	text string
	odds func(named []int) map[int]float64
}

func joined(a, b term, format string, f func(x, y int) int) term {
	return term{fmt.Sprintf(format, a.text, b.text), func(named []int) map[int]float64 {
		odds, second := map[int]float64{}, b.odds(named)
		for x, p := range a.odds(named) {
			for y, q := range second {
				odds[f(x, y)] += p * q
			}
		}
		return odds
	}}
}

func oneIf(truth bool) int { return map[bool]int{true: 1}[truth] }

func anyTerm(t *rapid.T, names []string, depth int) term {
	next := func() term { return anyTerm(t, names, depth-1) }
	switch shape := rapid.IntRange(0, 3+4*min(depth, 1)).Draw(t, "shape"); {
	case shape <= 1 && len(names) > 0:
		i := rapid.IntRange(0, len(names)-1).Draw(t, "name")
		return term{names[i], func(named []int) map[int]float64 { return map[int]float64{named[i]: 1} }}
	case shape <= 3:
		faces := rapid.SliceOfN(rapid.IntRange(-2, 4), 1, 3).Draw(t, "faces")
		return term{"d{" + strings.ReplaceAll(strings.Trim(fmt.Sprint(faces), "[]"), " ", ",") + "}", func([]int) map[int]float64 {
			odds := map[int]float64{}
			for _, face := range faces {
				odds[face] += 1 / float64(len(faces))
			}
			return odds
		}}
	case shape == 4:
		return joined(next(), next(), "(%s - %s)", func(x, y int) int { return x - y })
	case shape == 5:
		return joined(next(), next(), "({%s}>=(%s))", func(x, y int) int { return oneIf(x >= y) })
	default:
		condition, yes, no := anyCondition(t, names, depth-1), next(), next()
		return term{fmt.Sprintf("(if %s then %s else %s)", condition.text, yes.text, no.text), func(named []int) map[int]float64 {
			odds := map[int]float64{}
			for truth, p := range condition.odds(named) {
				for value, q := range []term{no, yes}[truth].odds(named) {
					odds[value] += p * q
				}
			}
			return odds
		}}
	}
}

func anyCondition(t *rapid.T, names []string, depth int) term {
	switch shape := rapid.IntRange(0, 1+3*min(depth, 1)).Draw(t, "logic"); shape {
	case 2:
		return joined(anyCondition(t, names, depth-1), anyCondition(t, names, depth-1), "(%s and %s)", func(x, y int) int { return x & y })
	case 3:
		return joined(anyCondition(t, names, depth-1), anyCondition(t, names, depth-1), "(not %s or %s)", func(x, y int) int { return (1 - x) | y })
	default:
		sign := rapid.SampledFrom([]string{"=", "!=", "<", ">", "<=", ">="}).Draw(t, "sign")
		return joined(anyTerm(t, names, depth), anyTerm(t, names, 0), "%s "+sign+" %s", func(x, y int) int {
			return oneIf(map[string]bool{"=": x == y, "!=": x != y, "<": x < y, ">": x > y, "<=": x <= y, ">=": x >= y}[sign])
		})
	}
}

func TestNamedRollsMatchBruteForceAndRolling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"a", "hit", "k", "x", "命中", "d"}), 1, 3, rapid.ID).Draw(t, "names")
		var terms []term
		text := ""
		for i, name := range names {
			terms = append(terms, anyTerm(t, names[:i], 1))
			text += name + " = " + terms[i].text + "; "
		}
		last, want := anyTerm(t, names, 2), map[int]float64{}
		text += last.text
		var follow func(named []int, p float64)
		follow = func(named []int, p float64) {
			if len(named) == len(names) {
				for value, q := range last.odds(named) {
					want[value] += p * q
				}
				return
			}
			for value, q := range terms[len(named)].odds(named) {
				follow(append(slices.Clone(named), value), p*q)
			}
		}
		follow(nil, 1)
		e, err := Parse(text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		odds, _ := e.Odds()
		for _, outcome := range odds.Outcomes {
			if math.Abs(outcome.P-want[int(outcome.Value)]) > 1e-12 || outcome.Value < e.limits.lo.float() || outcome.Value > e.limits.hi.float() {
				t.Fatalf("%s: %+v within %+v, want %v", text, outcome, e.limits, want)
			}
		}
		if fault := strayFromOdds(e, 1, 300); fault != "" || len(odds.Outcomes) != len(want) {
			t.Fatalf("%s: %s; got %v, want %v", text, fault, odds.Outcomes, want)
		}
	})
}

// anyTyping strings together what players type, sensible or not.
func anyTyping(t *rapid.T) string {
	pick := func(label, choices string) string {
		return rapid.SampledFrom(strings.Split(choices, "|")).Draw(t, label)
	}
	text := pick("opening", "|||.r |/r |3#|6x |a = d6; |攻击") + pick("dice", "d20|1d66|4d6|2d8|3dF|{2d6+1d8}|(1d8,1d6)|2d{1,2,6}|[[2d6]]|check 40")
	for range rapid.IntRange(0, 4).Draw(t, "pieces") {
		text += pick("gap", "| ") + pick("piece", "kh1|kl2|k|dl1|!|!!|r<2|ro>5|r!=3|>4|<=12|>=(2+3)|f1|x6|x|q1|e6|t8|u|cs>19|min 2|+3|+1d4|*1,000|-L|"+
			"adv|drop lowest|keep highest 2|reroll 1s|exploding|plus 3|6 times|优势|fire|[cold]|# why|; 2d6|, d8|(|)")
	}
	return text
}

func TestEveryHintRollsAndKeepsRulesOutOfLabels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := anyTyping(t)
		hints, _ := offers(text)
		for _, hint := range hints {
			e, err := Parse(hint)
			if err == nil {
				_, err = e.Roll(seeded(1))
			}
			if err != nil || hint == text {
				t.Fatalf("%q offers %q: %v", text, hint, err)
			}
			for _, rule := range []string{"[u]", "[adv]", "[q]", "[drop lowest]", "[exploding]", "[优势]", "[plus]"} {
				if strings.Contains(hint, rule) {
					t.Fatalf("%q offers %q", text, hint)
				}
			}
		}
	})
}
