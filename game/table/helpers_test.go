package table

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/internal/proptest"
)

func TestMain(m *testing.M) { proptest.Main(m) }

type failer interface {
	Helper()
	Fatalf(string, ...any)
}

// booth is a table with a clock. Its first game has the zero seed, whose deck is 3 4 3 3 A 4 3 3 4 4 3 A.
type booth struct {
	Table
	t      failer
	now    time.Time
	epoch  uint64
	dealt  byte
	phones map[Player]Sighting
}

const (
	ann Player = 101 + iota
	bob
	cat
	dan
)

func newBooth(t failer, options Options, players ...Player) *booth {
	t.Helper()
	state, err := New(ID{1, 2, 3, 4, 5, 6, 7, 8}, options)
	if err != nil {
		t.Fatalf("%v", err)
	}
	b := &booth{Table: state, t: t, now: time.Unix(1_800_000_000, 0), phones: map[Player]Sighting{}}
	for _, player := range players {
		b.do(Intent{Action: Join, Player: player})
	}
	return b
}

func startedBooth(t failer, options Options, players ...Player) *booth {
	t.Helper()
	return newBooth(t, options, players...).do(Intent{Action: Start})
}

func (b *booth) world() World {
	return World{
		Now: b.now, Epoch: b.epoch,
		Seed:     func() game.Seed { b.dealt++; return game.Seed{b.dealt - 1} },
		Nickname: func(n uint64) string { return fmt.Sprint("P", n) },
		Phone:    func(player Player) Sighting { return b.phones[player] },
	}
}

// do takes one step, by way of the cookie's format.
func (b *booth) do(inbox ...Intent) *booth {
	b.t.Helper()
	next := b.Step(inbox, b.world())
	if err := b.UnmarshalBinary(next.pack()); err != nil || b.Table != next {
		b.t.Fatalf("%v: the table did not survive its cookie:\n%+v\n%+v", err, next, b.Table)
	}
	return b
}

func (b *booth) join(player Player, name string) *booth {
	b.t.Helper()
	return b.do(Intent{Action: Join, Player: player, Name: name})
}

func (b *booth) setAbsent(players ...Player) *booth {
	b.t.Helper()
	for _, player := range players {
		b.phones[player] = Sighting{Absent: true}
	}
	return b.do()
}

// playOut deals, and has every person leave on the first card.
func (b *booth) playOut() *booth {
	b.t.Helper()
	b.do(Intent{Action: Start})
	for b.match.running() {
		var leaving []Intent
		for p := range b.match.people() {
			leaving = append(leaving, b.choice(Leave, p.player))
		}
		if b.do(leaving...); b.match.running() {
			b.wait(b.timeLimit())
		}
	}
	return b
}

func (b *booth) seated() string {
	var people []Person
	for p := range b.match.people() {
		people = append(people, p.view())
	}
	return names(people)
}

func (b *booth) topTen() string {
	var lines []string
	for _, line := range b.View().Top {
		lines = append(lines, fmt.Sprint(line.Rank, " ", line.Name, " ", line.Coins))
	}
	return strings.Join(lines, ", ")
}

func (b *booth) refusal(intent Intent) error {
	_, err := b.Pending(intent)
	return err
}

func (b *booth) wait(d time.Duration) *booth {
	b.t.Helper()
	b.now = b.now.Add(d)
	return b.do()
}

func (b *booth) choice(action Action, player Player) Intent {
	return Intent{Action: action, Player: player, Game: b.match.seed.Commitment(), Hand: b.match.hand + 1, Round: b.match.position.Round()}
}

// press sends, in one step, a choice for each letter: a to d stay, and A to D leave.
func (b *booth) press(letters string) *booth {
	b.t.Helper()
	var inbox []Intent
	for _, letter := range letters {
		if letter >= 'a' {
			inbox = append(inbox, b.choice(Stay, ann+Player(letter-'a')))
		} else {
			inbox = append(inbox, b.choice(Leave, ann+Player(letter-'A')))
		}
	}
	return b.do(inbox...)
}

// summary is the round, the pool, and each seat's coins with the round in which it left.
func summary(g *Game) string {
	text := fmt.Sprintf("round %d pool %d:", g.Round(), g.Pool)
	for _, seat := range g.Seats {
		text += strings.TrimSuffix(fmt.Sprintf(" %d/%d", seat.Coins, seat.LeftAfter), "/0")
	}
	if g.Over {
		text += fmt.Sprint(" won ", g.Winners)
	}
	return text
}

func (b *booth) want(game string) *booth {
	b.t.Helper()
	equal(b.t, "game", summary(b.View().Game), game)
	return b
}

func names(people []Person) string {
	var all []string
	for _, p := range people {
		all = append(all, p.Name)
	}
	return strings.Join(all, " ")
}

func equal[T comparable](t failer, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}
