package story

import (
	"encoding/hex"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func goldenStory() *Story {
	l, _, _ := Load(folderOf(map[string]string{
		"shop.txt": "SCENE: A shop\nSCENE: Later\nSPEAKER: Bao\nCHOICE: Pay {gold} -> pay\nLABEL: pay\nSET: debt = -300\nMB: {debt}",
	}))
	return must(l.Compile([]byte("SET: gold = 1d1000\nMB: {gold} gold\nCALL: shop\nSET: gold = 1d1000\nMB: Now {gold}"), ""))
}

// Never change this sample: players' cookies hold the same layout.
const goldenState = "01e9ed4a9068e9214a879afb60683b89ee0b3be3e465fa9b7d020001000301070103010201019606d704010401039606000200009606"

func TestGoldenState(t *testing.T) {
	s := goldenStory()
	fresh := must(must(must(s.Start(seeded(1))).Next(0)).Next(1))
	equalText(t, "state", hex.EncodeToString(must(fresh.MarshalBinary())), goldenState)

	p := must(s.Resume(must(hex.DecodeString(goldenState))))
	equalText(t, "beat", describeBeat(p.Beat()), "(Later/shop) Bao> -300")
	equalText(t, "transcript", fmt.Sprint(p.Transcript()), "[{ 395 gold false} { Pay 395 true}]")
	equalText(t, "the next throw", must(p.Next(0)).Beat().Text, "Now 42")
}

func TestSavingAtEveryBeatChangesNothing(t *testing.T) {
	s := shipped(t).Find("last-lantern", "en")
	rapid.Check(t, func(t *rapid.T) {
		kept := must(s.Start(seeded(rapid.Uint64().Draw(t, "seed"))))
		saved := kept
		for _, pick := range rapid.SliceOfN(rapid.IntRange(0, 11), 20, 40).Draw(t, "picks") {
			choice := 1 + pick%max(1, len(kept.Beat().Choices))
			must(kept.Next(choice)) // a step that is thrown away must leave no trace
			kept, saved = must(kept.Next(choice)), must(must(s.Resume(must(saved.MarshalBinary()))).Next(choice))
		}
		if !reflect.DeepEqual(kept.Beat(), saved.Beat()) || !reflect.DeepEqual(kept.Transcript(), saved.Transcript()) {
			t.Fatalf("kept %+v, saved %+v", kept.Transcript(), saved.Transcript())
		}
	})
}

func TestResumeRefuses(t *testing.T) {
	const source = "MB: a\nMB: b\n"
	state := must(must(compiled(source).Start(seeded(1))).MarshalBinary())
	for name, c := range map[string]struct {
		source string
		state  []byte
		want   error
	}{
		"other line ends": {"\uFEFFMB: a\r\nMB: b", state, nil},
		"another word":    {"MB: a\nMB: c\n", state, ErrChanged},
		"a new comment":   {"*\n" + source, state, ErrChanged},
		"version 3":       {source, append([]byte{3}, state[1:]...), ErrNewerVersion},
		"one byte more":   {source, append(state[:len(state):len(state)], 0), ErrDamaged},
	} {
		if _, err := compiled(c.source).Resume(c.state); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	for size := range state {
		if _, err := compiled(source).Resume(state[:size]); !errors.Is(err, ErrDamaged) {
			t.Errorf("cut to %d bytes: got %v", size, err)
		}
	}
}

func TestAChangeInACalledScriptCounts(t *testing.T) {
	version := func(shop string) *Story {
		l, _, _ := Load(folderOf(map[string]string{"world.txt": "CALL: shop", "shop.txt": shop}))
		return l.Find("world", "")
	}
	_, err := version("MB: b").Resume(must(must(version("MB: a").Start(seeded(1))).MarshalBinary()))
	equalText(t, "error", fmt.Sprint(err), ErrChanged.Error())
}

func TestTheTranscriptKeepsTheLastTwenty(t *testing.T) {
	s := compiled("LABEL: a\nSET: n = n + 1\nMB: {n}\nGOTO: a")
	p := must(s.Start(seeded(1)))
	for range 30 {
		p = must(must(s.Resume(must(p.MarshalBinary()))).Next(0))
	}
	var texts []string
	for _, line := range p.Transcript() {
		texts = append(texts, line.Text)
	}
	equalText(t, "transcript", strings.Join(texts, " "), "11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30")
}

func FuzzResume(f *testing.F) {
	f.Add(must(hex.DecodeString(goldenState)))
	s := goldenStory()
	f.Fuzz(func(t *testing.T, state []byte) {
		p, err := s.Resume(state)
		if err != nil {
			return
		}
		if again := must(s.Resume(must(p.MarshalBinary()))); !reflect.DeepEqual(again, p) {
			t.Fatalf("%+v came back as %+v", p, again)
		}
		for range 5 {
			p.Beat()
			p.Transcript()
			p = must(p.Next(1))
		}
	})
}
