package table

import "slices"

// score is one line of the top ten: a player's best win.
type score struct {
	person
	coins uint8
}

// rank enters a win below any equal ones, unless its player has a line as good.
func (t *Table) rank(win score) {
	if own := t.top.find(func(line score) bool { return line.player == win.player }); own != nil && own.coins >= win.coins {
		own.person = win.person
		return
	}
	t.top.remove(func(line score) bool { return line.player == win.player })
	t.top.add(win)
	slices.SortStableFunc(t.top.all(), func(a, b score) int { return int(b.coins) - int(a.coins) })
	if t.top.size > topSize {
		t.top.removeAt(topSize)
	}
}

// claimPastLine gives a phone the line that it won under version 1, which kept only part of its id.
func (t *Table) claimPastLine(player Player) {
	line := t.top.find(func(line score) bool {
		return line.player&kindBits == pastKind && line.player&versionOneBits == player&versionOneBits
	})
	if line != nil && player.isPhone() {
		line.player = player
	}
}

func (t *Table) viewTop() []Score {
	top := make([]Score, t.top.size)
	for i, line := range t.top.all() {
		top[i] = Score{Person: Person{Name: line.name, Face: faceID(line.face), ID: line.player}, Coins: int(line.coins), Rank: i + 1}
		if i > 0 && top[i-1].Coins == top[i].Coins {
			top[i].Rank = top[i-1].Rank
		}
	}
	return top
}
