package deck

import (
	"cmp"
	"crypto/sha256"
	"math/rand/v2"
	"slices"
)

// Verb is a kind of action.
type Verb int

// The verbs. Saved states hold these numbers.
const (
	// Draw moves Count cards to Pile, which is Drawn or a hand.
	Draw Verb = iota
	// Deal discards the old hands, then gives Count cards to each of Hands, in turn.
	Deal
	// Discard moves Cards, or else all of Pile, from the table to the discards.
	Discard
	// Return shuffles Cards, or else all of Pile, in with the cards that are left.
	Return
	// ShuffleDiscards shuffles the discards in with the cards that are left.
	ShuffleDiscards
	// ShuffleAll gathers every card and shuffles.
	ShuffleAll
	// Sort puts each hand in the order of the unshuffled deck, with copies side by side.
	Sort
)

// Action is one step. Its Verb says which other fields count.
type Action struct {
	Verb         Verb
	Pile         Pile
	Hands, Count int
	Cards        []int // by ID
}

// trimmed returns a copy with only the fields that count.
func (a Action) trimmed() Action {
	switch {
	case a.Verb == Draw:
		return Action{Verb: Draw, Pile: a.Pile, Count: a.Count}
	case a.Verb == Deal:
		return Action{Verb: Deal, Hands: a.Hands, Count: a.Count}
	case a.Verb != Discard && a.Verb != Return:
		return Action{Verb: a.Verb}
	case len(a.Cards) > 0:
		return Action{Verb: a.Verb, Cards: slices.Clone(a.Cards)}
	default:
		return Action{Verb: a.Verb, Pile: a.Pile}
	}
}

// Places in position.piles.
const (
	discardPile = iota
	drawnPile
	firstHand
)

// position is where every card lies, by ID.
type position struct {
	key   Key   // of the next shuffle
	stock []int // top card first
	piles [][]int
	// reversed is by ID, and nil for a deck without reversals.
	reversed []bool
	kinds    []int // by ID, the card's place in Kinds
}

func (p position) hands() int { return len(p.piles) - firstHand }

// within returns the piles that a Pile stands for, which is none for a hand not dealt.
func (p position) within(pile Pile) [][]int {
	switch {
	case pile == Table:
		return p.piles[drawnPile:]
	case pile < Discards || int(pile) > p.hands():
		return nil
	default:
		return p.piles[drawnPile+pile:][:1]
	}
}

// replay applies actions that are known to be possible.
func (p position) replay(actions []Action) position {
	for _, action := range actions {
		p, _ = p.after(action)
	}
	return p
}

// after never writes into a pile, so positions can share them.
func (p position) after(a Action) (position, error) {
	p.piles = slices.Clone(p.piles)
	var err error
	switch a.Verb {
	case Draw:
		err = p.draw(a.Pile, a.Count)
	case Deal:
		err = p.deal(a.Hands, a.Count)
	case Discard, Return:
		err = p.move(a)
	case ShuffleDiscards:
		p.shuffleIn(gather(p.within(Discards)))
	case ShuffleAll:
		p.shuffleIn(gather(p.piles))
		p.piles = p.piles[:firstHand]
	case Sort:
		err = p.sortHands()
	default:
		err = checkRange("verb", int(a.Verb), int(Draw), int(Sort))
	}
	return p, err
}

func (p *position) draw(to Pile, count int) error {
	if to < Drawn || int(to) > p.hands() {
		return &Error{Cause: noSuchHand, Got: int(to), Most: p.hands()}
	}
	if err := checkRange("cards", count, 1, MaxCards); err != nil {
		return err
	}
	cards, err := p.takeTop(count)
	p.add(drawnPile+int(to), cards)
	return err
}

func (p *position) deal(hands, each int) error {
	if err := cmp.Or(checkRange("hands", hands, 1, MaxHands), checkRange("cards", each, 1, MaxCards)); err != nil {
		return err
	}
	cards, err := p.takeTop(hands * each)
	p.add(discardPile, gather(p.piles[firstHand:]))
	dealt := make([][]int, hands)
	for turn, id := range cards {
		dealt[turn%hands] = append(dealt[turn%hands], id)
	}
	p.piles = append(p.piles[:firstHand], dealt...)
	return err
}

func (p *position) sortHands() error {
	if p.hands() == 0 {
		return &Error{Cause: noSuchHand, Got: 1}
	}
	for i := firstHand; i < len(p.piles); i++ {
		p.piles[i] = slices.SortedStableFunc(slices.Values(p.piles[i]), func(a, b int) int { return p.kinds[a] - p.kinds[b] })
	}
	return nil
}

func (p *position) move(a Action) error {
	from := p.within(a.Pile)
	var cards []int
	var err error
	switch {
	case len(a.Cards) > 0 && a.Verb == Discard:
		cards, err = pick(p.within(Table), a.Cards)
	case len(a.Cards) > 0:
		cards, err = pick(p.piles, a.Cards)
	case from == nil:
		err = &Error{Cause: noSuchHand, Got: int(a.Pile), Most: p.hands()}
	case a.Verb == Return || a.Pile != Discards:
		cards = gather(from)
	}
	switch {
	case len(cards) == 0:
		return cmp.Or[error](err, &Error{Cause: nothingToMove})
	case a.Verb == Discard:
		p.add(discardPile, cards)
	default:
		p.shuffleIn(cards)
	}
	return nil
}

func (p *position) add(pile int, cards []int) {
	p.piles[pile] = slices.Concat(p.piles[pile], cards)
}

func (p *position) takeTop(count int) (cards []int, err error) {
	if count > len(p.stock) {
		return nil, &Error{Cause: TooFewLeft, Got: count, Most: len(p.stock)}
	}
	cards, p.stock = p.stock[:count], p.stock[count:]
	return cards, nil
}

// gather empties piles, and returns their cards.
func gather(piles [][]int) []int {
	defer clear(piles)
	return slices.Concat(piles...)
}

// pick takes the named cards out of piles.
func pick(piles [][]int, ids []int) ([]int, error) {
	if len(ids) > MaxPicked {
		return nil, &Error{Cause: TooManyPicked, Got: len(ids), Most: MaxPicked}
	}
	for _, id := range ids {
		holder := slices.IndexFunc(piles, func(pile []int) bool { return slices.Contains(pile, id) })
		if holder < 0 {
			return nil, &Error{Cause: NotOnTable, Got: id}
		}
		at := slices.Index(piles[holder], id)
		piles[holder] = slices.Concat(piles[holder][:at], piles[holder][at+1:])
	}
	return ids, nil
}

// shuffleIn adds cards to the stock, and shuffles it all by Fisher–Yates. Sorting
// first makes the result depend only on the key and on which cards are there.
func (p *position) shuffleIn(cards []int) {
	stock := slices.Concat(p.stock, cards)
	slices.Sort(stock)
	random := rand.New(rand.NewChaCha8(p.key))
	random.Shuffle(len(stock), func(i, j int) { stock[i], stock[j] = stock[j], stock[i] })
	if p.reversed = slices.Clone(p.reversed); p.reversed != nil {
		for _, id := range stock {
			p.reversed[id] = random.IntN(2) == 1
		}
	}
	p.stock, p.key = stock, sha256.Sum256(p.key[:])
}
