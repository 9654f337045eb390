// Package game holds the rules of the earth-coin game: draw coins, and leave
// before the second archdemon.
//
// The package is pure. Time and randomness arrive as arguments, and a whole
// game replays from its seed and the player's moves.
package game

import "github.com/archdemon/archdemon/game/internal/rules"

// Card is one of the three kinds of card. Its Coins method gives what it pays to
// each player still in, and to the pool. String gives "three", "four" or "archdemon".
type Card = rules.Card

// The kinds of card.
const (
	ThreeStar = rules.ThreeStar
	FourStar  = rules.FourStar
	Archdemon = rules.Archdemon
)

// Remaining counts the cards still in the deck, indexed by Card. Its methods are
// Total, ArchdemonsDrawn and EndChance: the chance that the next card ends the game.
type Remaining = rules.Remaining

// Standings are what everyone may see of a match: Hands, the Hand on the table, what was Banked
// by ended hand and seat, the Totals, and once it is Over its Winners. Place ranks a seat from 1.
type Standings = rules.Standings
