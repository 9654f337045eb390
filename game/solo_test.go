package game

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/archdemon/archdemon/internal/proptest"
)

func TestMain(m *testing.M) { proptest.Main(m) }

func anySeed(t *rapid.T) Seed {
	return Seed(rapid.SliceOfN(rapid.Byte(), 16, 16).Draw(t, "seed"))
}

func start() time.Time { return time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC) }

// zeroGame has the all-zero seed, whose archdemons are cards 5 and 12.
func zeroGame(t *testing.T, options Options) Solo {
	t.Helper()
	s, err := NewSolo(Seed{}, options, Tally{}, start())
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// forEveryState plays generated games to their end, and checks each state on the way.
func forEveryState(t *testing.T, check func(*rapid.T, Solo)) {
	t.Helper()
	forEveryDealtState(t, new(Dealer), check)
}

func forEveryDealtState(t *testing.T, dealer *Dealer, check func(*rapid.T, Solo)) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		options := Options{
			Rivals:    rapid.IntRange(1, MaxRivals).Draw(t, "rivals"),
			Timer:     rapid.SampledFrom(Timers()).Draw(t, "timer"),
			HideCoins: rapid.Bool().Draw(t, "hidden"),
			Sharp:     rapid.Bool().Draw(t, "sharp"),
			Coach:     rapid.Bool().Draw(t, "coach"),
		}
		leaveAfter, now := rapid.IntRange(1, 14).Draw(t, "leave after"), start()
		s, err := dealer.NewSolo(anySeed(t), options, Tally{Played: 7, Won: 2}, now)
		if err != nil {
			t.Fatal(err)
		}
		for check(t, s); !s.table.Over(); check(t, s) {
			now = now.Add(time.Duration(rapid.IntRange(0, 14).Draw(t, "seconds")) * time.Second)
			s, _ = s.Move(s.table.Round(), s.table.Round() == leaveAfter, now)
		}
	})
}

func TestEveryCoinIsAccountedFor(t *testing.T) {
	forEveryState(t, func(t *rapid.T, s Solo) {
		s.options.HideCoins = false
		view := s.View()
		minted, held := 2*len(view.Seats), view.Pool
		for i, card := range view.Cards {
			minted += card.Coins()
			for _, seat := range view.Seats {
				if seat.LeftAfter == 0 || i < seat.LeftAfter {
					minted += card.Coins()
				}
			}
		}
		for _, seat := range view.Seats {
			held += seat.Coins
		}
		if held != minted {
			t.Fatalf("%d coins on the table, but %d minted: %+v", held, minted, view)
		}
	})
}

func TestViewsKeepSecretsUntilTheEnd(t *testing.T) {
	forEveryState(t, func(t *rapid.T, s Solo) {
		view := s.View()
		if holdsSeed := strings.Contains(fmt.Sprintf("%+v", view), s.seed.String()); holdsSeed != view.Over {
			t.Fatalf("over is %v, but the view holding the seed is %v", view.Over, holdsSeed)
		}
		if !view.Over && (view.History != nil || view.Winners != nil) {
			t.Fatalf("an unfinished game shows its outcome: %+v", view)
		}
		if unseen := view.Cards[len(view.Cards):cap(view.Cards)]; len(unseen) > 0 && !reflect.DeepEqual(unseen, make([]Card, len(unseen))) {
			t.Fatalf("the next cards lie behind the slice: %v", unseen)
		}
		for i, seat := range view.Seats {
			hidden, coins := s.options.HideCoins && i != 0 && !view.Over, s.table.Coins[i]
			if hidden {
				coins = 0
			}
			if seat.Hidden != hidden || seat.Coins != coins {
				t.Fatalf("seat %d is %+v, want hidden %v with %d coins", i, seat, hidden, coins)
			}
		}
	})
}

func TestHistoryEndsAtTheFinalTable(t *testing.T) {
	forEveryState(t, func(t *rapid.T, s Solo) {
		view := s.View()
		if !view.Over {
			return
		}
		last := view.History[len(view.History)-1]
		if len(view.History) != view.Round()+s.table.Gone || last.Round != view.Round() || last.Pool != view.Pool ||
			!reflect.DeepEqual(last.Coins, s.table.Coins[:len(view.Seats)]) {
			t.Fatalf("history %+v does not lead to %+v", view.History, s.table)
		}
	})
}

func TestMovesForOtherRoundsChangeNothing(t *testing.T) {
	forEveryState(t, func(t *rapid.T, s Solo) {
		round, muchLater := rapid.IntRange(-1, 17).Draw(t, "round"), start().Add(time.Hour)
		if round == s.table.Round() && !s.table.Over() {
			return
		}
		if next, moved := s.Move(round, Leave, muchLater); moved || next != s {
			t.Fatalf("a move for round %d changed round %d", round, s.table.Round())
		}
		if next, moved := s.Timeout(round, muchLater); moved || next != s {
			t.Fatalf("a timeout for round %d changed round %d", round, s.table.Round())
		}
	})
}

func TestLateMovesStayForOneRound(t *testing.T) {
	for _, c := range []struct {
		timer int
		after time.Duration
		late  bool
	}{
		{10, 9 * time.Second, false},
		{10, 11999 * time.Millisecond, false},
		{10, 12001 * time.Millisecond, true},
		{10, 24 * time.Hour, true},
		{30, 31 * time.Second, false},
		{30, 33 * time.Second, true},
		{0, 24 * time.Hour, false},
	} {
		now := start().Add(c.after)
		s, _ := zeroGame(t, Options{Rivals: 3, Timer: c.timer}).Move(1, Leave, now)
		view := s.View()
		if view.Late != c.late || view.Over == c.late {
			t.Errorf("%+v: late %v, over %v", c, view.Late, view.Over)
		}
		if !c.late {
			continue
		}
		if view.Round() != 2 || view.Deadline.Sub(now) != time.Duration(c.timer)*time.Second {
			t.Errorf("%+v: round %d with %v to choose", c, view.Round(), view.Deadline.Sub(now))
		}
		if s, _ = s.Move(2, Stay, now); s.View().Late {
			t.Errorf("%+v: the next move is still marked late", c)
		}
	}
}

func TestTimeoutWaitsForTheDeadline(t *testing.T) {
	timed := zeroGame(t, DefaultOptions())
	if _, moved := timed.Timeout(1, start().Add(9999*time.Millisecond)); moved {
		t.Error("timed out early")
	}
	if s, moved := timed.Timeout(1, start().Add(10*time.Second)); !moved || s.table.Round() != 2 || !s.late() {
		t.Error("did not time out at the deadline")
	}
	if _, moved := zeroGame(t, Options{Rivals: 3}).Timeout(1, start().Add(time.Hour)); moved {
		t.Error("timed out with the timer off")
	}
}

func TestOptionsOutOfRange(t *testing.T) {
	for options, want := range map[Options]OptionError{
		{Rivals: 0}:             {"rivals", "0"},
		{Rivals: 8}:             {"rivals", "8"},
		{Rivals: 3, Timer: 20}:  {"timer", "20"},
		{Rivals: 3, Timer: -10}: {"timer", "-10"},
	} {
		_, err := NewSolo(Seed{}, options, Tally{}, start())
		if got, ok := errors.AsType[*OptionError](err); !ok || *got != want {
			t.Errorf("%+v: got %v, want %v", options, err, &want)
		}
	}
}
