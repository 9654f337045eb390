package table

import (
	"strings"
	"testing"
)

func TestNames(t *testing.T) {
	b := newBooth(t, Options{Seats: 2, TypedNames: true})
	for i, name := range []string{" Ann\n Lee ", "P103", "\u200b\u3164", "\u202e小明"} {
		b.join(ann+Player(i), name)
	}
	equal(t, "queue", names(b.View().Queue), "Ann Lee P103 P104 小明")
	equal(t, "name where none may be typed", newBooth(t, Options{Seats: 2}).join(ann, "Ann").Standing(ann).Name, "P101")
}

func TestANameThatPassesForAnotherIsTaken(t *testing.T) {
	for first, others := range map[string][]string{
		"Anna":   {"anna", "An\u200dna", "Anna\ufe0f", "Аnna", "аnnа", "Ａｎｎａ", "Αnna", "An\u034fna", "𝐀𝐧𝐧𝐚"},
		"José":   {"Jose\u0301", "JOSÉ"},
		"Bob":    {"Вob", "B0b"},
		"Straße": {"STRASSE"},
		"Ian":    {"lan", "IAN"},
	} {
		b := newBooth(t, Options{Seats: 2, TypedNames: true}).join(ann, first).join(bob, "Zed")
		for _, other := range others {
			join, rename := Intent{Action: Join, Player: cat, Name: other}, Intent{Action: Rename, Target: "Zed", Name: other}
			equal(t, other+" on joining", b.refusal(join), ErrNameTaken)
			equal(t, other+" on renaming", b.refusal(rename), ErrNameTaken)
			equal(t, other+": queue", names(b.do(join, rename).View().Queue), first+" Zed")
		}
	}
	b := newBooth(t, Options{Seats: 2, TypedNames: true})
	for i, name := range []string{"Anna", "Ann", "Anne", "Jose", "José", "小明", "小朋", "Al", "Ai", "Ana"} {
		equal(t, "name", b.join(ann+Player(i), name).Standing(ann+Player(i)).Name, name)
	}
}

func TestRoomInAName(t *testing.T) {
	for letter, most := range map[string]int{"W": 24, "я": 24, "λ": 24, "ệ": 16, "e\u0301": 24, "名": 12, "🐉": 12} {
		name, err := CleanName(strings.Repeat(letter, most))
		equal(t, letter+": error", err, nil)
		equal(t, letter+": bytes within the room", len(name) <= nameRoom, true)
		_, err = CleanName(strings.Repeat(letter, most+1))
		equal(t, letter+": one more", err, ErrNameTooLong)
	}
}

func TestRenamingLeavesAnEarlierPlayerOfThatNameAlone(t *testing.T) {
	b := newBooth(t, Options{Seats: 2, TypedNames: true}).join(ann, "Anna").playOut().do(Intent{Action: Quit, Player: ann})
	b.join(cat, "Cat").do(Intent{Action: Start}).join(bob, "Anna").do(Intent{Action: Rename, Target: "Anna", Name: "Anna B"})
	equal(t, "queue and top ten", names(b.View().Queue)+", "+b.topTen(), "Anna B, 1 Anna 4")
	equal(t, "renamed by id", b.do(Intent{Action: Rename, Player: ann, Name: "Anna A"}).topTen(), "1 Anna A 4")
}

func TestSomeoneWhoGaveUpASeatCanComeBackByAnotherName(t *testing.T) {
	b := startedBooth(t, Options{Seats: 3, TypedNames: true}, ann, bob, cat).press("ABC")
	b.do(Intent{Action: Quit, Player: ann}, Intent{Action: Quit, Player: bob}).join(ann, "Ann").join(bob, "").join(cat, "Late repeat")
	equal(t, "queue", names(b.View().Queue), "P103 Ann P102")
}

func TestQuittingDoesNotUndoARename(t *testing.T) {
	b := newBooth(t, Options{Seats: 2, TypedNames: true}).join(ann, "Rude").do(Intent{Action: Rename, Target: "Rude", Name: "Polite"})
	b.do(Intent{Action: Quit, Player: ann})
	equal(t, "another visitor who wants the name", b.refusal(Intent{Action: Join, Player: bob, Name: "Polite"}), ErrNameTaken)
	equal(t, "name", b.join(ann, "Rude").Standing(ann).Name, "Polite")
}

func TestRemovalReachesEverythingAndLastsUntilAllowed(t *testing.T) {
	b := newBooth(t, Options{Seats: 2, TypedNames: true}).join(ann, "Rude").join(bob, "Bob").playOut()
	b.do(Intent{Action: Start}).press("A").do(Intent{Action: Remove, Target: "Rude"})
	for b.match.running() {
		b.press("b")
	}
	moments, _ := ParseReplay(b.View().Game.Replay)
	equal(t, "the winner in the result and its replay", b.View().Game.Seats[0].Name+" "+moments[0].Seats[0].Name, "P101 P101")
	equal(t, "top ten", b.topTen(), "1 Bob 3")
	equal(t, "anywhere in the state", strings.Contains(string(b.pack()), "Rude"), false)
	equal(t, "what the phone is told", b.Standing(ann).Lost, ErrRemoved)
	equal(t, "joining", b.refusal(Intent{Action: Join, Player: ann}), ErrRemoved)
	equal(t, "name once allowed", b.do(Intent{Action: Allow, Target: "P101"}).join(ann, "Rude").Standing(ann).Name, "P101")
}

func TestRenamingsNeverPushOutARemoval(t *testing.T) {
	b := newBooth(t, DefaultOptions(), ann).do(Intent{Action: Remove, Player: ann})
	for i := range Player(2 * listSize) {
		b.join(200+i, "").do(Intent{Action: Rename, Player: 200 + i}, Intent{Action: Quit, Player: 200 + i})
	}
	equal(t, "joining", b.refusal(Intent{Action: Join, Player: ann}), ErrRemoved)
}

func TestANicknameInTheTopTenGoesOnlyToItsOwner(t *testing.T) {
	b := newBooth(t, Options{Seats: 2})
	b.rank(score{person: person{player: ann, name: "P101"}}, false)
	b.rank(score{person: person{player: dan, name: "P102"}}, false)
	equal(t, "queue", names(b.join(ann, "").join(bob, "").View().Queue), "P101 P103")
}
