package deck

import (
	"cmp"
	"math"
	"slices"
)

// MaxWants is the most kinds of card in one question.
const MaxWants = 4

// The bounds on one question's memory and time. Only kinds that overlap, in large hands from large decks, reach them.
const (
	maxCells = 3_000_000
	maxPairs = 100_000_000
)

// Want asks for Least to Most cards of a face and suit, as Card.Is matches them.
type Want struct {
	Face, Suit  string
	Least, Most int
}

// Chance gives the chance that the next draws meet every want at once. A card counts for each
// want that it matches. The result is 0 or 1 only if that is exact.
func (d Deck) Chance(draws int, wants ...Want) (float64, error) {
	if err := checkRange("kinds", len(wants), 1, MaxWants); err != nil {
		return 0, err
	}
	hand, isCertain := min(draws, d.Remaining()), true
	count := counter{most: tally{handSize: hand}, budget: maxPairs}
	matching := make([]int, len(wants))
	for i, want := range wants {
		odds, err := d.Odds(want.Face, want.Suit, draws, want.Least)
		if err = cmp.Or(err, checkRange("at_most", want.Most, want.Least, MaxCards)); err != nil {
			return 0, err
		}
		matching[i], count.most[i] = odds.Matching, want.Most
		isCertain = isCertain && max(0, hand-(odds.Remaining-odds.Matching)) >= want.Least && min(hand, odds.Matching) <= want.Most
	}
	if isCertain {
		return 1, nil
	}
	// Settling the rarest kind first keeps the tallies that are carried along few.
	order := allIDs(len(wants))
	slices.SortStableFunc(order, func(a, b int) int { return matching[a] - matching[b] })
	groups := d.groupsFor(wants, count.most)
	for _, i := range order {
		groups = count.settle(groups, i, wants[i].Least)
	}
	good := 0.0
	for _, hands := range count.join(groups).hands {
		if hands.tally[handSize] == hand {
			good += hands.ways
		}
	}
	if count.budget < 0 {
		return 0, &Error{Cause: tooHard}
	}
	return min(good/waysToChoose(d.Remaining())[hand], math.Nextafter(1, 0)), nil
}

// tally counts a hand's cards for each want, and then all of them.
type tally [MaxWants + 1]int

const handSize = MaxWants

func (t tally) isWithin(most tally) bool {
	for i, count := range t {
		if count > most[i] {
			return false
		}
	}
	return true
}

// hands are all those with one tally. Their number is under 1e187, and is never subtracted from.
type hands struct {
	tally tally
	ways  float64
}

// group is every hand that can be drawn from some of the cards.
type group struct {
	hands   []hands
	highest tally
}

func (g *group) add(h hands) {
	g.hands = append(g.hands, h)
	for i, count := range h.tally {
		g.highest[i] = max(g.highest[i], count)
	}
}

// waysToChoose is a row of Pascal's triangle.
func waysToChoose(cards int) []float64 {
	row := []float64{1}
	for taken := range cards {
		row = append(row, row[taken]*float64(cards-taken)/float64(taken+1))
	}
	return row
}

// groupsFor parts the cards that are left by which wants they match.
func (d Deck) groupsFor(wants []Want, most tally) (groups []group) {
	var sizes [1 << MaxWants]int
	for _, id := range d.now.stock {
		matched := 0
		for i, want := range wants {
			if d.cards[id].Is(want.Face, want.Suit) {
				matched |= 1 << i
			}
		}
		sizes[matched]++
	}
	for matched, size := range sizes {
		var g group
		for taken, ways := range waysToChoose(size) {
			t := tally{handSize: taken}
			for i := range wants {
				t[i] = taken * (matched >> i & 1)
			}
			if t.isWithin(most) {
				g.add(hands{t, ways})
			}
		}
		groups = append(groups, g)
	}
	return groups
}

// counter joins groups. Once its budget is below 0, what it gives means nothing.
type counter struct {
	most   tally
	budget int
}

// settle joins the groups that count towards one want, keeps the hands that meet it, and drops its count.
func (c *counter) settle(groups []group, want, least int) (rest []group) {
	var involved []group
	for _, g := range groups {
		if g.highest[want] > 0 {
			involved = append(involved, g)
		} else {
			rest = append(rest, g)
		}
	}
	var met group
	for _, h := range c.join(involved).hands {
		if h.tally[want] >= least {
			h.tally[want] = 0
			met.add(h)
		}
	}
	return append(rest, met)
}

// join gives the hands that take some cards from each group.
func (c *counter) join(groups []group) group {
	joined := group{hands: []hands{{ways: 1}}}
	for _, g := range groups {
		// Joining with one empty hand merges those of equal tallies.
		joined = c.joinTwo(joined, c.joinTwo(group{hands: []hands{{ways: 1}}}, g))
	}
	return joined
}

// joinTwo adds up in a table with room for any sum, where the cell of a sum is the sum of the cells.
func (c *counter) joinTwo(a, b group) (joined group) {
	var widths tally
	size := 1
	for i := range widths {
		widths[i] = a.highest[i] + b.highest[i] + 1
		size = min(size*widths[i], maxCells+1)
	}
	if c.budget -= size + len(a.hands)*len(b.hands); size > maxCells || c.budget < 0 {
		c.budget = -1
		return joined
	}
	cellOf := func(t tally) (cell int) {
		for i, count := range t {
			cell = cell*widths[i] + count
		}
		return cell
	}
	cells, offsets := make([]float64, size), make([]int, len(b.hands))
	for i, h := range b.hands {
		offsets[i] = cellOf(h.tally)
	}
	for _, h := range a.hands {
		from := cells[cellOf(h.tally):]
		for i, offset := range offsets {
			from[offset] += h.ways * b.hands[i].ways
		}
	}
	for cell, ways := range cells {
		if ways == 0 {
			continue
		}
		var t tally
		for i := handSize; i >= 0; i-- {
			t[i], cell = cell%widths[i], cell/widths[i]
		}
		if t.isWithin(c.most) {
			joined.add(hands{t, ways})
		}
	}
	return joined
}
