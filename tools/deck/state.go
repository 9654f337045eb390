package deck

import (
	"bytes"
	"math"
	"slices"
)

// docs/formats.md sets out the format. The limits fix the widths of its fields, so
// raising one needs a new version.
const (
	stateVersion = 2
	lastPreset   = 15 // leaves room for more
)

// MarshalBinary returns the deck, and as much of its history as fits, in at most MaxStateBytes.
// The bytes hold the order, so seal them. Their length tells nothing about it.
func (d Deck) MarshalBinary() ([]byte, error) {
	if d.cards == nil {
		return nil, ErrDamaged
	}
	state := d.packed()
	for len(state) > MaxStateBytes {
		d = d.withoutOldestAction()
		state = d.packed()
	}
	return state, nil
}

// version is the lowest that can hold the deck, so that older replicas open all that they can.
func (d Deck) version() int {
	if d.spec.List != nil || d.spec.Reversals || d.names != nil || slices.ContainsFunc(d.actions, func(a Action) bool { return a.Verb == Sort }) {
		return 2
	}
	return 1
}

func (d Deck) packed() []byte {
	var w bitWriter
	w.put(d.version(), math.MaxUint8)
	w.put(slices.Index(Presets(), d.spec.Preset), lastPreset)
	w.put(d.spec.Decks-1, MaxDecks-1)
	w.put(d.spec.Jokers, MaxJokers)
	w.putNames(d.spec.Suits)
	w.putNames(d.spec.Faces)
	if d.version() > 1 {
		w.putNames(d.names)
		w.putFlag(d.spec.Reversals)
		if w.putFlag(d.spec.List != nil); d.spec.List != nil {
			w.putBytes(hashOf(d.spec.List))
		}
	}
	w.putPosition(d.start, len(d.cards))
	w.put(len(d.actions), MaxUndo)
	for _, action := range d.actions {
		w.putAction(action)
	}
	return w.data
}

// UnmarshalBinary is Resume for a deck that has no List.
func (d *Deck) UnmarshalBinary(data []byte) error {
	read, err := Resume(data, nil)
	if err == nil {
		*d = read
	}
	return err
}

// Resume reads what MarshalBinary wrote, given the List of the deck's Spec. Its errors are
// ErrDamaged, ErrNewerVersion and ErrOtherList.
func Resume(state []byte, list []Entry) (Deck, error) {
	r := bitReader{data: state}
	d, err := r.takeDeck(list)
	if err != nil {
		return Deck{}, err
	}
	r.takePosition(&d.start, len(d.cards))
	d.now = d.start
	for range r.take(MaxUndo) {
		if d, err = d.Apply(r.takeAction()); err != nil {
			return Deck{}, ErrDamaged
		}
	}
	if !r.finished() {
		return Deck{}, ErrDamaged
	}
	return d, nil
}

// takeDeck reads all that comes before the position.
func (r *bitReader) takeDeck(list []Entry) (d Deck, err error) {
	version, preset := r.take(math.MaxUint8), r.take(lastPreset)
	if version == 0 {
		return d, ErrDamaged
	} else if version > stateVersion || preset >= len(Presets()) {
		return d, ErrNewerVersion
	}
	spec := Spec{
		Preset: Presets()[preset], Decks: 1 + r.take(MaxDecks-1), Jokers: r.take(MaxJokers),
		Suits: r.takeNames(), Faces: r.takeNames(), List: list,
	}
	var names []string
	var hash []byte
	if version > 1 {
		names, spec.Reversals = r.takeNames(), r.take(1) == 1
		if r.take(1) == 1 {
			hash = r.takeBytes(hashBytes)
		}
	}
	if !r.failed && (hash != nil || len(list) > 0) && !bytes.Equal(hash, hashOf(list)) {
		return d, ErrOtherList
	}
	if d, err = build(spec); err == nil {
		d, err = d.NameHands(names...)
	}
	if err != nil {
		return d, ErrDamaged
	}
	return d, nil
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
	w.putBytes(p.key[:])
	for _, isReversed := range p.reversed {
		w.putFlag(isReversed)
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

func (r *bitReader) takePosition(p *position, size int) {
	p.key = Key(r.takeBytes(len(p.key)))
	for id := range p.reversed {
		p.reversed[id] = r.take(1) == 1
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
}

func (w *bitWriter) putAction(a Action) {
	w.put(int(a.Verb), int(Sort))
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
		Verb: Verb(r.take(int(Sort))), Pile: Table + Pile(r.take(int(MaxHands-Table))),
		Hands: r.take(MaxHands), Count: r.take(MaxCards),
	}
	for range r.take(MaxPicked) {
		a.Cards = append(a.Cards, r.take(MaxCards-1))
	}
	return a
}
