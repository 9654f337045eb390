package game

import (
	"time"

	"github.com/archdemon/archdemon/game/internal/rules"
)

// Origin says where a game's seed came from.
type Origin uint8

// The origins. The tally counts only the first two, since the player may know the others' cards.
const (
	Shuffled  Origin = iota
	Daily            // the first try at a day's match
	Practice         // a later try
	Seeded           // the player chose the seed
	Challenge        // the seed of someone's finished game
)

// IsTallied reports whether such a game counts in the Tally.
func (o Origin) IsTallied() bool { return o <= Daily }

const secondsInADay = 24 * 60 * 60

// source is a game's Origin, with what goes with it.
type source struct {
	origin     Origin
	day        uint32                // since 1970, for Daily and Practice
	challenger [rules.MaxHands]moves // for Challenge, without their timeouts
}

func (s *source) isDaily() bool { return s.origin == Daily || s.origin == Practice }

// NewSeeded is NewSolo for a seed that the player chose.
func (d *Dealer) NewSeeded(seed Seed, options Options, tally Tally, now time.Time) (Solo, error) {
	s, err := d.NewSolo(seed, options, tally, now)
	s.origin = Seeded
	return s, err
}

// NewDaily starts the match of the UTC day that date falls in: five hands, with no timer and no coach.
func NewDaily(seed Seed, date time.Time, isPractice bool, tally Tally) Solo {
	s := Solo{seed: seed, options: Options{Rivals: matchRivals, Hands: rules.MaxHands}, tally: tally}
	s.origin, s.day = Daily, uint32(max(date.Unix(), 0)/secondsInADay)
	if isPractice {
		s.origin = Practice
	}
	s.begin()
	s.deal(nil)
	return s
}

// NewChallenge deals a finished game's cards and rivals again. Of the options it takes the timer, the coach and hidden coins.
// It returns ErrDamaged for a game that is not over.
func (d *Dealer) NewChallenge(finished Solo, options Options, tally Tally, now time.Time) (Solo, error) {
	if !finished.Over() {
		return Solo{}, ErrDamaged
	}
	options.Rivals, options.Sharp, options.Hands = finished.options.Rivals, finished.options.Sharp, finished.options.Hands
	s, err := d.NewSolo(finished.seed, options, tally, now)
	s.origin = Challenge
	for hand, made := range finished.endedHands() {
		s.challenger[hand] = moves{stays: made.stays, left: made.left}
	}
	return s, err
}

// Challenger returns the game that a challenge came from, as it stood after as many hands as have
// ended in this one. It reports false until the first has, and for a game that is no challenge.
func (s Solo) Challenger() (Solo, bool) {
	ended := len(s.endedHands())
	if s.origin != Challenge || ended == 0 {
		return s, false
	}
	theirs := Solo{seed: s.seed, options: s.options, solver: s.solver}
	ok := theirs.replayHands(s.challenger[:ended])
	return theirs, ok
}

// WithTally is for a game that was put aside while the player finished others.
func (s Solo) WithTally(tally Tally) Solo {
	s.tally = tally
	return s
}
