package deck

import (
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func omens() []Entry {
	return []Entry{{Face: "Storm", Suit: "Sky", Text: "Lose a turn", Count: 4}, {Face: "平静", Count: 5}}
}

// inVersion2 uses all that version 2 added.
func inVersion2(t failer, spec Spec) Deck {
	spec.Decks, spec.Reversals = 1, true
	d, err := play(t, spec, Key{7}, Action{Verb: Deal, Hands: 2, Count: 3}, Action{Verb: Sort}).NameHands("Ann", "小波")
	same(t, "error", err, nil)
	return d
}

func TestGoldenStatesOfVersion2(t *testing.T) {
	for _, c := range []struct {
		spec        Spec
		state, want string
	}{
		{Spec{List: omens()},
			"023000000012826e37795608f732cd45ff6a06c65e0ebb123d5047b1f9479185671952f6f7cf3081e16885ee1ce12043b4b950770005a50eb40000000242dcc88410060c10000000",
			"[Ann 小波] [{1 Storm Sky Lose a turn true} {4 平静   false} {7 平静   false} {3 Storm Sky Lose a turn true} {5 平静   false} {6 平静   false}] 2",
		},
		{Spec{Preset: Tarot},
			"021000000012826e37795608f732cd45bd5047b1f9479185671952f6f7cf3081e16885ee1ce12043b4b950770005a50e8604597c5019809dcab9000000082934c018e8004f185ee029438455915517388cb266eb7c80a91891e65608623857cd453bdcf52e4a618de978d23e4db05879a199108200c182000000",
			"[Ann 小波] [{3 Four Wands  true} {16 Three Cups  false} {27 King Cups  true} {15 Two Cups  true} {42 Ace Pentacles  true} {51 Ten Pentacles  false}] 2",
		},
	} {
		same(t, "as written", hex.EncodeToString(saved(t, inVersion2(t, c.spec))), c.state)
		state, _ := hex.DecodeString(c.state)
		d, err := Resume(state, c.spec.List)
		same(t, "error", err, nil)
		same(t, "as read", fmt.Sprint(d.HandNames(), d.Cards(Table), d.Undoable()), c.want)
	}
}

func TestAStateOpensOnlyWithItsOwnList(t *testing.T) {
	state, edited := saved(t, inVersion2(t, Spec{List: omens()})), omens()
	edited[0].Text += "s"
	for _, list := range [][]Entry{nil, edited, omens()[:1]} {
		_, err := Resume(state, list)
		same(t, "error", err, ErrOtherList)
	}
	_, err := Resume(saved(t, play(t, Spec{Decks: 1}, Key{})), omens())
	same(t, "a deck with no list", err, ErrOtherList)
}

func TestTheFullestStateGivesUpHistoryAndNothingElse(t *testing.T) {
	d := fullest(t)
	d.spec.Reversals, d.start.reversed = true, make([]bool, MaxCards)
	d.now = d.start.replay(d.actions)
	d, err := d.NameHands(strings.Repeat("n", MaxHandNameBytes))
	same(t, "error", err, nil)
	again := opened(t, saved(t, d))
	same(t, "the table", again.Cards(Table), d.Cards(Table))
	same(t, "the names", again.HandNames(), d.HandNames())
	_, err = d.NameHands(strings.Repeat("n", MaxHandNameBytes), "o")
	same(t, "longer names", err, error(&Error{Cause: handNamesTooLong, Got: MaxHandNameBytes + 2, Most: MaxHandNameBytes}))
}

func TestACardOnTheTableNeverTurnsOver(t *testing.T) {
	d := play(t, Spec{Preset: Tarot, Decks: MaxDecks, Reversals: true}, Key{}, Action{Verb: Deal, Hands: 2, Count: 300})
	hand := d.Cards(1)
	if reversed := len(slices.DeleteFunc(d.Cards(1), func(c Card) bool { return !c.Reversed })); reversed < 120 || reversed > 180 {
		t.Errorf("%d of 300 are reversed", reversed)
	}
	d, _ = d.Apply(Action{Verb: Return, Pile: 2})
	same(t, "after others are shuffled in", opened(t, saved(t, d)).Cards(1), hand)
}

func TestSortingPutsCopiesTogetherAndCanBeUndone(t *testing.T) {
	dealt := play(t, Spec{Preset: Suitless, Faces: []string{"a", "b", "a"}, Decks: 2}, Key{}, Action{Verb: Deal, Hands: 1, Count: 6})
	sorted, _ := dealt.Apply(Action{Verb: Sort})
	same(t, "sorted", named(sorted.Cards(1)), "a a a a b b")
	undone, _ := sorted.Undo()
	same(t, "undone", undone.Cards(1), dealt.Cards(1))
}
