package table

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/game/internal/rules"
)

func eight() []Player { return []Player{101, 102, 103, 104, 105, 106, 107, 108} }

func TestAMatchIsItsHandsAddedUpAndItsReplayIsTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, players := anyGame(t, 3, 5)
		seen, totals := []string{summary(b.View().Game)}, make([]int, b.match.position.Seats)
		var sent []Intent
		for b.match.running() {
			equal(t, "seed and replay before the end", b.View().Game.Seed+b.View().Game.Replay, "")
			if b.match.inHand() {
				sent = append(sent, append(anyChoices(t, b, players), b.choice(EndRound, 0))...)
				b.do(sent...) // with every earlier choice once more
			} else {
				equal(t, "hand, just before the standings go", b.wait(standingsTime-time.Millisecond).View().Game.Over, true)
				b.wait(time.Millisecond)
			}
			g := b.View().Game
			seen = append(seen, summary(g))
			equal(t, "first card", g.Cards[0], game.Seed(rules.HandSeed(b.match.seed, g.Match.Hand)).Deck()[0].Card)
			for i, seat := range g.Seats {
				if g.Over && seat.LeftAfter > 0 {
					totals[i] += seat.Coins
				}
			}
			equal(t, "totals", fmt.Sprint(g.Match.Totals), fmt.Sprint(totals))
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

func TestAChoiceForAnEarlierHandIsTooLate(t *testing.T) {
	b := startedBooth(t, Options{Seats: 2, Hands: 3}, ann, bob)
	counted, late := b.choice(Leave, ann), b.choice(Stay, bob)
	late.Round = 2
	b.press("AB").wait(standingsTime).press("ab")
	equal(t, "one that counted, and one that did not", fmt.Sprint(b.refusal(counted), b.refusal(late)), fmt.Sprint(nil, ErrTooLate))
}

func TestRivalsTemperamentsRepeatOnlyOnceAllAreSeated(t *testing.T) {
	for seed := range byte(50) {
		m := deal(game.Seed{seed}, []person{{player: ann, name: "Ann", face: seed % faceCount}}, MaxSeats, false, 3)
		first := []game.Temperament{m.temperament(1), m.temperament(2), m.temperament(3), m.temperament(4)}
		slices.Sort(first)
		equal(t, "the first four", fmt.Sprintf("%v", first), "[careful steady bold greedy]")
	}
}

func TestHandsAndMatchesHaveATopTenEach(t *testing.T) {
	b := newBooth(t, Options{Seats: 2}, ann).playOut().do(Intent{Action: Configure, Options: Options{Seats: 2, Hands: 3}})
	equal(t, "while the hand's result is up", b.topTen(), "1 P101 4")
	equal(t, "during the match", b.do(Intent{Action: Start}).topTen(), "")
	equal(t, "after it", b.playOut().topTen(), fmt.Sprint("1 P101 ", b.View().Game.Match.Totals[0]))
}

func TestBeatsTakeNothingFromTheTimer(t *testing.T) {
	b := startedBooth(t, Options{Seats: 2, Timer: 10, Beats: true}, ann, bob)
	for round, want := range []int{10_000, 10_900, 10_900, 10_900, 10_900, 11_809} { // the sixth card hangs at 3 in 11
		view := b.View()
		equal(t, fmt.Sprint("milliseconds for card ", round+1), int(view.Deadline.Sub(b.now).Milliseconds()), want)
		equal(t, "time to choose", view.TimeLimit-view.Beats, 10*time.Second)
		b.press("ab")
	}
}

func TestTheLikelyWaitLearnsFromTheGames(t *testing.T) {
	b := newBooth(t, Options{Seats: 2}, eight()...)
	for range 12 {
		b.do(Intent{Action: Start}).wait(time.Minute).playOut()
		for _, player := range eight() {
			b.join(player, "")
		}
	}
	queue := b.View().Queue
	equal(t, "for the first, and for the fifth", fmt.Sprint(queue[0].Wait, queue[4].Wait.Round(10*time.Second)), "10s 2m30s")
}

func TestAmongFriendsEachGameWaitsForTheHost(t *testing.T) {
	b := newBooth(t, Options{Seats: 4, Friends: true}, ann, bob).do(Intent{Action: Host, Player: bob})
	equal(t, "phase and host", fmt.Sprint(b.wait(time.Hour).View().Phase == Starting, " ", b.View().HostName), "true P102")
	equal(t, "phase an hour after a game", b.playOut().wait(time.Hour).View().Phase, Showing)
}

func (b *booth) countTickets() (count int) {
	for _, player := range eight() {
		count += len(b.Tickets(player))
	}
	return count
}

func TestTicketsForEightWhoAllLeaveAtOnce(t *testing.T) {
	for want, options := range map[string]Options{
		"0 without prizes": {}, "8 for every winner": {Prizes: EveryWinner}, "1 between them": {Prizes: OneWinner},
		"1 at the score": {Prizes: OneWinner, PrizeAt: 3}, "0 below it": {Prizes: OneWinner, PrizeAt: 4},
	} {
		options.Seats = MaxSeats
		equal(t, want, newBooth(t, options, eight()...).playOut().countTickets(), int(want[0]-'0'))
	}
}

func TestTheHighestCutGetsTheTicketAndEverySeatHasItsTurn(t *testing.T) {
	won := map[int]bool{}
	for seed := range byte(60) {
		b := newBooth(t, Options{Seats: MaxSeats, Prizes: OneWinner}, eight()...)
		b.dealt = seed
		seats := b.playOut().View().Game.Seats
		at := slices.IndexFunc(seats, func(s Seat) bool { return s.Ticketed })
		for i, seat := range seats {
			equal(t, "a lower card", seat.Cut >= 2 && seat.Cut < seats[at].Cut, i != at)
		}
		won[at] = true
		equal(t, "the winner is left free to go to the desk", b.Standing(seats[at].ID).Place, 0)
	}
	equal(t, "seats that won", len(won), MaxSeats)
}

func TestAPhoneGetsOnlyItsShareOfTickets(t *testing.T) {
	b := newBooth(t, Options{Seats: 2, Prizes: EveryWinner, TicketsEach: 2})
	for range 3 {
		b.join(ann, "").playOut().do(Intent{Action: Reset})
	}
	equal(t, "for a phone that never collects", len(b.Tickets(ann)), 2)
	b.do(Intent{Action: Join, Player: bob, Tickets: 2, Serial: 9}).playOut()
	equal(t, "for one that holds two", len(b.Tickets(bob)), 0)
}

func TestClaims(t *testing.T) {
	b := newBooth(t, Options{Seats: 4, Prizes: EveryWinner, Stock: 2}, ann, bob, cat).playOut().do(Intent{Action: Reset})
	b.do(Intent{Action: Claim, Serial: 1, Request: 7}, Intent{Action: Claim, Serial: 1, Request: 8})
	equal(t, "two desks at once", fmt.Sprint(b.ClaimResult(1, 7), b.ClaimResult(1, 8)), fmt.Sprint(Claimed, AlreadyClaimed))
	b.do(Intent{Action: Claim, Serial: 3, Request: 9}, Intent{Action: Claim, Serial: 2, Request: 10}, Intent{Action: Claim, Serial: -1})
	equal(t, "the last prize, and then none", fmt.Sprint(b.ClaimResult(3, 9), b.ClaimResult(2, 10)), fmt.Sprint(Claimed, SoldOut))
	equal(t, "unclaimed", fmt.Sprint(b.View().Prizes.Unclaimed), "[{2  P102 102 1 3 2027-01-15 08:00:00 +0000 UTC}]")
	equal(t, "a claimed ticket waits for its phone", len(b.Tickets(ann)), 1)
	b.phones[ann] = Sighting{Ticket: 1}
	equal(t, "and goes once it has it", len(b.do().Tickets(ann)), 0)
}

func TestTicketCodes(t *testing.T) {
	equal(t, "a code that must hold for good", ID{1, 2, 3, 4, 5, 6, 7, 8}.ticketCode(1), "322-9TY-DKX")
	rapid.Check(t, func(t *rapid.T) {
		id, serial := ID(rapid.SliceOfN(rapid.Byte(), 16, 16).Draw(t, "id")), rapid.IntRange(1, maxTickets).Draw(t, "serial")
		code, other := id.ticketCode(serial), id
		other[15]++
		equal(t, "typed loosely", id.ReadTicket(" "+strings.NewReplacer("-", "", "5", "s").Replace(strings.ToLower(code))), serial)
		equal(t, "at another table with the same code", other.ReadTicket(code), 0)
		slip := []byte(plainCode(code))
		slip[rapid.IntRange(0, ticketLength-1).Draw(t, "at")] = rapid.SampledFrom([]byte(codeAlphabet)).Draw(t, "slip")
		equal(t, "a slip is refused", id.ReadTicket(string(slip)) == 0, string(slip) != plainCode(code))
	})
}

func FuzzTicket(f *testing.F) {
	f.Add(ID{}.ticketCode(7))
	f.Fuzz(func(t *testing.T, typed string) {
		if serial := (ID{}).ReadTicket(typed); serial != 0 && plainCode(typed) != plainCode(ID{}.ticketCode(serial)) {
			t.Fatalf("%q passes for ticket %d", typed, serial)
		}
	})
}

func TestTheTableGivesNoTicketAfterItsLast(t *testing.T) {
	b := newBooth(t, Options{Seats: MaxSeats, Prizes: EveryWinner}, eight()...)
	b.serial = maxTickets - 3
	equal(t, "tickets, and those left", fmt.Sprint(b.playOut().countTickets(), b.View().Prizes.Left), "3 0")
}

func TestAFinalIsForTicketHolders(t *testing.T) {
	options := Options{Seats: 2, Prizes: EveryWinner}
	b := newBooth(t, options, ann).playOut().join(bob, "")
	options.TicketEntry = true
	b.do(Intent{Action: Configure, Options: options})
	equal(t, "refusal", b.refusal(Intent{Action: Join, Player: bob}), ErrNoTicket)
	equal(t, "queue", names(b.join(ann, "").do(Intent{Action: Join, Player: cat, Tickets: 1}).View().Queue), "P101 P103")
}

func TestTicketsAndClaimsOutlastAnOlderState(t *testing.T) {
	b := newBooth(t, Options{Seats: 2, Prizes: EveryWinner}, ann).playOut()
	saved := b.Table
	b.join(bob, "").playOut().do(Intent{Action: Claim, Serial: 1, Request: 7})
	later := b.Table

	b.Table = saved.Inherit(&later).Recover(later.step, b.world())
	equal(t, "after taking over", fmt.Sprint(b.do().IsClaimed(1), len(b.Tickets(bob)), b.join(cat, "").playOut().Tickets(cat)[0].Serial), "true 1 3")

	b.Table = saved.Restore(b.world())
	equal(t, "a new ticket is not Bob's", b.join(cat, "").playOut().Tickets(cat)[0].Serial > 2, true)
	equal(t, "Bob's", b.do(Intent{Action: Claim, Serial: b.id.ReadTicket(later.Tickets(bob)[0].Code), Request: 8}).ClaimResult(2, 8), Claimed)
}

func TestTwoLaptopsThatWentOnFromOneSaveLoseNoTicketOrClaim(t *testing.T) {
	first := newBooth(t, Options{Seats: 2, Prizes: EveryWinner}, ann).playOut()
	spare := *first
	spare.Table = first.Restore(spare.world())
	spare.join(cat, "").playOut().do(Intent{Action: Claim, Serial: 258, Request: 9})
	first.join(bob, "").playOut().do(Intent{Action: Claim, Serial: 1, Request: 7})

	for _, merged := range []Table{first.Inherit(&spare.Table), spare.Inherit(&first.Table)} {
		equal(t, "claims", fmt.Sprint(merged.ClaimResult(1, 7), merged.ClaimResult(258, 9)), fmt.Sprint(Claimed, Claimed))
		equal(t, "tickets of Ann, Bob and Cat", fmt.Sprint(len(merged.Tickets(ann)), len(merged.Tickets(bob)), len(merged.Tickets(cat))), "1 1 1")
		equal(t, "the last serial", merged.serial, 258)
	}
}

func TestAGameDealtAfreshGivesItsWinnerNoSecondTicket(t *testing.T) {
	b := startedBooth(t, Options{Seats: 2, Prizes: EveryWinner}, ann)
	older := b.Table
	later := b.playOut().Table
	b.Table = older.Inherit(&later).Recover(later.step, b.world())
	equal(t, "tickets", len(b.playOut().Tickets(ann)), 1)
}

func TestAShadowBanksWhatALoneLeaverWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, players := anyGame(t, 0, 3)
		for b.match.running() {
			g := b.View().Game
			for seat := range g.Seats {
				if alone := b.match.position; !g.Over && alone.IsIn(seat) {
					equal(t, "a shadow that stays", g.ShadowStaying().Coins, alone.Coins[seat])
					alone.Leave(seat)
					equal(t, "a shadow that leaves", g.ShadowLeaving(), Shadow{LeftAfter: alone.LeftAfter[seat], Coins: alone.Coins[seat]})
				}
			}
			meant := b.choice(Leave, 999)
			equal(t, "the round is open", b.IsOpen(meant), !g.Over)
			equal(t, "the table, after a shadow's press", reflect.DeepEqual(b.do(meant).View().Game, g), true)
			if b.do(append(anyChoices(t, b, players), b.choice(EndRound, 0))...); g.Over {
				b.wait(standingsTime)
			}
			equal(t, "the round is open once its card is seen", b.IsOpen(meant), false)
		}
	})
}

func TestHigherScoresAreRarer(t *testing.T) {
	options := Options{Seats: MaxSeats, Hands: 3}
	low, middle, high := ChanceToReach(options, 1), ChanceToReach(options, 25), ChanceToReach(options, 100)
	equal(t, fmt.Sprint(low, middle, high), low > 0.99 && middle > 0.05 && middle < 0.95 && high == 0, true)
}

func TestEverythingAtItsLargestKeepsToTheBudget(t *testing.T) {
	b := newBooth(t, Options{Seats: MaxSeats, TypedNames: true, Prizes: EveryWinner})
	b.do(Intent{Action: Host, Player: ann})
	for i := range 40 {
		b.do(Intent{Action: Claim, Serial: maxTickets - i}, Intent{Action: Pair, Remote: Remote(i)})
		b.lapses = b.lapses.with(Player(i), true).with(Player(i+100), true).with(Player(i+200), true).with(Player(i+300), true)
	}
	b.serial = 0
	next := Player(1 << 63)
	fill := func() {
		for b.queue.size < MaxQueue {
			next++
			name := fmt.Sprintf("%s%03d", strings.Repeat("ệ", 14), next%1000)
			b.do(Intent{Action: Join, Player: next, Name: name}, Intent{Action: Rename, Player: next, Name: name})
			if size := len(b.pack()); size > MaxStateBytes {
				t.Fatalf("%d bytes", size)
			}
		}
	}
	for game := range 5 {
		fill()
		b.options.Hands = []int{0, 0, 5, 5, 5}[game]
		b.playOut()
	}
	fill()
	equal(t, "tickets held, and both top tens", fmt.Sprint(b.tickets.size, b.top.size, b.matchTop.size), "32 10 10")
}
