package cardlist

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/tools/deck"
)

// samples gives each card as count*face/suit/text. Saved decks hold a hash of that, so it must not change.
func samples() map[string]string {
	return map[string]string{
		"Land x24\nBolt ×4\nElf (x2)\nBox\nOrc x0":                      "24*Land 4*Bolt 2*Elf 1*Box",
		"\uFEFFLand x24 \r\n\r\nBolt X4\r\n":                            "24*Land 4*Bolt",
		"4x Bolt\n24 x Land":                                            "4*Bolt 24*Land",
		"24 Land\n4 Bolt\n4 Elf":                                        "24*Land 4*Bolt 4*Elf (counted)",
		"2 Land\n3 Bolt\n4 Elf":                                         "2*Land 3*Bolt 4*Elf (counted)",
		"1 Land\n2 Bolt\n3 Elf":                                         "1*Land 1*Bolt 1*Elf",
		"1 Ring\n2 Bolt\n2 Elf\n20 Land":                                "1*Ring 2*Bolt 2*Elf 20*Land (counted)",
		"4 Bolt\n20 Land\n\nSideboard\n2 Pyre\n1 Blast":                 "4*Bolt 20*Land 2*Pyre/Sideboard 1*Blast/Sideboard (counted)",
		"Deck\r\n4 Ann, the Bold\r\n2 Bo, the Shy\r\n":                  "4*Ann, the Bold 2*Bo, the Shy (counted)",
		"# Day\n1 Sun\n2 Fog\n# Night\n1 Owl\n2 Bat":                    "1*Sun/Day 1*Fog/Day 1*Owl/Night 1*Bat/Night",
		"Storm x2: Damage x3\n4x Calm: Heal x2":                         "2*Storm//Damage x3 4*Calm//Heal x2",
		"Name,Count\nScore x2,4\nMiss,3":                                "4*Score x2 3*Miss",
		"Name,Weight\nScore x2,4\nMiss,3":                               "4*Score x2 3*Miss",
		"10 gold\nA sword":                                              "1*10 gold 1*A sword (kept)",
		"10 gold x2\n50 gold x3":                                        "2*10 gold 3*50 gold",
		"2 of Hearts\n3 of Hearts\n10 of Clubs":                         "1*2 of Hearts 1*3 of Hearts 1*10 of Clubs",
		"-1 x2\n1\n2\n2\n":                                              "2*-1 1*1 1*2 1*2",
		"杀x30\n闪×15\n桃：回复一点体力 x８":                                       "30*杀 15*闪 8*桃//回复一点体力",
		"Storm x2: Lose a turn\nCalm - Rest x3\nAt 10:30":               "2*Storm//Lose a turn 3*Calm//Rest 1*At 10:30",
		"# Lands\nForest x3\n# Spells\nBolt ^2":                         "3*Forest/Lands 2*Bolt/Spells",
		"# Omens\n1-4 Fog\n5-6 Sun":                                     "4*Fog 2*Sun",
		"Name,Weight,Text\nLand,24,Tap it\nBolt,4,\"Deal 3, now\"":      "24*Land//Tap it 4*Bolt//Deal 3, now",
		"Qty\tCard\tType\tCost\n24\tForest\tLand\t0\n4\tBolt\tSpell\t1": "24*Forest/Land/Cost 0 4*Bolt/Spell/Cost 1",
		"Qty,Card\n1,Forest\n2,Bolt\n3,Elf":                             "1*Forest 2*Bolt 3*Elf",
		"Card,Copies\nA,2\nB,0":                                         "2*A",
		"名称,数量,效果\n杀,30,造成一点伤害\n闪,15,抵消一张杀":                             "30*杀//造成一点伤害 15*闪//抵消一张杀",
		`[{"name": "A", "text": "Go on", "count": 3}, {"name": "B", "text": "Go back", "count": 1}]`: "3*A//Go on 1*B//Go back",
	}
}

func TestHowAListIsRead(t *testing.T) {
	for text, want := range samples() {
		cards, err := Read(t.Context(), text)
		var got []string
		for _, e := range cards.Entries {
			got = append(got, strings.TrimRight(fmt.Sprintf("%d*%s/%s/%s", e.Count, e.Face, e.Suit, e.Text), "/"))
		}
		if cards.CountedNumbers {
			got = append(got, "(counted)")
		} else if cards.KeptNumbers {
			got = append(got, "(kept)")
		}
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%q: got %q and %v, want %s", text, got, err, want)
		}
	}
}

func TestACountIsAWholeNumber(t *testing.T) {
	for text, want := range map[string]CountError{"Fog\nSun ^0.5": {2, "0.5"}, "Card,Copies\nA,2\nB,3\nC,some": {4, "some"}} {
		_, err := Read(t.Context(), text)
		if got, ok := errors.AsType[*CountError](err); !ok || *got != want {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for text := range samples() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		cards, err := Read(t.Context(), text)
		if err != nil {
			return
		}
		d, err := deck.New(deck.Spec{Decks: 1, List: cards.Entries}, deck.Key{})
		if err != nil {
			return
		}
		state, _ := d.MarshalBinary()
		again, _ := Read(t.Context(), text)
		if _, err := deck.Resume(state, again.Entries); err != nil {
			t.Errorf("%q does not open its own deck: %v", text, err)
		}
	})
}
