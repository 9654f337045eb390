package game

import (
	"slices"
	"time"

	"github.com/archdemon/archdemon/game/internal/rules"
	"github.com/archdemon/archdemon/game/strategy"
)

// Choice is what a player does after a card.
type Choice bool

// The two choices.
const (
	Stay  Choice = false
	Leave Choice = true
)

const (
	player = 0
	// grace lets a choice that was made in time cross a slow network.
	grace = 2 * time.Second
)

// Tally counts a player's finished games. A shared win counts as won.
type Tally struct {
	Played, Won uint32
}

// Solo is one player, in seat 0, against rivals, for one hand or a match. It is a value: a move
// returns the next state and leaves the old one as it was. Get one from a Dealer, NewSolo,
// ParseReplay or UnmarshalBinary; the zero value is not a game.
type Solo struct {
	seed     Seed
	options  Options
	deadline int64 // Unix milliseconds, or 0 when no timer runs
	tally    Tally
	moves    // in the hand on the table
	match
	source

	// These follow from the seed, the options and the moves.
	handSeed Seed
	deck     [rules.DeckSize]Card
	table    rules.Position

	solver *strategy.Solver // chooses for sharp rivals; nil with classic ones
}

// rounds is a set of rounds, with the lowest bit for round 1.
type rounds uint16

func roundSet(round int) rounds { return rounds(uint(1) << round >> 1) }

func (r rounds) has(round int) bool { return r&roundSet(round) != 0 }

// NewSolo starts a game and draws its first card. The tally carries over from
// the player's earlier games.
func NewSolo(seed Seed, options Options, tally Tally, now time.Time) (Solo, error) {
	return new(Dealer).NewSolo(seed, options, tally, now)
}

// NewSolo is the function NewSolo, with the dealer's solved tables.
func (d *Dealer) NewSolo(seed Seed, options Options, tally Tally, now time.Time) (Solo, error) {
	if err := options.Validate(); err != nil {
		return Solo{}, err
	}
	if !options.IsMatch() {
		options.Hands = 0
	}
	s := Solo{seed: seed, options: options, tally: tally, solver: d.solverFor(options)}
	s.begin()
	s.deal(nil)
	s.startTimer(now)
	return s, nil
}

// Move plays the player's choice for a round. A move for any other round changes
// nothing and reports false. One that comes over two seconds after the deadline
// counts as Stay. Once the player leaves, the rest of the hand is settled too.
func (s Solo) Move(round int, choice Choice, now time.Time) (Solo, bool) {
	if s.overdue(now.Add(-grace)) {
		return s.Timeout(round, now)
	}
	return s.MoveInTime(round, choice, now)
}

// MoveInTime is Move for a choice that is known to have been made before the deadline. It
// counts however late it comes, since no card has been seen meanwhile.
func (s Solo) MoveInTime(round int, choice Choice, now time.Time) (Solo, bool) {
	if !s.awaits(round) {
		return s, false
	}
	s.advance(choice, now)
	return s, true
}

// Timeout stays for the player if the round's deadline has passed, or is so far off that the
// clock must have been set back. Otherwise it changes nothing and reports false.
func (s Solo) Timeout(round int, now time.Time) (Solo, bool) {
	isSetBack := s.deadline > now.Add(time.Duration(s.options.Timer)*time.Second+grace).UnixMilli()
	if !s.awaits(round) || !s.overdue(now) && !isSetBack {
		return s, false
	}
	s.timeouts |= roundSet(round)
	s.advance(Stay, now)
	return s, true
}

// Commitment is the commitment of the game's seed, which also names the game.
func (s Solo) Commitment() string {
	return s.seed.Commitment()
}

// Options are those that the game was started with.
func (s Solo) Options() Options { return s.options }

// Origin says where the game's seed came from.
func (s Solo) Origin() Origin { return s.origin }

// Over reports whether the game has ended, which a match does with its last hand.
func (s Solo) Over() bool {
	return s.table.Over() && s.score.Over()
}

func (s *Solo) awaits(round int) bool {
	return !s.table.Over() && round == s.table.Round()
}

// late reports whether the clock made the last move.
func (s *Solo) late() bool {
	return !s.left && s.timeouts.has(s.stays)
}

func (s *Solo) overdue(now time.Time) bool {
	return s.deadline != 0 && now.UnixMilli() >= s.deadline
}

func (s *Solo) advance(choice Choice, now time.Time) {
	s.play(choice, nil)
	s.startTimer(now)
	if !s.Over() || !s.origin.IsTallied() {
		return
	}
	winners := s.table.Winners()
	if s.isMatch() {
		winners = s.score.Winners()
	}
	s.tally.Played++
	if slices.Contains(winners, player) {
		s.tally.Won++
	}
}

func (s *Solo) startTimer(now time.Time) {
	s.deadline = 0
	if s.options.Timer > 0 && !s.table.Over() {
		s.deadline = now.Add(time.Duration(s.options.Timer) * time.Second).UnixMilli()
	}
}

// replay deals the hand afresh and makes the given moves. It reports whether they were all possible.
func (s *Solo) replay(made moves, log *history) bool {
	s.deal(log)
	s.timeouts = made.timeouts
	for s.stays < made.stays && !s.table.Over() {
		s.play(Stay, log)
	}
	if made.left && !s.table.Over() {
		s.play(Leave, log)
	}
	return s.moves == made && s.timeouts>>s.stays == 0
}

func (s *Solo) deal(log *history) {
	s.moves, s.handSeed = moves{}, s.seed
	if s.isMatch() {
		s.handSeed, s.score.Ended = s.seed.Hand(s.hand), s.hand-1
	}
	s.deck = s.handSeed.cards()
	s.table = rules.NewPosition(1 + s.options.Rivals)
	s.draw(log)
}

func (s *Solo) play(choice Choice, log *history) {
	if choice == Stay {
		s.stays++
		s.finishRound(log)
	} else {
		s.left = true
		s.leave(player, log)
	}
	for s.left && !s.table.Over() {
		s.finishRound(log)
	}
	if s.isMatch() && s.table.Over() {
		s.score.Record(&s.table)
	}
}

func (s *Solo) finishRound(log *history) {
	if s.isMatch() {
		s.temptRivals(log)
	} else if seat, leaves := s.rivalLeaver(); leaves {
		s.leave(seat, log)
	}
	if !s.table.Over() {
		s.draw(log)
	}
}

func (s *Solo) draw(log *history) {
	s.table.Draw(s.deck[s.table.Round()])
	log.record(&s.table, -1)
}

func (s *Solo) leave(seat int, log *history) {
	s.table.Leave(seat)
	log.record(&s.table, seat)
}
