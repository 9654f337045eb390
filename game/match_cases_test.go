package game

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"testing"

	"github.com/archdemon/archdemon/game/internal/coach"
	"github.com/archdemon/archdemon/game/internal/rules"
)

type matchCase struct {
	Rivals                  []string
	Drawn                   [3]int
	Pool, Lead              int
	In, Totals              []int
	Stay, Leave, Coins, Win float64
}

type matchCases struct {
	Decks []struct {
		Seed  string
		Hand  int
		Cards []string
	}
	Openings, Advice []matchCase
}

func loadMatchCases(t *testing.T) (c matchCases) {
	t.Helper()
	data, err := os.ReadFile("testdata/match.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &c); err != nil || len(c.Decks) == 0 || len(c.Openings) == 0 || len(c.Advice) == 0 {
		t.Fatalf("cases are missing: %v", err)
	}
	return c
}

// advise puts a case to the coach. The first rival who is out holds the lead, if the totals do not.
func (c matchCase) advise(advisor *coach.Coach) (stay, leave float64) {
	score := rules.Score{Hands: 3, Seats: coach.Seats}
	for seat, total := range c.Totals {
		score.Ended, score.Banked[0][seat] = 2, uint8(total)
	}
	var temperaments [coach.Seats]Temperament
	for i, name := range c.Rivals {
		for temperaments[1+i].String() != name {
			temperaments[1+i]++
		}
	}
	table := rules.NewPosition(coach.Seats)
	for card, count := range c.Drawn {
		for range count {
			table.Draw(Card(card))
		}
	}
	for seat := 1 + len(c.In); seat < coach.Seats; seat++ {
		table.Leave(seat)
		table.Coins[seat] = c.Lead - score.Total(seat)
	}
	table.Pool = c.Pool
	return advisor.Advise(&score, temperaments, &table)
}

func TestKnownDecksOfMatches(t *testing.T) {
	for _, c := range loadMatchCases(t).Decks {
		seed, _ := ParseSeed(c.Seed)
		s, _ := NewSolo(seed, matchOptions(5), Tally{}, start())
		for s.Hand() < c.Hand {
			s, _ = s.Move(1, Leave, start())
			s, _ = s.Next(s.Hand(), start())
		}
		if got := fmt.Sprint(s.deck); got != fmt.Sprint(c.Cards) {
			t.Errorf("hand %d of %s is %s, want %s", c.Hand, c.Seed, got, c.Cards)
		}
	}
}

func TestKnownAdviceInMatches(t *testing.T) {
	var advisor coach.Coach
	cases := loadMatchCases(t)
	for _, c := range cases.Advice {
		if stay, leave := c.advise(&advisor); math.Abs(stay-c.Stay) > 1e-12 || math.Abs(leave-c.Leave) > 1e-12 {
			t.Errorf("%+v: stay %v, leave %v", c, stay, leave)
		}
	}
	for _, c := range cases.Openings {
		opening := 0.0
		for card, count := range rules.FullDeck() {
			c.Drawn, c.In, c.Pool = [3]int{}, []int{1, 2, 3}, Card(card).Coins()
			c.Drawn[card] = 1
			stay, leave := c.advise(&advisor)
			opening += max(stay, leave) * float64(count) / rules.DeckSize
		}
		if math.Abs(opening-c.Coins-c.Win) > 1e-12 {
			t.Errorf("%+v opens at %v", c, opening)
		}
	}
}
