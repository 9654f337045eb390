package dice

import (
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"strings"

	"pgregory.net/rapid"
)

// model is a generated expression, with its odds found by listing every way that
// it can fall. It shares no code with the package.
type model struct {
	text    string
	odds    map[string]float64 // by exact total
	endless bool               // or has a divisor whose range includes zero
	cut     bool               // long chains of explosions are left out
}

// unlikely is the chance below which the model stops following a chain.
const unlikely = 1e-13

func rat(text string) *big.Rat {
	r, _ := new(big.Rat).SetString(text)
	return r
}

func (m model) totals() (totals []*big.Rat) {
	for text := range m.odds {
		totals = append(totals, rat(text))
	}
	slices.SortFunc(totals, (*big.Rat).Cmp)
	return totals
}

func maybe(t *rapid.T, label string) bool { return rapid.IntRange(0, 2).Draw(t, label) == 2 }

// rule is a generated test. Where it has no text, it picks one face.
type rule struct {
	text   string
	passes func(value float64) bool
}

func anyRule(t *rapid.T) rule {
	n := rapid.IntRange(-1, 6).Draw(t, "threshold")
	comparison, x := rapid.SampledFrom([]string{"=", "<", ">", "<=", ">="}).Draw(t, "comparison"), float64(n)
	return rule{fmt.Sprint(comparison, n), func(v float64) bool {
		return v == x && strings.Contains(comparison, "=") || v < x && comparison[0] == '<' || v > x && comparison[0] == '>'
	}}
}

func (r rule) picks(face, byDefault int) bool {
	if r.passes == nil {
		return face == byDefault
	}
	return r.passes(float64(face))
}

func optionalRule(t *rapid.T) rule {
	if rapid.Bool().Draw(t, "has a test") {
		return anyRule(t)
	}
	return rule{}
}

// selection is generated keeps, drops and counts.
func anySelection(t *rapid.T, mayKeep bool) (texts []string, total func(sorted []*big.Rat) string) {
	var removals []func(rank, size int) bool
	for mayKeep && len(removals) < 3 && rapid.Bool().Draw(t, "keeps") {
		name, n := rapid.SampledFrom([]string{"kh", "kl", "dh", "dl"}).Draw(t, "keep"), rapid.IntRange(0, 3).Draw(t, "how many")
		texts = append(texts, fmt.Sprint(name, n))
		removals = append(removals, func(rank, size int) bool {
			if name[1] == 'h' {
				rank = size - 1 - rank
			}
			return (rank < n) == (name[0] == 'd')
		})
	}
	var success, failure rule
	if maybe(t, "counts") {
		success = anyRule(t)
		if rapid.Bool().Draw(t, "counts failures") {
			failure = anyRule(t)
			failure.text = "f" + failure.text
		}
	}
	texts = append([]string{success.text + failure.text}, texts...)
	return texts, func(sorted []*big.Rat) string {
		sum := new(big.Rat)
		for rank, value := range sorted {
			switch f, _ := value.Float64(); {
			case slices.ContainsFunc(removals, func(removes func(int, int) bool) bool { return removes(rank, len(sorted)) }):
			case success.passes == nil:
				sum.Add(sum, value)
			case success.passes(f):
				sum.Add(sum, big.NewRat(1, 1))
			case failure.passes != nil && failure.passes(f):
				sum.Add(sum, big.NewRat(-1, 1))
			}
		}
		return sum.RatString()
	}
}

// handful is some dice as a sorted string, with a byte for each.
func handful(a, b string) string { return string(slices.Sorted(slices.Values([]byte(a + b)))) }

const zeroByte = 120

type dieRules struct {
	reroll, once, explode *rule
	compound              bool
	penalty, lo, hi       int
}

func (d dieRules) throw(faces []int) map[int]float64 {
	lowest := faces[0]
	faces = slices.DeleteFunc(slices.Clone(faces), func(f int) bool { return d.reroll != nil && d.reroll.picks(f, lowest) })
	odds := map[int]float64{}
	for _, first := range faces {
		for _, second := range faces {
			if d.once == nil || !d.once.picks(first, lowest) {
				second = first
			}
			odds[second] += 1 / float64(len(faces)*len(faces))
		}
	}
	return odds
}

// chains lists the handfuls that one starting die can become. It is nil if there is no end to them.
func (d dieRules) chains(faces []int) (done map[string]float64, explodeChance float64) {
	throw := d.throw(faces)
	explodes := func(face int) bool { return d.explode != nil && d.explode.picks(face, faces[len(faces)-1]) }
	for face, p := range throw {
		if explodes(face) {
			explodeChance += p
		}
	}
	if len(throw) == 0 || explodeChance > 0.41 {
		return nil, explodeChance
	}
	done = map[string]float64{}
	for pending := map[string]float64{"": 1}; len(pending) > 0; {
		next := map[string]float64{}
		for sofar, p := range pending {
			for face, q := range throw {
				value, rest := face, sofar
				if sofar != "" {
					value -= d.penalty
				}
				if sofar != "" && d.compound {
					value, rest = value+int(sofar[0])-zeroByte, ""
				}
				if grown := handful(rest, string([]byte{byte(zeroByte + value)})); !explodes(face) {
					done[grown] += p * q
				} else if p*q > unlikely && value < 125 {
					next[grown] += p * q
				}
			}
		}
		pending = next
	}
	return done, explodeChance
}

// anyAmount is a count or a number of sides, now and then itself rolled.
func anyAmount(t *rapid.T, lo, hi int) (string, []int) {
	n := rapid.IntRange(lo, hi).Draw(t, "amount")
	if n < hi && maybe(t, "rolled") {
		return fmt.Sprintf("(1d2+%d)", n-1), []int{n, n + 1}
	}
	return fmt.Sprint(n), []int{n}
}

func anyDieRules(t *rapid.T) (d dieRules, texts []string) {
	d.lo, d.hi = math.MinInt, math.MaxInt
	add := func(name string) *rule {
		r := optionalRule(t)
		texts = append(texts, name+r.text)
		return &r
	}
	if maybe(t, "rerolls") {
		d.reroll = add("rr")
	}
	if maybe(t, "rerolls once") {
		d.once = add("ro")
	}
	if rapid.Bool().Draw(t, "explodes") {
		name := rapid.SampledFrom([]string{"!", "!!", "!p", "!!p"}).Draw(t, "explosion")
		d.explode, d.compound, d.penalty = add(name), strings.HasPrefix(name, "!!"), strings.Count(name, "p")
	}
	if maybe(t, "has a floor") {
		d.lo = rapid.IntRange(-1, 3).Draw(t, "floor")
		texts = append(texts, fmt.Sprint("mi", d.lo))
	}
	if maybe(t, "has a ceiling") {
		d.hi = rapid.IntRange(3, 9).Draw(t, "ceiling")
		texts = append(texts, fmt.Sprint("ma", d.hi))
	}
	return d, texts
}

func anyPool(t *rapid.T, mayExplode bool) model {
	d, texts := anyDieRules(t)
	if !mayExplode {
		d.explode, texts = nil, slices.DeleteFunc(texts, func(text string) bool { return text[0] == '!' })
	}
	most := 4
	if d.explode != nil {
		most = 2
	}
	countText, counts := anyAmount(t, 0, most)
	sidesText, sides := anyAmount(t, 1, 5)
	dice := [][]int{}
	for _, n := range sides {
		dice = append(dice, []int{1, 2, 3, 4, 5}[:n])
	}
	switch rapid.IntRange(0, 7).Draw(t, "shape") {
	case 6:
		sidesText, dice = "F", [][]int{{-1, 0, 1}}
	case 7:
		sidesText, dice = "F.1", [][]int{{-1, 0, 0, 0, 0, 1}}
	}
	selection, total := anySelection(t, true)
	// The count goes first, where no other modifier can take its test.
	others := rapid.Permutation(append(texts, selection[1:]...)).Draw(t, "order")
	m := model{text: countText + "d" + sidesText + selection[0] + strings.Join(others, ""), odds: map[string]float64{}}
	for _, faces := range dice {
		chains, explodeChance := d.chains(faces)
		if len(chains) > 400 || chains == nil && explodeChance > 0 && explodeChance < 0.999 {
			t.Skip("too many ways to list")
		}
		m.endless, m.cut = m.endless || chains == nil, m.cut || explodeChance > 0
		for _, count := range counts {
			for pool, p := range listPools(chains, count) {
				var values []*big.Rat
				for _, b := range []byte(pool) {
					values = append(values, big.NewRat(int64(min(max(int(b)-zeroByte, d.lo), d.hi)), 1))
				}
				m.odds[total(values)] += p / float64(len(dice)*len(counts))
			}
		}
	}
	return m
}

func listPools(chains map[string]float64, count int) map[string]float64 {
	pools := map[string]float64{"": 1}
	for range count {
		next := map[string]float64{}
		for a, p := range pools {
			for b, q := range chains {
				if p*q > unlikely/100 {
					next[handful(a, b)] += p * q
				}
			}
		}
		pools = next
	}
	return pools
}

// combined lists every way that the parts can fall together.
func combined(text string, parts []model, total func([]*big.Rat) string) model {
	m := model{text: text, odds: map[string]float64{}}
	for _, part := range parts {
		m.endless = m.endless || part.endless
	}
	var visit func(values []*big.Rat, p float64)
	visit = func(values []*big.Rat, p float64) {
		if len(values) == len(parts) {
			m.odds[total(slices.Clone(values))] += p
			return
		}
		odds := parts[len(values)].odds
		for _, value := range slices.Sorted(maps.Keys(odds)) {
			visit(append(values, rat(value)), p*odds[value])
		}
	}
	if !m.endless {
		visit(nil, 1)
	}
	return m
}

// anyFormula is arithmetic, functions and groups over dice that do not explode.
func anyFormula(t *rapid.T, depth int) model {
	kind := rapid.SampledFrom([]string{"dice", "number", "+", "-", "*", "/", "min", "max", "abs", "floor", "ceil", "round", "{"}).Draw(t, "kind")
	if kind == "number" {
		text := rapid.SampledFrom([]string{"0", "1", "2", "7", "-3", "0.5", "-1.25"}).Draw(t, "number")
		return model{text: text, odds: map[string]float64{rat(text).RatString(): 1}}
	}
	if depth == 0 || kind == "dice" {
		return anyPool(t, false)
	}
	a := anyFormula(t, depth-1)
	if f, ok := map[string]func(float64) float64{"floor": math.Floor, "ceil": math.Ceil, "round": math.Round}[kind]; ok {
		return combined(kind+"("+a.text+")", []model{a}, func(v []*big.Rat) string {
			x, _ := v[0].Float64()
			return fmt.Sprint(int(f(x)))
		})
	}
	if kind == "abs" {
		return combined("abs("+a.text+")", []model{a}, func(v []*big.Rat) string { return v[0].Abs(v[0]).RatString() })
	}
	parts := []model{a, anyFormula(t, depth-1)}
	text := a.text + ", " + parts[1].text
	switch kind {
	case "{":
		if maybe(t, "a twin") {
			parts, text = append(parts, a), text+", "+a.text
		}
		selection, total := anySelection(t, true)
		return combined("{"+text+"}"+strings.Join(selection, ""), parts, func(v []*big.Rat) string {
			slices.SortFunc(v, (*big.Rat).Cmp)
			return total(v)
		})
	case "min":
		return combined("min("+text+")", parts, func(v []*big.Rat) string { return slices.MinFunc(v, (*big.Rat).Cmp).RatString() })
	case "max":
		return combined("max("+text+")", parts, func(v []*big.Rat) string { return slices.MaxFunc(v, (*big.Rat).Cmp).RatString() })
	}
	if divisors := parts[1].totals(); kind == "/" && len(divisors) > 0 && divisors[0].Sign()*divisors[len(divisors)-1].Sign() <= 0 {
		parts[1].endless = true
	}
	operate := map[string]func(z, x, y *big.Rat) *big.Rat{"+": (*big.Rat).Add, "-": (*big.Rat).Sub, "*": (*big.Rat).Mul, "/": (*big.Rat).Quo}[kind]
	return combined("("+a.text+kind+parts[1].text+")", parts, func(v []*big.Rat) string { return operate(new(big.Rat), v[0], v[1]).RatString() })
}
