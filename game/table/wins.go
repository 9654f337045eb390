package table

import (
	"slices"
	"strconv"
)

// Win is a game that a phone won.
type Win struct {
	Game   int // the table's first finished game is 1
	Coins  int
	Replay string // the code that ParseReplay reads
}

// heldWin waits for a phone that had not seen its win when the next game began.
type heldWin struct {
	player Player
	number uint32
	game   string // a packed match
}

// Wins lists the wins that the table still has for a phone, oldest first: those that it has
// yet to collect, and the last game's.
func (t *Table) Wins(player Player) (wins []Win) {
	for _, held := range t.held.all() {
		if held.player == player {
			m := unpackMatch(held.game)
			wins = append(wins, m.win(held.number))
		}
	}
	if slices.ContainsFunc(t.winningSeats(), func(seat int) bool { return t.match.seats[seat].player == player }) {
		wins = append(wins, t.match.win(t.played))
	}
	return wins
}

// winningSeats are those of the last game, apart from rivals and anyone who was removed.
func (t *Table) winningSeats() []int {
	if !t.match.exists() {
		return nil
	}
	return slices.DeleteFunc(t.match.winners(), func(seat int) bool {
		return t.match.seats[seat].player == rival || t.isRemoved(t.match.seats[seat].player)
	})
}

func (m *match) win(number uint32) Win {
	return Win{Game: int(number), Coins: m.winningScore(), Replay: m.replayCode()}
}

// holdWins is called just before the last game is forgotten.
func (t *Table) holdWins(world World) {
	for _, seat := range t.winningSeats() {
		if player := t.match.seats[seat].player; player.isPhone() && !world.hasCollected(player, t.played) {
			t.held.add(heldWin{player: player, number: t.played, game: string(t.match.appendTo(nil))})
		}
	}
}

func (t *Table) releaseWins(world World) {
	t.held.remove(func(held heldWin) bool { return world.hasCollected(held.player, held.number) })
}

// Abridged is a much shorter Win, whose replay numbers the people who did not win, and does not name them.
func (w Win) Abridged() Win {
	if m, err := parseReplay(w.Replay, func(*match) {}); err == nil {
		m.abridge()
		w.Replay = m.replayCode()
	}
	return w
}

func (m *match) abridge() {
	for i := range m.seats {
		if seat := &m.seats[i]; seat.name != "" && !slices.Contains(m.winners(), i) {
			seat.name = "#" + strconv.Itoa(i+1)
		}
	}
}
