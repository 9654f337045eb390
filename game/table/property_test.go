package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func anyOptions(t *rapid.T) Options {
	return Options{
		Seats:         rapid.IntRange(2, MaxSeats).Draw(t, "seats"),
		Timer:         rapid.SampledFrom([]int{0, 5, 120}).Draw(t, "timer"),
		FirstTakesAll: rapid.Bool().Draw(t, "first"),
		Fill:          rapid.Bool().Draw(t, "fill"),
		Hands:         rapid.SampledFrom([]int{0, 3}).Draw(t, "length"),
		Prizes:        rapid.SampledFrom([]Prizes{NoPrizes, OneWinner}).Draw(t, "prizes"),
		TypedNames:    rapid.Bool().Draw(t, "typed"),
	}
}

func anyGame(t *rapid.T, hands ...int) (*booth, []Player) {
	options := anyOptions(t)
	options.Hands = rapid.SampledFrom(hands).Draw(t, "hands")
	players := make([]Player, rapid.IntRange(1, options.Seats).Draw(t, "people"))
	for i := range players {
		players[i] = ann + Player(i)
	}
	b := newBooth(t, options, players...)
	b.dealt = rapid.Byte().Draw(t, "seed")
	return b.do(Intent{Action: Start}), players
}

func anyChoices(t *rapid.T, b *booth, players []Player) (choices []Intent) {
	for _, player := range rapid.Permutation(players).Draw(t, "order") {
		choices = append(choices, b.choice(rapid.SampledFrom([]Action{Stay, Stay, Stay, Leave}).Draw(t, "choice"), player))
	}
	return choices
}

// One table gets each choice once. The other also gets repeats, changes of mind, old
// rounds, rounds to come and other games, split into steps at random.
func TestRepeatedLateOrUnorderedIntentsNeverMoveASeatTwice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		clean, players := anyGame(t, 0)
		noisy := *clean
		var sent []Intent
		for clean.match.running() {
			choices := anyChoices(t, clean, players)
			arriving := choices
			if !clean.options.FirstTakesAll {
				arriving = rapid.Permutation(choices).Draw(t, "arrival")
			}
			var inbox []Intent
			for _, choice := range arriving {
				sent, inbox = append(sent, choice), append(inbox, choice)
				for _, noise := range rapid.SliceOfN(rapid.SampledFrom(sent), 0, 2).Draw(t, "noise") {
					switch rapid.IntRange(0, 4).Draw(t, "kind") {
					case 0:
						noise.Action = Stay + Leave - noise.Action
					case 1:
						noise.Round, noise.Action = choice.Round+2, Leave
					case 2:
						noise.Game, noise.Round, noise.Action = "other", choice.Round+1, Leave
					}
					inbox = append(inbox, noise)
				}
				if rapid.Bool().Draw(t, "step") {
					noisy.do(inbox...)
					inbox = nil
				}
			}
			noisy.do(inbox...)
			round := clean.match.position.Round()
			if clean.do(choices...); clean.match.running() && clean.match.position.Round() == round {
				clean.wait(pace) // only rivals are left
				noisy.wait(pace)
			}
			equal(t, "game", noisy.match, clean.match)
		}
		equal(t, "after everything came once more", noisy.do(sent...).match, clean.match)
	})
}

func TestEveryCoinIsAccountedFor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, players := anyGame(t, 0, 1)
		seen := []string{summary(b.View().Game)}
		for b.match.running() {
			before := b.View().Game
			b.do(append(anyChoices(t, b, players), b.choice(EndRound, 0))...)
			after := b.View().Game
			seen = append(seen, summary(after))

			paid := 0
			if after.Round() > before.Round() {
				paid = after.Cards[before.Round()].Coins()
			}
			var shares []int
			taken := 0
			for i, seat := range after.Seats {
				gain := seat.Coins - before.Seats[i].Coins
				switch seat.LeftAfter {
				case 0:
					equal(t, "gain of a seat still in", gain, paid)
				case before.Round():
					equal(t, "gain of a leaver", gain, seat.Took)
					shares, taken = append(shares, gain), taken+gain
				default:
					equal(t, "gain after leaving", gain, 0)
				}
			}
			equal(t, "pool", after.Pool, before.Pool-taken+paid)
			if len(shares) > 0 && after.FirstTakesAll {
				equal(t, "largest share", slices.Max(shares), before.Pool)
				equal(t, "all shares", taken, before.Pool)
			} else {
				for _, share := range shares {
					equal(t, "share", share, before.Pool/len(shares))
				}
			}
		}
		moments, err := ParseReplay(b.View().Game.Replay)
		equal(t, "replay error", err, nil)
		var replayed []string
		for _, moment := range moments {
			replayed = append(replayed, summary(moment))
		}
		equal(t, "replay", fmt.Sprint(replayed), fmt.Sprint(seen))
	})
}

func TestAnyRunOfIntentsKeepsTheTableSound(t *testing.T) {
	actions := []Action{Join, Join, Join, Quit, Stay, Stay, Leave, Leave, Start, EndRound, Pause, Resume, Lock, Unlock, Rename, Remove, Configure, Reset, Allow, Return}
	someNames := rapid.SampledFrom([]string{"", "Ann", "ANN", "P1", "P5", "P9", "小明"})
	rapid.Check(t, func(t *rapid.T) {
		b := newBooth(t, anyOptions(t))
		for range 16 {
			before := b.Table
			var inbox []Intent
			for range rapid.IntRange(0, 4).Draw(t, "intents") {
				intent := b.choice(rapid.SampledFrom(actions).Draw(t, "action"), Player(rapid.IntRange(0, 11).Draw(t, "player")))
				intent.Name, intent.Target = someNames.Draw(t, "name"), someNames.Draw(t, "target")
				if intent.Action == Configure {
					intent.Options = anyOptions(t)
				}
				inbox = append(inbox, intent)
			}
			b.now = b.now.Add(time.Duration(rapid.IntRange(0, 6).Draw(t, "seconds")) * time.Second)
			b.phones[Player(rapid.IntRange(9, 11).Draw(t, "phone"))] = Sighting{Absent: rapid.Bool().Draw(t, "absent")}
			b.do(inbox...)

			equal(t, "the step rose exactly if the table changed", b.step == before.step+1, b.Table != before)
			equal(t, "a timer runs exactly when it should", b.deadline != 0, b.timeLimit() > 0 && !b.paused)
			if b.match.exists() && b.match.seed == before.match.seed && b.match.hand == before.match.hand && b.match.position.Round() > before.match.position.Round()+1 {
				t.Fatal("two cards in one step")
			}
			owners := map[string]Player{}
			for p := range b.people() {
				if p.player.isKeys() && b.resolve(Player(p.player.pair())) != p.player {
					continue // someone who has left these keys
				}
				if owner, taken := owners[strings.ToLower(p.name)]; taken && owner != p.player {
					t.Fatalf("two people are called %s", p.name)
				}
				owners[strings.ToLower(p.name)] = p.player
			}
			all, some := b.Changes(&before)
			for player := range Player(12) {
				if b.Standing(player) != before.Standing(player) && !all && !slices.Contains(some, player) {
					t.Fatalf("player %d would not hear the news", player)
				}
			}
		}
	})
}

// fullest has every seat, place and line taken by the stem and three digits.
func fullest(t *testing.T, stem string) *booth {
	b := newBooth(t, Options{Seats: MaxSeats, TypedNames: true})
	next := Player(1 << 63)
	fill := func() (joins []Intent) {
		for range MaxQueue - b.queue.size {
			next++
			joins = append(joins, Intent{Action: Join, Player: next, Name: fmt.Sprintf("%s%03d", stem, next%1000)})
			b.phones[next] = Sighting{Collected: 99}
		}
		return joins
	}
	for range 5 {
		b.do(fill()...).playOut()
	}
	if b.do(fill()...); b.top.size != topSize || b.match.position.Gone != MaxSeats || b.queue.size != MaxQueue {
		t.Fatalf("the table is not full: %+v", b.Table)
	}
	return b
}

func TestTheFullestTableWithShortNamesFitsOneCookie(t *testing.T) {
	if size := len(fullest(t, strings.Repeat("W", MaxNameBytes-3)).pack()); size > oneCookieBytes {
		t.Fatalf("%d bytes", size)
	}
}
