package deck

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func saved(t failer, d Deck) []byte {
	t.Helper()
	state, err := d.MarshalBinary()
	if err != nil || len(state) > MaxStateBytes {
		t.Fatalf("saving gave %d bytes and %v", len(state), err)
	}
	return state
}

func opened(t failer, state []byte) (d Deck) {
	t.Helper()
	if err := d.UnmarshalBinary(state); err != nil {
		t.Fatalf("opening %x: %v", state, err)
	}
	return d
}

// fullest has every part of the state at its limit.
func fullest(t failer) Deck {
	spec := Spec{Decks: 1, Suits: []string{strings.Repeat("s", 84), "t", "u", "v"}, Faces: []string{"top"}}
	for i := range 155 {
		spec.Faces = append(spec.Faces, fmt.Sprintf("%02x", i))
	}
	d := play(t, spec, Key{}, Action{Verb: Deal, Hands: MaxHands, Count: MaxCards / MaxHands})
	for i := range MaxUndo {
		var err error
		d, err = d.Apply(Action{Verb: []Verb{Return, Discard}[i%2], Cards: allIDs(MaxCards)[i*MaxPicked:][:MaxPicked]})
		same(t, "error", err, nil)
	}
	return d
}

func TestTheFullestStateIsTheStatedSize(t *testing.T) {
	d := fullest(t)
	same(t, "cards, name bytes, hands and history",
		[]int{d.Size(), nameBytes(d.spec.Suits) + nameBytes(d.spec.Faces), d.start.hands(), d.Undoable()},
		[]int{MaxCards, MaxNameBytes, MaxHands, MaxUndo})
	same(t, "bytes", len(saved(t, d)), MaxStateBytes)

	// A long session leaves nothing behind.
	for range 2000 {
		d, _ = d.Apply(Action{Verb: ShuffleAll})
		d, _ = d.Apply(Action{Verb: Deal, Hands: MaxHands, Count: 12})
	}
	same(t, "bytes after 4,000 big actions", len(saved(t, d)), MaxStateBytes-MaxUndo*MaxPicked*10/8)
}

func TestTheSizeOfAStateTellsNothingOfTheOrder(t *testing.T) {
	size := func(key byte) int {
		return len(saved(t, play(t, Spec{Decks: 1}, Key{key}, Action{Verb: Draw, Count: 5})))
	}
	for key := range byte(50) {
		same(t, "bytes", size(key), size(255))
	}
}

// States that a release wrote. They must open like this for ever.
func goldenStates() map[string]string {
	return map[string]string{
		"0100200003d5047b1f9479185671952f6f7cf3081e16885ee1ce12043b4b950770005a50e8200000009e3c02a2822b302a688122a684890471f34f64ae42dcb318da820d233cdb0587ee19d0080004142000001082008083000004080000003000203100000002000200100004082000008180":                                         "49 left, 10 to undo; table Five/Hearts Four/Diamonds Two/Spades Ace/Hearts; discards Ace/Spades",
		"0110000003d5047b1f9479185671952f6f7cf3081e16885ee1ce12043b4b950770005a50e820000000881a009430063a0013c617b80a50e115645545ce232c99badf202a4624799582188e15f3514ef73d4b9298637a5e348f936c161e68674020001050800000420802020c00001020000000c00080c400000008000800400010208000021680": "73 left, 10 to undo; table Four/Swords Seven/Pentacles Nine/Cups Strength/Major Arcana; discards Four/Pentacles",
		"0122000003d5047b1f9479185671952f6f7cf3081e16885ee1ce12043b4b950770005a50e820000000ba4009d5c98f1a88ca20de2229b0875c98cd00800041420000010820080830000040800000030002031000000020002001000040820000082a":                                                                           "27 left, 10 to undo; table Three-star Archdemon Archdemon Three-star; discards Three-star",
		"013400373a055749319960a48349d290693a534d27339fd5047b1f9479185671952f6f7cf3081e16885ee1ce12043b4b950770005a50e8200000008610087326495f27274020001050800000420802020c00001020000000c00080c400000008000800400010208000020280":                                                       "13 left, 10 to undo; table Hit/火 Hit/Ice Miss/火 Hit/火; discards Miss/Ice",
	}
}

func describe(d Deck) string {
	return fmt.Sprintf("%d left, %d to undo; table %s; discards %s", d.Remaining(), d.Undoable(), named(d.Cards(Table)), named(d.Cards(Discards)))
}

func TestGoldenStates(t *testing.T) {
	for text, want := range goldenStates() {
		state, _ := hex.DecodeString(text)
		d := opened(t, state)
		same(t, "the deck", describe(d), want)
		same(t, "saved again", saved(t, d), state)
	}
}

func TestDamagedStatesAreRefused(t *testing.T) {
	state := saved(t, fullest(t))
	var d Deck
	for length := 0; length < len(state); length += 7 {
		same(t, "cut short", d.UnmarshalBinary(state[:length]), ErrDamaged)
	}
	same(t, "too long", d.UnmarshalBinary(append(slices.Clone(state), 0)), ErrDamaged)
	same(t, "a later version", d.UnmarshalBinary([]byte{3}), ErrNewerVersion)
	same(t, "a later preset", d.UnmarshalBinary([]byte{1, 0xF0}), ErrNewerVersion)
	same(t, "what was read into", d, Deck{})
}

func FuzzUnmarshalBinary(f *testing.F) {
	f.Add(saved(f, fullest(f)))
	f.Add(saved(f, inVersion2(f, Spec{Preset: Tarot})))
	for text := range goldenStates() {
		state, _ := hex.DecodeString(text)
		f.Add(state)
	}
	f.Fuzz(func(t *testing.T, state []byte) {
		var d Deck
		if err := d.UnmarshalBinary(state); errors.Is(err, ErrDamaged) || errors.Is(err, ErrNewerVersion) || errors.Is(err, ErrOtherList) {
			return
		}
		wantEachCardOnce(t, d)
		again := saved(t, d)
		if reopened := opened(t, again); !samePosition(reopened.now, d.now) || !bytes.Equal(saved(t, reopened), again) {
			t.Errorf("%x changes when it is saved again", state)
		}
	})
}
