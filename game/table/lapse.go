package table

import "errors"

// How a place goes without its holder's asking.
var (
	ErrPlaceLapsed = errors.New("table: absent for too long")
	ErrReset       = errors.New("table: reset by the host")
)

// lapses are the latest places that went so, oldest first, kept so that the phones can be told.
// Each has the lowest 23 bits of its Player, and then a bit for a reset.
type lapses string

const lapseBytes, mostLapses = 3, 128

func lapseOf(player Player, byReset bool) lapses {
	return lapses([]byte{byte(player >> 15), byte(player >> 7), byte(player)<<1 | packFlags(byReset)})
}

// find returns where a player's lapse starts and its cause, or nil for none.
func (l lapses) find(player Player) (at int, cause error) {
	lapsed, reset := lapseOf(player, false), lapseOf(player, true)
	for ; at < len(l); at += lapseBytes {
		switch l[at : at+lapseBytes] {
		case lapsed:
			return at, ErrPlaceLapsed
		case reset:
			return at, ErrReset
		}
	}
	return 0, nil
}

func (l lapses) without(player Player) lapses {
	if at, cause := l.find(player); cause != nil {
		return l[:at] + l[at+lapseBytes:]
	}
	return l
}

func (l lapses) with(player Player, byReset bool) lapses {
	l = l.without(player) + lapseOf(player, byReset)
	return l[max(0, len(l)-mostLapses*lapseBytes):]
}
