package deck

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/internal/proptest"
)

func TestMain(m *testing.M) { proptest.Main(m) }

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func play(t failer, spec Spec, key Key, actions ...Action) Deck {
	t.Helper()
	d, err := New(spec, key)
	for i := 0; err == nil && i < len(actions); i++ {
		d, err = d.Apply(actions[i])
	}
	if err != nil {
		t.Fatalf("%+v: %v", spec, err)
	}
	return d
}

func same[T any](t failer, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// places is a position as text, in which an empty pile and a nil one look alike.
func places(d Deck) string { return fmt.Sprint(d.now) }

func named(cards []Card) string {
	var names []string
	for _, card := range cards {
		names = append(names, strings.TrimSuffix(card.Face+"/"+card.Suit, "/"))
	}
	return strings.Join(names, " ")
}

func TestBuilding(t *testing.T) {
	for _, c := range []struct {
		spec        Spec
		size, kinds int
		first, last Kind
	}{
		{Spec{Decks: 1}, 52, 52, Kind{"Two", "Spades", 1, 1}, Kind{"Ace", "Diamonds", 1, 1}},
		{Spec{Decks: 2, Jokers: 2}, 108, 53, Kind{"Two", "Spades", 2, 2}, Kind{Joker, "", 4, 4}},
		{Spec{Preset: Tarot, Decks: 8}, 624, 78, Kind{"Ace", "Wands", 8, 8}, Kind{"The World", MajorArcana, 8, 8}},
		{Spec{Preset: EarthCoin, Decks: 1}, 16, 3, Kind{"Three-star", "", 6, 6}, Kind{"Archdemon", "", 4, 4}},
		{Spec{Decks: 1, Suits: []string{"火"}}, 13, 13, Kind{"Two", "火", 1, 1}, Kind{"Ace", "火", 1, 1}},
		{Spec{Preset: Suitless, Decks: 1, Faces: []string{"Éa", "Miss", "éA"}}, 3, 2, Kind{"Éa", "", 2, 2}, Kind{"Miss", "", 1, 1}},
	} {
		d := play(t, c.spec, Key{})
		kinds := d.Kinds()
		same(t, fmt.Sprint(c.spec), []any{d.Size(), d.Remaining(), len(kinds), kinds[0], kinds[len(kinds)-1]}, []any{c.size, c.size, c.kinds, c.first, c.last})
	}
}

func TestDecksThatCannotBeBuilt(t *testing.T) {
	for want, spec := range map[Error]Spec{
		{Cause: OutOfRange, Text: "decks", Least: 1, Most: 8}:         {},
		{Cause: OutOfRange, Text: "decks", Got: 9, Least: 1, Most: 8}: {Decks: 9},
		{Cause: OutOfRange, Text: "jokers", Got: -1, Most: 20}:        {Decks: 1, Jokers: -1},
		{Cause: unknownPreset, Text: "uno"}:                           {Decks: 1, Preset: "uno"},
		{Cause: badName, Text: " "}:                                   {Decks: 1, Suits: []string{" "}},
		{Cause: badName, Text: "a\x00"}:                               {Decks: 1, Faces: []string{"a\x00"}},
		{Cause: badName, Text: "\xff"}:                                {Decks: 1, Faces: []string{"\xff"}},
		{Cause: namesTooLong, Got: 401, Most: 400}:                    {Decks: 1, Suits: []string{"ab"}, Faces: []string{strings.Repeat("火", 133)}},
		{Cause: tooManyCards, Got: 632, Most: 624}:                    {Preset: Tarot, Decks: 8, Jokers: 1},
		// The Kelvin sign is a capital k of three bytes.
		{Cause: namesTooLong, Got: 600, Most: 400}: {Decks: 1, Faces: []string{strings.Repeat("\u212a", 100), strings.Repeat("k", 100)}},
	} {
		_, err := New(spec, Key{})
		same[error](t, want.Error(), err, &want)
	}
}

func TestCardsGoWhereTheyAreSent(t *testing.T) {
	d := play(t, Spec{Preset: Suitless, Decks: 1, Faces: strings.Fields("a b c d e f g h i j")}, Key{})
	d.now.stock = allIDs(10)
	for _, step := range []struct {
		action Action
		want   string // discards, drawn, then each hand
	}{
		{Action{Verb: Deal, Hands: 2, Count: 2}, "||a c|b d"},
		{Action{Verb: Draw, Count: 2}, "|e f|a c|b d"},
		{Action{Verb: Draw, Pile: 2, Count: 1}, "|e f|a c|b d g"},
		{Action{Verb: Discard, Cards: []int{3, 4}}, "d e|f|a c|b g"},
		{Action{Verb: Discard, Pile: 1}, "d e a c|f||b g"},
		{Action{Verb: Deal, Hands: 1, Count: 3}, "d e a c b g|f|h i j"},
		{Action{Verb: Return, Cards: []int{0, 8}}, "d e c b g|f|h j"},
		{Action{Verb: ShuffleDiscards}, "|f|h j"},
		{Action{Verb: Discard, Pile: Table}, "f h j||"},
		{Action{Verb: ShuffleAll}, "|"},
	} {
		var err error
		d, err = d.Apply(step.action)
		same(t, "error", err, nil)
		var piles []string
		for pile := Discards; int(pile) <= d.Hands(); pile++ {
			piles = append(piles, named(d.Cards(pile)))
		}
		same(t, fmt.Sprintf("%+v", step.action), strings.Join(piles, "|"), step.want)
	}
}

func TestImpossibleActions(t *testing.T) {
	d := play(t, Spec{Decks: 1}, Key{}, Action{Verb: Deal, Hands: 3, Count: 14}, Action{Verb: Discard, Pile: 3})
	held, discarded := d.Cards(1)[0].ID, d.Cards(Discards)[0].ID
	for _, c := range []struct {
		action Action
		want   Cause
	}{
		{Action{Verb: Draw, Count: 11}, TooFewLeft},
		{Action{Verb: Draw}, OutOfRange},
		{Action{Verb: Draw, Pile: 4, Count: 1}, noSuchHand},
		{Action{Verb: Draw, Pile: Discards, Count: 1}, noSuchHand},
		{Action{Verb: Deal, Hands: 4, Count: 3}, TooFewLeft},
		{Action{Verb: Deal, Hands: 2, Count: math.MaxInt}, OutOfRange},
		{Action{Verb: Deal, Hands: MaxHands + 1, Count: 1}, OutOfRange},
		{Action{Verb: Discard, Pile: 3}, nothingToMove},
		{Action{Verb: Discard, Pile: Discards}, nothingToMove},
		{Action{Verb: Discard, Cards: []int{discarded}}, NotOnTable},
		{Action{Verb: Return, Cards: []int{held, held}}, NotOnTable},
		{Action{Verb: Return, Cards: d.now.stock[:1]}, NotOnTable},
		{Action{Verb: Return, Pile: -3}, noSuchHand},
		{Action{Verb: Return, Cards: slices.Concat(d.now.piles...)[:MaxPicked+1]}, TooManyPicked},
		{Action{Verb: 7}, OutOfRange},
	} {
		before := places(d)
		after, err := d.Apply(c.action)
		if bad, ok := errors.AsType[*Error](err); !ok || bad.Cause != c.want {
			t.Errorf("%+v: got %v, want %s", c.action, err, c.want)
		}
		same(t, "the deck", places(after), before)
	}
}

func TestOddsOfKnownHands(t *testing.T) {
	d := play(t, Spec{Decks: 1}, Key{})
	for _, c := range []struct {
		face, suit     string
		draws, atLeast int
		want           Odds
	}{
		{"aCE", "", 1, 1, Odds{4, 52, 1.0 / 13}},
		{"Ace", "SPADES", 13, 1, Odds{1, 52, 0.25}},
		{"Ace", "", 5, 4, Odds{4, 52, 48.0 / 2598960}},
		{"", "Hearts", 5, 5, Odds{13, 52, 1287.0 / 2598960}},
		{"", "Hearts", 13, 13, Odds{13, 52, 1.0 / 635013559600}},
		{"", "Hearts", 40, 1, Odds{13, 52, 1}},
	} {
		got, err := d.Odds(c.face, c.suit, c.draws, c.atLeast)
		same(t, fmt.Sprint(c), []any{got, err}, []any{c.want, nil})
	}
	if nearly, _ := play(t, Spec{Decks: 8}, Key{}).Odds("", "Hearts", 300, 1); nearly.P >= 1 || nearly.P < 0.999 {
		t.Errorf("a chance that is all but certain: got %v", nearly.P)
	}
}

func BenchmarkOpenActAndSave(b *testing.B) {
	for name, d := range map[string]Deck{"standard": play(b, Spec{Decks: 1}, Key{}), "fullest": fullest(b)} {
		b.Run(name, func(b *testing.B) {
			state := saved(b, d)
			for b.Loop() {
				next, _ := opened(b, state).Apply(Action{Verb: ShuffleAll})
				saved(b, next)
			}
		})
	}
}
