package game

import (
	"encoding/binary"
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/archdemon/archdemon/game/internal/rules"
)

// cases are answers computed independently of this package.
type cases struct {
	Decks []struct {
		Seed, Commitment string
		Cards            []string
	}
	LeaveAfterCard        map[string]float64 `json:"classic_3_rivals_leave_after_card"`
	LeaveAtFirstArchdemon float64            `json:"classic_3_rivals_leave_at_first_archdemon"`
}

func loadCases(t *testing.T) cases {
	t.Helper()
	data, err := os.ReadFile("testdata/cases.json")
	if err != nil {
		t.Fatal(err)
	}
	var c cases
	if err := json.Unmarshal(data, &c); err != nil || len(c.Decks) == 0 || len(c.LeaveAfterCard) == 0 {
		t.Fatalf("cases are missing: %v", err)
	}
	return c
}

func randomSeed(random *rand.Rand) (seed Seed) {
	binary.BigEndian.PutUint64(seed[:], random.Uint64())
	binary.BigEndian.PutUint64(seed[8:], random.Uint64())
	return seed
}

func TestKnownDecksAndCommitments(t *testing.T) {
	for _, want := range loadCases(t).Decks {
		seed, err := ParseSeed(want.Seed)
		if err != nil {
			t.Fatal(err)
		}
		if got := seed.Commitment(); got != want.Commitment {
			t.Errorf("seed %s: commitment %s, want %s", seed, got, want.Commitment)
		}
		var shown, played []string
		for place, card := range seed.Deck() {
			shown = append(shown, card.Card.String())
			played = append(played, seed.cards()[place].String())
		}
		if !slices.Equal(shown, want.Cards) || !slices.Equal(played, want.Cards) {
			t.Errorf("seed %s: shows %v and plays %v, want %v", seed, shown, played, want.Cards)
		}
	}
}

func TestFixedRulesWinAtTheirKnownRates(t *testing.T) {
	known := loadCases(t)
	check := func(name string, want float64, leaves func(*rules.Position) bool) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const games = 100_000
			random := rand.New(rand.NewPCG(1, 2))
			var tally Tally
			for range games {
				s, err := NewSolo(randomSeed(random), Options{Rivals: 3}, tally, time.Time{})
				if err != nil {
					t.Fatal(err)
				}
				for !s.table.Over() {
					s, _ = s.Move(s.table.Round(), Choice(leaves(&s.table)), time.Time{})
				}
				tally = s.tally
			}
			got := float64(tally.Won) / float64(tally.Played)
			standardError := math.Sqrt(want * (1 - want) / games)
			t.Logf("won %.4f, exact %.4f", got, want)
			if tally.Played != games || math.Abs(got-want) > 3.5*standardError {
				t.Errorf("won %.4f of %d games, want %.4f ± %.4f", got, tally.Played, want, 3.5*standardError)
			}
		})
	}
	for card, want := range known.LeaveAfterCard {
		check("leave after card "+card, want, func(p *rules.Position) bool { return strconv.Itoa(p.Round()) == card })
	}
	check("leave at the first archdemon", known.LeaveAtFirstArchdemon,
		func(p *rules.Position) bool { return p.Remaining.ArchdemonsDrawn() == 1 })
}
