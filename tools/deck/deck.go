// Package deck builds, shuffles and deals decks of cards, and gives the odds of
// what is left.
//
// The package is pure. A Deck is a value that no method changes, and all its
// shuffles follow from the key that it was made with.
package deck

import (
	"slices"
	"strings"
)

// Limits. Together they keep the fullest state within MaxStateBytes.
const (
	MaxCards      = 624
	MaxDecks      = 8
	MaxJokers     = 20  // in each deck
	MaxNameBytes  = 400 // of a Spec's Suits and Faces together
	MaxHands      = 52
	MaxPicked     = 26 // cards that one action names one by one
	MaxUndo       = 10
	MaxStateBytes = 1571
	// MaxHandNameBytes is for all the hands' names together, with one more between each two.
	MaxHandNameBytes = 240
)

// Key fixes every shuffle of a deck. Fill it from crypto/rand and keep it secret.
// It has 256 bits because 52 cards have about 2^226 orders.
type Key [32]byte

// Pile is a place where cards lie face up. A positive one is that hand.
type Pile int

// The piles that are not hands.
const (
	Drawn    Pile = 0  // cards drawn to no hand
	Discards Pile = -1 // off the table, until they are shuffled back
	Table    Pile = -2 // Drawn and every hand, taken together
)

// Deck is a deck in play. Make one with New or UnmarshalBinary.
//
// It keeps the position from before its last few actions, and those actions. Undo
// replays all but one of them, so a step of history costs a few bytes, whatever it moved.
type Deck struct {
	spec    Spec
	cards   []Card
	start   position
	actions []Action
	now     position
	names   []string // of the hands
}

// New builds a deck and shuffles it.
func New(spec Spec, key Key) (Deck, error) {
	d, err := build(spec)
	if err != nil {
		return Deck{}, err
	}
	d.start.key, d.start.piles = key, make([][]int, firstHand)
	d.start.shuffleIn(allIDs(len(d.cards)))
	d.now = d.start
	return d, nil
}

func build(spec Spec) (d Deck, err error) {
	if d.spec, err = spec.checked(); err == nil {
		d.cards, err = d.spec.cards()
	}
	if d.start.kinds = kindsOf(d.cards); spec.Reversals {
		d.start.reversed = make([]bool, len(d.cards))
	}
	return d, err
}

func allIDs(count int) []int {
	ids := make([]int, count)
	for id := range ids {
		ids[id] = id
	}
	return ids
}

// Apply returns the deck after an action, or as it was with an *Error.
func (d Deck) Apply(action Action) (Deck, error) {
	action = action.trimmed()
	next, err := d.now.after(action)
	if err != nil {
		return d, err
	}
	if len(d.actions) == MaxUndo {
		d = d.withoutOldestAction()
	}
	d.now, d.actions = next, append(slices.Clip(d.actions), action)
	return d, nil
}

func (d Deck) withoutOldestAction() Deck {
	d.start, d.actions = d.start.replay(d.actions[:1]), d.actions[1:]
	return d
}

// Undo returns the deck as it was before its last action, down to the order of its
// cards and the shuffles to come.
func (d Deck) Undo() (Deck, error) {
	if len(d.actions) == 0 {
		return d, &Error{Cause: nothingToUndo}
	}
	d.actions = d.actions[:len(d.actions)-1]
	d.now = d.start.replay(d.actions)
	return d, nil
}

// Undoable is the number of actions that can be undone.
func (d Deck) Undoable() int { return len(d.actions) }

// Last returns the action that Undo would take back, if there is one.
func (d Deck) Last() (action Action, found bool) {
	if len(d.actions) == 0 {
		return Action{}, false
	}
	return d.actions[len(d.actions)-1].trimmed(), true
}

// Spec returns what the deck was built from.
func (d Deck) Spec() Spec {
	spec := d.spec
	spec.Suits, spec.Faces, spec.List = slices.Clone(spec.Suits), slices.Clone(spec.Faces), slices.Clone(spec.List)
	return spec
}

// Size is the number of cards in all.
func (d Deck) Size() int { return len(d.cards) }

// Remaining is the number of cards left to draw.
func (d Deck) Remaining() int { return len(d.now.stock) }

// Hands is the number of hands on the table, some of which may be empty.
func (d Deck) Hands() int { return d.now.hands() }

// Cards returns a pile, in the order in which its cards came to it.
func (d Deck) Cards(pile Pile) []Card {
	ids := slices.Concat(d.now.within(pile)...)
	cards := make([]Card, len(ids))
	for i, id := range ids {
		cards[i] = d.cards[id]
		cards[i].Reversed = d.spec.Reversals && d.now.reversed[id]
	}
	return cards
}

// HandNames returns the names of the first hands. They outlast deals and shuffles.
func (d Deck) HandNames() []string { return slices.Clone(d.names) }

// NameHands returns the deck with these names in place of any others. It is no action, so Undo leaves it be.
func (d Deck) NameHands(names ...string) (Deck, error) {
	if err := checkRange("hands", len(names), 0, MaxHands); err != nil {
		return d, err
	}
	if at := slices.IndexFunc(names, isBadName); at >= 0 {
		return d, &Error{Cause: badName, Text: names[at]}
	}
	if size := len(strings.Join(names, "\n")); size > MaxHandNameBytes {
		return d, &Error{Cause: handNamesTooLong, Got: size, Most: MaxHandNameBytes}
	}
	d.names = append([]string(nil), names...)
	return d, nil
}
