package deck

import (
	"math"
	"slices"
)

// docs/formats.md sets out the format. The limits fix the widths of its fields, so
// raising one needs a new version.
const (
	stateVersion = 1
	lastPreset   = 15 // leaves room for more
)

// MarshalBinary returns the deck and its history in at most MaxStateBytes. The bytes
// hold the order, so seal them. Their length tells nothing about it.
func (d Deck) MarshalBinary() ([]byte, error) {
	if d.cards == nil {
		return nil, ErrDamaged
	}
	var w bitWriter
	w.put(stateVersion, math.MaxUint8)
	w.put(slices.Index(Presets(), d.spec.Preset), lastPreset)
	w.put(d.spec.Decks-1, MaxDecks-1)
	w.put(d.spec.Jokers, MaxJokers)
	w.putNames(d.spec.Suits)
	w.putNames(d.spec.Faces)
	w.putPosition(d.start, len(d.cards))
	w.put(len(d.actions), MaxUndo)
	for _, action := range d.actions {
		w.putAction(action)
	}
	return w.data, nil
}

// UnmarshalBinary reads what MarshalBinary wrote, or returns ErrDamaged or ErrNewerVersion.
func (d *Deck) UnmarshalBinary(data []byte) error {
	r := bitReader{data: data}
	if version := r.take(math.MaxUint8); version > stateVersion {
		return ErrNewerVersion
	} else if version != stateVersion {
		return ErrDamaged
	}
	preset := r.take(lastPreset)
	if preset >= len(Presets()) {
		return ErrNewerVersion
	}
	read, err := build(Spec{
		Preset: Presets()[preset], Decks: 1 + r.take(MaxDecks-1), Jokers: r.take(MaxJokers),
		Suits: r.takeNames(), Faces: r.takeNames(),
	})
	if err != nil {
		return ErrDamaged
	}
	read.start = r.takePosition(len(read.cards))
	read.now = read.start
	for range r.take(MaxUndo) {
		if read, err = read.Apply(r.takeAction()); err != nil {
			return ErrDamaged
		}
	}
	if !r.finished() {
		return ErrDamaged
	}
	*d = read
	return nil
}

// putNames marks the end of a name with a bit, since a byte for each could double their size.
func (w *bitWriter) putNames(names []string) {
	w.put(nameBytes(names), MaxNameBytes)
	for _, name := range names {
		for i := range len(name) {
			w.put(int(name[i]), math.MaxUint8)
			w.put((i+1)/len(name), 1)
		}
	}
}

func (r *bitReader) takeNames() (names []string) {
	var name []byte
	for range r.take(MaxNameBytes) {
		if name = append(name, byte(r.take(math.MaxUint8))); r.take(1) == 1 {
			names, name = append(names, string(name)), nil
		}
	}
	r.failed = r.failed || name != nil
	return names
}

// putPosition writes each card as its rank among those not yet written. That is
// short, and no bytes can put a card in two places or in none.
func (w *bitWriter) putPosition(p position, size int) {
	for _, b := range p.key {
		w.put(int(b), math.MaxUint8)
	}
	unwritten := allIDs(size)
	putCards := func(ids []int) {
		for _, id := range ids {
			rank, _ := slices.BinarySearch(unwritten, id)
			w.put(rank, len(unwritten)-1)
			unwritten = slices.Delete(unwritten, rank, rank+1)
		}
	}
	w.put(p.hands(), MaxHands)
	for _, pile := range p.piles {
		w.put(len(pile), MaxCards)
		putCards(pile)
	}
	putCards(p.stock)
}

func (r *bitReader) takePosition(size int) (p position) {
	for i := range p.key {
		p.key[i] = byte(r.take(math.MaxUint8))
	}
	unread := allIDs(size)
	takeCards := func(count int) []int {
		r.failed = r.failed || count > len(unread)
		ids := make([]int, min(count, len(unread)))
		for i := range ids {
			rank := r.take(len(unread) - 1)
			ids[i] = unread[rank]
			unread = slices.Delete(unread, rank, rank+1)
		}
		return ids
	}
	p.piles = make([][]int, firstHand+r.take(MaxHands))
	for i := range p.piles {
		p.piles[i] = takeCards(r.take(MaxCards))
	}
	p.stock = takeCards(len(unread))
	return p
}

func (w *bitWriter) putAction(a Action) {
	w.put(int(a.Verb), int(ShuffleAll))
	w.put(int(a.Pile-Table), int(MaxHands-Table))
	w.put(a.Hands, MaxHands)
	w.put(a.Count, MaxCards)
	w.put(len(a.Cards), MaxPicked)
	for _, id := range a.Cards {
		w.put(id, MaxCards-1)
	}
}

func (r *bitReader) takeAction() Action {
	a := Action{
		Verb: Verb(r.take(int(ShuffleAll))), Pile: Table + Pile(r.take(int(MaxHands-Table))),
		Hands: r.take(MaxHands), Count: r.take(MaxCards),
	}
	for range r.take(MaxPicked) {
		a.Cards = append(a.Cards, r.take(MaxCards-1))
	}
	return a
}
