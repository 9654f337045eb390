package rules

import (
	"reflect"
	"testing"
)

func tableAfter(seats int, cards ...Card) *Position {
	p := NewPosition(seats)
	for _, card := range cards {
		p.Draw(card)
	}
	return &p
}

func TestOnlyLeaversAddToTheirTotals(t *testing.T) {
	score := Score{Hands: 3, Seats: 3}
	for _, leavers := range [][]int{{0}, {2}, {0, 2}} {
		if score.Over() || score.Winners() != nil {
			t.Fatalf("over after %d hands", score.Ended)
		}
		p := tableAfter(3, FourStar, Archdemon)
		p.Leave(leavers...)
		p.Draw(Archdemon)
		score.Record(p)
	}
	want := &Standings{Hands: 3, Hand: 3, Banked: [][]int{{6, 0, 0}, {0, 0, 6}, {5, 0, 5}}, Totals: []int{11, 0, 11}, Over: true, Winners: []int{0, 2}}
	if got := score.Standings(3); !reflect.DeepEqual(got, want) || got.Place(2) != 1 || got.Place(1) != 3 {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if nothing := (Score{Hands: 3, Seats: 3, Ended: 3}); nothing.Winners() != nil {
		t.Errorf("%v won with nothing", nothing.Winners())
	}
}

func TestWhatTemptsARival(t *testing.T) {
	for temperament, limits := range map[Temperament][2]int{Careful: {7, 5}, Steady: {8, 9}, Bold: {11, 13}, Greedy: {4, 8}} {
		calm, warned := tableAfter(2, ThreeStar).Remaining, tableAfter(2, Archdemon).Remaining
		if Tempts(temperament, calm, 20, limits[0]-1) || !Tempts(temperament, calm, 2, limits[0]) ||
			Tempts(temperament, warned, 3, limits[1]-4) || !Tempts(temperament, warned, 3, limits[1]-3) {
			t.Errorf("%s is not tempted at %v", temperament, limits)
		}
	}
}

func TestNobodyLeavesTheLastHandToLose(t *testing.T) {
	for _, c := range []struct {
		hands   int
		leader  uint8
		tempted bool
	}{{3, 10, true}, {3, 11, false}, {5, 11, true}} {
		score := Score{Hands: c.hands, Seats: 2, Ended: 2}
		score.Banked[0][0] = c.leader
		if got := score.Tempted(tableAfter(2, FourStar, FourStar), 1, Greedy); got != c.tempted {
			t.Errorf("%+v: 10 coins tempt her: %v", c, got)
		}
	}
}

func TestATemptedRivalLeavesTwoTimesInThree(t *testing.T) {
	score, p, left := Score{Hands: 3, Seats: MaxSeats}, tableAfter(MaxSeats, FourStar, FourStar), 0
	for n := range 6000 {
		if score.RivalLeaves([16]byte{byte(n), byte(n >> 8)}, p, n%MaxSeats, Greedy) {
			left++
		}
	}
	if left < 3880 || left > 4120 {
		t.Errorf("she left %d times in 6000", left)
	}
}
