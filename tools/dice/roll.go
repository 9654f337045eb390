package dice

import (
	"cmp"
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/archdemon/archdemon/internal/work"
)

// Roll is one result of an expression.
type Roll struct {
	Total float64 // the nearest float64 to the exact total
	Dice  []Die   // in the order thrown

	// Part counts the results of a line such as "1d20+7; 2d6+4", from 0. Repeats share one.
	Part int
	// Text is that part as it was typed, where a line has several results.
	Text string
	// Named lists the named rolls that were thrown since the result before. Their dice come first in Dice.
	Named []Named

	// Verdict is set for a test, which passes or fails. Tested is then the total that met the target.
	Verdict Verdict
	Tested  float64
	// Counted reports whether Total is a number of successes.
	Counted bool
}

// Named is a named roll, as it fell.
type Named struct {
	Name  string
	Total float64
	Dice  int // how many it threw
}

// Die is one die of a roll.
type Die struct {
	Sides    int   // 0 for dF and dF.1
	Value    int64 // after compounding, penetration and clamps
	Kept     bool  // false if it was rerolled or dropped
	OwnFaces bool  // as in d{0,1,1}, where Sides counts the faces
	Rerolled bool
	Exploded bool
	Verdict  int // where its pool counts dice: 1 for a success, -1 for a failure
}

// Roll rolls the expression once for each repeat, and gives each result of a line. The same source gives the same
// rolls in every release. It returns an *Error if explosions or rerolls run past
// the limit on throws or on totals.
func (e *Expr) Roll(random *rand.Rand) ([]Roll, error) {
	return e.rollWith(&roller{random: random})
}

// RollContext is Roll, but returns the context's error once that has ended.
func (e *Expr) RollContext(ctx context.Context, random *rand.Rand) ([]Roll, error) {
	r := roller{random: random, shared: work.Of(ctx)}
	rolls, err := e.rollWith(&r)
	if r.stopped != nil {
		return nil, r.stopped
	}
	return rolls, err
}

func (e *Expr) rollWith(r *roller) ([]Roll, error) {
	rolls := make([]Roll, 0, e.repeats)
	for range e.repeats {
		if l, isLine := e.root.(*line); isLine {
			rolls = append(rolls, r.rollResults(l)...)
		} else {
			rolls = append(rolls, r.result(e.root))
		}
		if r.err != nil {
			return nil, r.err
		}
	}
	return rolls, nil
}

// result rolls a node, and takes the dice that have been thrown.
func (r *roller) result(n node) Roll {
	roll := Roll{Total: r.roll(n).float()}
	if r.shared != nil {
		r.pay(n)
	}
	roll.Dice, r.dice, r.given = r.dice, nil, r.given+len(r.dice)
	if scoringOf(n).counts() {
		roll.judge(n, r.tested)
	}
	return roll
}

// roller throws no more dice after its first error.
type roller struct {
	random *rand.Rand
	// valueOf is set for a Formula, which has 64-bit totals and was not wholly checked.
	valueOf func(name string) int64
	dice    []Die
	named   map[node]number
	tested  number // the total that a success test saw last
	throws  int
	work    int // in the units of the budgets, besides the throws
	err     *Error

	shared  *work.Budget // the request's
	given   int          // dice that earlier results have taken
	paid    int          // to the shared budget
	stopped error        // why the shared budget ended the roll
}

// throwsOnCredit is how many throws may pass before the shared budget hears of them.
const throwsOnCredit = 1024

// pay takes the work so far from the shared budget, and ends the roll if that says to.
func (r *roller) pay(n node) {
	owed := r.work + throwEffort*r.throws + keptThrowEffort*(r.given+len(r.dice)) - r.paid
	if r.paid += owed; !r.shared.Spend(owed) {
		r.stopped = r.shared.Err()
		r.fail(tooManyThrows, n)
	}
}

func (r *roller) fail(cause Cause, n node) number {
	if r.err == nil {
		r.err = refusal(cause, n.place())
	}
	return whole(0)
}

func (r *roller) roll(n node) (value number) {
	if r.err != nil {
		return whole(0)
	}
	switch n := n.(type) {
	case *constant:
		value = n.value
	case *variable:
		if value = r.named[n.roll]; n.roll == nil {
			value = fromInt64(r.valueOf(n.name))
		}
	case *aimed:
		value = r.roll(n.against(r.roll(n.target)))
	case *choice:
		branch := n.yes
		if r.roll(n.condition) == whole(0) {
			branch = n.no
		}
		value = r.roll(branch)
	case *line:
		value = r.rollLast(n)
	case *operation:
		value = r.rollOperation(n)
	case *pool:
		value = r.rollPool(n)
	case *group:
		value = r.rollGroup(n)
	}
	r.work += stepEffort + value.effort()
	if value.tooLarge() && (r.valueOf == nil || value.over64Bits()) {
		return r.fail(TooLarge, n)
	}
	return value
}

func (r *roller) rollOperation(o *operation) number {
	value := r.roll(o.operands[0])
	if len(o.operands) == 1 {
		return o.applyUnary(value)
	}
	for _, operand := range o.operands[1:] {
		var defined bool
		if value, defined = o.apply(value, r.roll(operand)); !defined {
			return r.fail(ZeroDivisor, o)
		}
	}
	return value
}

// rollSize rolls a count or a number of sides. Only a Formula's can be out of range.
func (r *roller) rollSize(n node, least, most int64, bad, tooMany Cause) int64 {
	switch size := r.roll(n); {
	case size.isWhole() && least <= size.n && size.n <= most:
		return size.n
	case size.compare(whole(most)) > 0:
		return r.fail(tooMany, n).n
	default:
		return r.fail(bad, n).n
	}
}

func (r *roller) rollPool(p *pool) number {
	count, sides := r.rollSize(p.count, 0, maxDice, badCount, tooManyDice), int64(fudgeSides)
	if p.sides != nil {
		sides = r.rollSize(p.sides, 1, maxSides, badSides, tooManySides)
	}
	start := len(r.dice)
	if r.dice == nil {
		r.dice = make([]Die, 0, count)
	}
	for range count {
		if p.explode == nil && p.reroll == nil && p.rerollOnce == nil && r.err == nil {
			r.dice = append(r.dice, Die{Sides: int(sides), Value: r.throw(p, p.faces(sides)), Kept: true, OwnFaces: p.own != nil})
		} else {
			r.rollChain(p, sides)
		}
	}
	dice := r.dice[start:]
	for i := range dice {
		if dice[i].Kept {
			dice[i].Value = p.clamp.nearest(dice[i].Value)
		}
	}
	if p.keep != keepAll() {
		r.dropDice(p.keep, dice)
	}
	var total int64
	for i := range dice {
		if !dice[i].Kept {
			continue
		}
		score := dice[i].Value
		if p.scoring.counts() {
			r.tested, score = whole(score), p.scoring.ofWhole(score)
			dice[i].Verdict = int(score)
			r.work += stepEffort
		}
		if total += score; max(total, -total) > far {
			return r.fail(TooLarge, p)
		}
	}
	return whole(total)
}

// rollChain throws one starting die, and all that explodes from it.
func (r *roller) rollChain(p *pool, sides int64) {
	first := -1
	for explodes := true; explodes && r.err == nil; {
		face := r.throwAndReroll(p, sides)
		explodes = p.explodesOn(face, p.faces(sides))
		if first < 0 {
			first = len(r.dice)
		} else if face -= p.penalty(); p.compound {
			r.dice[first].Value += face
			continue
		}
		r.dice = append(r.dice, Die{Sides: int(sides), Value: face, Kept: true, Exploded: explodes, OwnFaces: p.own != nil})
	}
}

func (r *roller) throwAndReroll(p *pool, sides int64) int64 {
	faces, mayRerollOnce := p.faces(sides), true
	if p.reroll == nil && p.rerollOnce == nil {
		return r.throw(p, faces)
	}
	for {
		face := r.throw(p, faces)
		r.work += testEffort * (len(p.reroll) + len(p.rerollOnce))
		if r.err != nil {
			return face
		}
		if !anyPasses(p.reroll, face, faces) {
			if !mayRerollOnce || !anyPasses(p.rerollOnce, face, faces) {
				return face
			}
			mayRerollOnce = false
		}
		r.dice = append(r.dice, Die{Sides: int(sides), Value: face, Rerolled: true, OwnFaces: p.own != nil})
	}
}

// throw draws one number from the source. Changing how would change every link.
func (r *roller) throw(p *pool, faces span) int64 {
	if r.throws++; r.throws >= maxThrows {
		r.fail(tooManyThrows, p)
	} else if r.throws%throwsOnCredit == 0 {
		r.pay(p)
	}
	if p.own != nil {
		return p.own[r.random.IntN(len(p.own))]
	}
	if p.mostlyBlank {
		return [...]int64{-1, 0, 0, 0, 0, 1}[r.random.IntN(6)]
	}
	return faces.lo + int64(r.random.IntN(int(faces.hi-faces.lo+1)))
}

func (r *roller) dropDice(k keep, dice []Die) {
	var room [16]int
	standing := room[:0]
	for i, die := range dice {
		if die.Kept {
			standing = append(standing, i)
		}
	}
	r.work += sortEffort * len(standing) * bits.Len(uint(len(standing)))
	if len(standing) <= fewDice {
		k.dropFew(standing, dice)
		return
	}
	k.drop(standing, func(a, b int) int { return cmp.Compare(dice[a].Value, dice[b].Value) },
		func(i int) { dice[i].Kept = false })
}

// fewDice is how many are quicker to rank by counting than by sorting.
const fewDice = 8

func (k keep) dropFew(standing []int, dice []Die) {
	first, end := k.window(int64(len(standing)))
	for _, i := range standing {
		var rank int64
		for _, other := range standing {
			if dice[other].Value < dice[i].Value || dice[other].Value == dice[i].Value && other > i {
				rank++
			}
		}
		dice[i].Kept = first <= rank && rank < end
	}
}

// drop ranks indices, and reports each that is not kept. Of equal dice, the one
// thrown first ranks higher.
func (k keep) drop(indices []int, compare func(a, b int) int, dropped func(index int)) {
	slices.SortFunc(indices, func(a, b int) int { return cmp.Or(compare(a, b), b-a) })
	first, end := k.window(int64(len(indices)))
	for rank, index := range indices {
		if int64(rank) < first || int64(rank) >= end {
			dropped(index)
		}
	}
}

func (r *roller) rollGroup(g *group) number {
	size := len(g.members)
	totals, scores, indices, starts := make([]number, size), make([]number, size), make([]int, size), make([]int, size+1)
	starts[0] = len(r.dice)
	for i, member := range g.members {
		totals[i] = r.roll(member)
		scores[i], indices[i], starts[i+1] = g.scoring.of(totals[i]), i, len(r.dice)
		r.work += (stepEffort + totals[i].effort()) * bits.Len(uint(size))
	}
	g.keep.drop(indices, func(a, b int) int { return totals[a].compare(totals[b]) }, func(i int) {
		scores[i] = whole(0)
		for die := starts[i]; die < starts[i+1]; die++ {
			r.dice[die].Kept = false
		}
	})
	if first, end := g.keep.window(int64(size)); first < end {
		r.tested = totals[indices[first]]
	}
	total := whole(0)
	for _, score := range scores {
		total = total.plus(score)
		r.work += total.effort()
	}
	return total
}
