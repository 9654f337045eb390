package table

import (
	"fmt"
	"testing"
	"time"
)

func TestPlayingAgainTakesNobodysPlace(t *testing.T) {
	b := startedBooth(t, Options{Seats: 4}, ann, bob, cat, dan, 105, 106, 107).join(bob, "")
	equal(t, "queue after a repeated join", names(b.View().Queue), "P105 P106 P107")
	b.press("ABCD")
	equal(t, "Ann is promised a seat", b.Standing(ann).Sure, true)
	b.join(bob, "").join(108, "").wait(interval)
	equal(t, "seats", b.seated(), "P105 P106 P107 P101")
	equal(t, "queue", names(b.View().Queue), "P102 P108")
}

func TestAnAbsentPhoneKeepsItsPlaceForTwoGames(t *testing.T) {
	b := newBooth(t, Options{Seats: 2}, ann, bob, cat).setAbsent(ann)
	equal(t, "called, and missing", names(b.View().Next)+", "+names(b.View().Missing), "P102 P103, P101")
	equal(t, "Bob is sure, and Cat is only next", fmt.Sprint(b.Standing(bob).Sure, b.Standing(cat).Sure, b.Standing(cat).Next), "true false true")
	equal(t, "seats", b.playOut().playOut().seated(), "P102 P103")
	equal(t, "her place", b.Standing(ann).Place, 1)

	back := *b
	back.phones = map[Player]Sighting{}
	equal(t, "seats once she is back", back.playOut().seated(), "P101 P102")

	standing := b.playOut().Standing(ann)
	equal(t, "her place, and why it went", fmt.Sprint(standing.Place, " ", standing.Lost), "0 "+ErrPlaceLapsed.Error())
	equal(t, "what she is told once she joins again", b.join(ann, "").Standing(ann).Lost, nil)
}

func TestAnAbsentPhoneLosesNothingBeforeItsTurn(t *testing.T) {
	b := newBooth(t, Options{Seats: 2}, 201, 202, 203, 204, 205, 206, 207, 208, ann).setAbsent(ann)
	for range 4 + gamesKept {
		equal(t, "she has a place", b.playOut().Standing(ann).Place > 0, true)
	}
}

func TestAbsentPhonesHoldNobodyUpAndDoNotFillTheQueue(t *testing.T) {
	b := newBooth(t, DefaultOptions())
	for i := range Player(MaxQueue) {
		b.join(200+i, "").setAbsent(200 + i)
	}
	equal(t, "phase", b.wait(time.Hour).View().Phase, Idle)
	equal(t, "seats, one countdown after a real visitor joins", b.join(ann, "").wait(interval).seated(), "P101")
	equal(t, "the first keeps a place, and the last made room", fmt.Sprint(b.Standing(200).Place, b.Standing(223).Lost), "1 "+ErrPlaceLapsed.Error())
}

func TestSomeoneWhoWalksOffCostsOneTimer(t *testing.T) {
	b := startedBooth(t, Options{Seats: 2, Timer: 5}, ann, bob)
	late := b.choice(Return, bob)
	b.press("a").wait(5 * time.Second)
	back := *b
	b.press("a").want("round 3 pool 4: 6 6").do(late).press("A")
	for b.match.running() {
		b.wait(pace)
	}
	equal(t, "next", names(b.View().Next), "P101")

	back.do(late).press("a").want("round 2 pool 3: 5 5")
}

func TestSomeoneWhoKeepsNobodyWaitingMayMissOneRound(t *testing.T) {
	isAway := func(b *booth) bool { return b.View().Game.Seats[0].Away }
	b := startedBooth(t, DefaultOptions(), ann)
	equal(t, "away after one timer", isAway(b.wait(20*time.Second)), false)
	equal(t, "away after two", isAway(b.wait(20*time.Second)), true)
	equal(t, "away after one, with a queue", isAway(startedBooth(t, DefaultOptions(), ann).join(bob, "").wait(20*time.Second)), true)
	equal(t, "away after one, with the phone gone", isAway(startedBooth(t, DefaultOptions(), ann).setAbsent(ann).wait(20*time.Second)), true)
}

func TestWithNoTimerEndingARoundDropsWhoeverHeldItUp(t *testing.T) {
	b := startedBooth(t, Options{Seats: 2}, ann, bob).press("a")
	b.do(b.choice(EndRound, 0)).press("a").want("round 3 pool 4: 6 6")

	hurried := startedBooth(t, Options{Seats: 2, Timer: 20}, ann, bob).press("a")
	hurried.do(hurried.choice(EndRound, 0)).press("a").want("round 2 pool 3: 5 5")
}

func TestTheNextPersonAtAPairOfKeysIsSomeoneElse(t *testing.T) {
	b := newBooth(t, Options{Seats: 2, TypedNames: true}).join(1, "Tom").playOut()
	b.do(Intent{Action: Rename, Target: "Tom", Name: "Tommy"}).do(Intent{Action: Quit, Player: 1}).join(1, "")
	next := b.Standing(1)
	equal(t, "a new name at the same keys", next.Name != "Tommy" && next.Keys == 1, true)
	b.do(Intent{Action: Rename, Target: next.Name, Name: "Una"}).playOut()
	equal(t, "lines", len(b.View().Top), 2)
	equal(t, "the first line is still Tommy's", b.View().Top[0].Name+b.View().Top[1].Name == "TommyUna" || b.View().Top[1].Name == "Tommy", true)
	equal(t, "joining after a removal", b.do(Intent{Action: Remove, Target: "Una"}).join(1, "").Standing(1).Place, 1)
}

func TestTopTenHasOneLineAPlayerAndSharesRanks(t *testing.T) {
	b := newBooth(t, DefaultOptions())
	for _, win := range []string{"a5", "b9", "c5", "a4", "d7", "e3", "f3", "a7", "g8", "h6", "i9", "j4", "k3", "b9", "l3"} {
		b.rank(score{person: person{player: Player(win[0]), name: win[:1]}, coins: win[1] - '0'}, false)
	}
	equal(t, "top ten", b.topTen(), "1 b 9, 1 i 9, 3 g 8, 4 d 7, 4 a 7, 6 h 6, 7 c 5, 8 j 4, 9 e 3, 9 f 3")
}

func TestAWinWaitsForItsPhone(t *testing.T) {
	b := newBooth(t, Options{Seats: 2}, ann, bob, cat, dan).playOut()
	want := Win{Game: 1, Coins: 3, Replay: b.View().Game.Replay, Seats: "AABlAABm"}
	b.phones[bob] = Sighting{Collected: 1}
	b.setAbsent(ann).playOut().playOut()
	equal(t, "Ann's wins, and Bob's", fmt.Sprint(b.Wins(ann), b.Wins(bob)), fmt.Sprint([]Win{want}, []Win{}))

	b.do(Intent{Action: Rename, Target: "P102", Name: "Bob"})
	moments, _ := ParseReplay(b.Wins(ann)[0].Replay)
	equal(t, "a name in the replay, once it was changed", moments[0].Seats[1].Name, "Bob")

	equal(t, "a win that was kept before that", b.Renamed(want), b.Wins(ann)[0])

	b.phones[ann] = Sighting{Collected: 1}
	equal(t, "wins held once collected", len(b.do().Wins(ann)), 0)
}

func TestAnAbridgedWinIsTheSameGame(t *testing.T) {
	b := goldenBooth(t)
	whole, _ := ParseReplay(b.Wins(ann)[0].Replay)
	short, err := ParseReplay(b.Wins(ann)[0].Abridged().Replay)
	equal(t, "error", err, nil)
	end := short[len(short)-1]
	equal(t, "end", summary(end)+end.Seats[0].Name+end.Seats[1].Name, summary(whole[len(whole)-1])+"Ann#2")
}

func TestAPhoneThatWentJustBeforeItsSeatIsNotWaitedFor(t *testing.T) {
	b := startedBooth(t, Options{Seats: 3}, ann, bob, cat).setAbsent(cat).press("ab").want("round 2 pool 3: 5 5 5")
	b.setAbsent(bob).press("a").want("round 2 pool 3: 5 5 5") // he has played, so he gets his time
}
