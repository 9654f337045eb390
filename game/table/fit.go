package table

// oneCookieBytes is the most that one sealed cookie holds.
const oneCookieBytes = 1637

// fit keeps the packed table within MaxStateBytes. The seats, the queue, the top ten and the lapses
// always fit. What gives way is the losers' names in held wins, then those wins, then rulings, oldest first.
func (t *Table) fit() {
	// Old lapses are not worth a second cookie.
	if t.lapses != "" {
		if excess := len(t.pack()) - oneCookieBytes; excess > 0 && excess < len(t.lapses) {
			t.lapses = t.lapses[(excess+lapseBytes-1)/lapseBytes*lapseBytes:]
		}
	}
	isOver := func() bool { return t.held.size+t.rulings.size > 0 && len(t.pack()) > MaxStateBytes }
	for i := 0; i < t.held.size && isOver(); i++ {
		m := unpackMatch(t.held.items[i].game)
		m.abridge()
		t.held.items[i].game = string(m.appendTo(nil))
	}
	for isOver() {
		if t.held.size > 0 {
			t.held.removeAt(0)
		} else {
			t.forgetRuling()
		}
	}
}
