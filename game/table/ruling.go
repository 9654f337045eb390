package table

import "slices"

// ruling is a name that the host gave, which outlasts its player's seat. Someone who was
// removed has a nickname, since the name is often the reason.
type ruling struct {
	player  Player
	name    string
	removed bool
}

// Ruling is what the host has decided about someone, who may have left since.
type Ruling struct {
	ID     Player
	Name   string
	Barred bool // cannot join until Allow
}

func (t *Table) rulingOn(player Player) *ruling {
	return t.rulings.find(func(r ruling) bool { return r.player.is(player) })
}

func (t *Table) isRemoved(player Player) bool {
	ruled := t.rulingOn(player)
	return ruled != nil && ruled.removed
}

// rule keeps the latest rulings, and lets a renaming go before a removal.
func (t *Table) rule(fresh ruling) {
	if t.rulings.remove(func(r ruling) bool { return r.player == fresh.player }); t.rulings.size == listSize {
		t.forgetRuling()
	}
	t.rulings.add(fresh)
}

func (t *Table) forgetRuling() {
	t.rulings.removeAt(max(0, slices.IndexFunc(t.rulings.all(), func(r ruling) bool { return !r.removed || r.player.isKeys() })))
}

// target is whom a host's intent is about, or rival for nobody. A name means someone at the
// table before it means an earlier player.
func (t *Table) target(intent Intent) Player {
	if intent.Target == "" {
		return intent.Player // who may be known only to the results
	}
	name, _ := CleanName(intent.Target)
	is := func(own string) bool {
		own, _ = CleanName(own)
		return own == name
	}
	if waiting := t.queue.find(func(w waiter) bool { return is(w.name) }); waiting != nil {
		return waiting.player
	}
	for p := range t.match.people() {
		if is(p.name) {
			return p.player
		}
	}
	for p := range t.pastWinners() {
		if is(p.name) {
			return p.player
		}
	}
	if ruled := t.rulings.find(func(r ruling) bool { return is(r.name) }); ruled != nil {
		return ruled.player
	}
	return rival
}

// pendingRuling is Pending for Rename, Remove and Allow.
func (t *Table) pendingRuling(intent Intent) (bool, error) {
	player := t.target(intent)
	name, err := CleanName(intent.Name)
	switch {
	case player == rival:
		return false, ErrNobody
	case intent.Action != Rename:
		return t.isRemoved(player) == (intent.Action == Allow), nil
	case err != nil:
		return false, err
	case name != "" && t.isTaken(name, player):
		return false, ErrNameTaken
	default:
		return true, nil
	}
}

func (t *Table) applyRuling(intent Intent, world World) {
	if pending, _ := t.pendingRuling(intent); !pending {
		return
	}
	player := t.target(intent)
	if intent.Action == Allow {
		t.rulingOn(player).removed = false
		return
	}
	name, _ := CleanName(intent.Name)
	if name == "" || intent.Action == Remove {
		name = t.nicknameFor(player, world)
	}
	t.rule(ruling{player: player, name: name, removed: intent.Action == Remove || t.isRemoved(player)})
	t.rename(player, name)
	if intent.Action == Remove {
		t.quit(player)
		for _, isMatch := range []bool{false, true} {
			t.topFor(isMatch).remove(func(line score) bool { return line.player == player })
		}
	}
}

// rename reaches every name that the table holds, where a rude one would otherwise stay all day.
func (t *Table) rename(player Player, name string) {
	change := func(p *person) {
		if p.player == player {
			p.name = name
		}
	}
	for p := range t.people() {
		change(p)
	}
	for p := range t.pastWinners() {
		change(p)
	}
	for i := range t.held.all() {
		m := unpackMatch(t.held.items[i].game)
		for p := range m.people() {
			change(p)
		}
		t.held.items[i].game = string(m.appendTo(nil))
	}
}
