package table

import (
	"slices"
	"strings"
)

// oneCookieBytes is the most that one sealed cookie holds.
const oneCookieBytes = 2040

// fit keeps the packed table within MaxStateBytes. The seats, the queue, the top tens, the marks
// and the tickets that phones have yet to collect always fit. The rest gives way, oldest first.
func (t *Table) fit() {
	size := len(t.pack())
	// Old lapses are not worth a second cookie.
	if excess := size - oneCookieBytes; excess > 0 && excess < len(t.lapses) {
		t.lapses = t.lapses[(excess+lapseBytes-1)/lapseBytes*lapseBytes:]
	}
	for _, giveWay := range [...]func() bool{t.abridgeWin, t.dropCollectedTicket, t.dropWin, t.shortenPastName, t.dropRuling} {
		for size > MaxStateBytes && giveWay() {
			size = len(t.pack())
		}
	}
}

func (t *Table) abridgeWin() bool {
	for i, held := range t.held.all() {
		m := unpackMatch(held.game)
		m.abridge()
		if t.held.items[i].game = string(m.appendTo(nil)); t.held.items[i] != held {
			return true
		}
	}
	return false
}

func (t *Table) dropCollectedTicket() bool {
	at := slices.IndexFunc(t.tickets.all(), func(held ticket) bool { return held.collected && held.player.isPhone() })
	if at >= 0 {
		t.tickets.removeAt(at)
	}
	return at >= 0
}

func (t *Table) dropWin() bool {
	if t.held.size == 0 {
		return false
	}
	t.held.removeAt(0)
	return true
}

func (t *Table) shortenPastName() bool {
	const kept, rest = 9, "…"
	for p := range t.pastWinners() {
		if len(p.name) > kept+len(rest) {
			p.name = visible(strings.ToValidUTF8(p.name[:kept], "") + rest)
			return true
		}
	}
	return false
}

func (t *Table) dropRuling() bool {
	if t.rulings.size == 0 {
		return false
	}
	t.forgetRuling()
	return true
}
