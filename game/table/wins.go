package table

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"
)

// Win is a game that a phone won.
type Win struct {
	Game   int // the table's first finished game is 1
	Coins  int
	Replay string // the code that ParseReplay reads
	Seats  string // says who sat where, for Renamed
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
	win := Win{Game: int(number), Coins: m.winningScore(), Replay: m.replayCode()}
	for _, seat := range m.seats[:m.position.Seats] {
		win.Seats += seatMark(seat.player)
	}
	return win
}

// seatMark is four characters, from a player's lowest bytes.
func seatMark(player Player) string {
	return base64.RawURLEncoding.EncodeToString([]byte{byte(player >> 16), byte(player >> 8), byte(player)})
}

// Renamed gives a win that a phone has kept the names that the host has given since.
func (t *Table) Renamed(w Win) Win {
	for _, ruled := range t.rulings.all() {
		mark := seatMark(ruled.player)
		for seat := range min(len(w.Seats)/len(mark), MaxSeats) {
			if !strings.HasPrefix(w.Seats[seat*len(mark):], mark) {
				continue
			}
			if m, err := parseReplay(w.Replay, func(*match) {}); err == nil && m.seats[seat].name != "" && m.seats[seat].name != numbered(seat) {
				m.seats[seat].name = ruled.name
				w.Replay = m.replayCode()
			}
		}
	}
	return w
}

func numbered(seat int) string { return "#" + strconv.Itoa(seat+1) }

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
			seat.name = numbered(i)
		}
	}
}
