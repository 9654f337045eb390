package table

import (
	"cmp"
	"iter"
	"slices"
)

// score is one line of the top ten: a player's best win.
type score struct {
	person
	coins uint8
}

// topFor is the top ten of matches, or of single hands.
func (t *Table) topFor(matches bool) *list[score] {
	if matches {
		return &t.matchTop
	}
	return &t.top
}

// line looks in both top tens.
func (t *Table) line(matches func(score) bool) *score {
	return cmp.Or(t.top.find(matches), t.matchTop.find(matches))
}

// rank enters a win below any equal ones, unless its player has a line as good.
func (t *Table) rank(win score, isMatch bool) {
	top, isOwn := t.topFor(isMatch), func(line score) bool { return line.player == win.player }
	if own := top.find(isOwn); own != nil && own.coins >= win.coins {
		own.person = win.person
		return
	}
	top.remove(isOwn)
	top.add(win)
	slices.SortStableFunc(top.all(), func(a, b score) int { return int(b.coins) - int(a.coins) })
	if top.size > topSize {
		top.removeAt(topSize)
	}
}

// claimPastLine gives a phone the line, and any ruling on it, that it has from version 1, which kept only part of its id.
func (t *Table) claimPastLine(player Player) {
	if line := t.top.find(func(line score) bool { return line.player.is(player) }); line != nil {
		line.player = player
	}
	if ruled := t.rulingOn(player); ruled != nil {
		ruled.player = player
	}
}

// viewTop goes with the game that is on show, or else with the next.
func (t *Table) viewTop() []Score {
	lines := t.topFor(t.options.matchHands() > 0)
	if t.showing || t.match.running() {
		lines = t.topFor(t.match.hasHands())
	}
	top := make([]Score, lines.size)
	for i, line := range lines.all() {
		top[i] = Score{Person: Person{Name: line.name, Face: faceID(line.face), ID: line.player}, Coins: int(line.coins), Rank: i + 1}
		if i > 0 && top[i-1].Coins == top[i].Coins {
			top[i].Rank = top[i-1].Rank
		}
	}
	return top
}

// pastWinners yields the people on tickets, and then in both top tens.
func (t *Table) pastWinners() iter.Seq[*person] {
	return func(yield func(*person) bool) {
		for i := range t.tickets.all() {
			if !yield(&t.tickets.items[i].person) {
				return
			}
		}
		for _, top := range []*list[score]{&t.top, &t.matchTop} {
			for i := range top.all() {
				if !yield(&top.items[i].person) {
					return
				}
			}
		}
	}
}
