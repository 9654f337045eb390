package relay

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/archdemon/archdemon/game/table"
)

const dayTimer = 20 * time.Second

// day watches a table from outside: it knows what each visitor did and was told, and what the screen showed.
type day struct {
	*hall
	mutex    sync.Mutex
	visitors map[table.Player]*visitor
	counts   map[string]int

	last       *Snapshot
	roundBegan time.Time
	waitedFor  map[table.Player]int // timers in this game that ran out on someone who had gone
}

type visitor struct {
	player    table.Player
	name      string
	dice      *rand.Rand
	hereSince time.Time // zero while wandering
	cameAt    int       // the order of joining the queue, or 0 outside it
	promised  bool      // was told of a seat in the next game, and has been there since
	wasQueued bool
	collected int
	wins, won []int // the games that the phone, and the screen, say that it won
}

func TestADayAtTheBooth(t *testing.T) {
	for seed, seats := range []int{4, 8} {
		inHall(t, func(h *hall) {
			h.cookie, _ = table.New(table.ID{1}, table.Options{Seats: seats, Timer: int(dayTimer.Seconds()), Fill: true, TypedNames: true})
			d := &day{hall: h, visitors: map[table.Player]*visitor{}, counts: map[string]int{}, last: NewSnapshot(&h.cookie)}
			open, closeUp := context.WithCancel(h.Context())
			var screen, crowd sync.WaitGroup
			screen.Go(func() { d.showScreen(open) })
			for i := range uint64(200) {
				dice := rand.New(rand.NewPCG(uint64(seed), i))
				v := &visitor{player: table.Player(1<<63 | dice.Uint64()), name: []string{"Anna", "Аnna", "José", "小明", "Max"}[dice.IntN(5)], dice: dice}
				d.mutex.Lock()
				d.visitors[v.player] = v
				d.mutex.Unlock()
				crowd.Go(func() { d.visit(v) })
			}
			crowd.Wait()
			closeUp()
			screen.Wait()
			h.Log(d.counts)
			for _, what := range []string{"games", "promises", "passed over", "places lost", "names taken", "timers for someone gone", "wins collected late"} {
				h.want("the day had "+what, d.counts[what] > 0, true)
			}
			for _, v := range d.visitors {
				h.want("wins on a phone", fmt.Sprint(v.wins), fmt.Sprint(v.won))
			}
		})
	}
}

// visit comes in one of eight hourly rushes, wanders off twice, and looks in once more for any win.
func (d *day) visit(v *visitor) {
	upTo := func(most time.Duration) time.Duration { return time.Duration(v.dice.Int64N(int64(most))) }
	time.Sleep(time.Duration(v.dice.IntN(8))*time.Hour + upTo(6*time.Minute))
	for range 3 {
		d.play(v, upTo(3*time.Minute))
		time.Sleep(upTo(4 * time.Minute))
	}
	time.Sleep(2 * time.Minute)
	for range 2 {
		reply, _ := d.relay.Poll(d.Context(), table.ID{1}.Code(), Phone{Player: v.player, Collected: v.collected})
		d.read(v, reply)
	}
}

func (d *day) play(v *visitor, stay time.Duration) {
	here, leave := context.WithTimeout(d.Context(), stay)
	defer leave()
	d.locked(func() { v.hereSince = time.Now() })
	defer d.locked(func() { v.hereSince, v.promised = time.Time{}, false })
	phone := Phone{Player: v.player}
	for {
		reply, err := d.relay.Poll(here, table.ID{1}.Code(), phone)
		if here.Err() != nil {
			return
		}
		d.want("a poll", err, nil)
		you, isIn := d.read(v, reply), false
		if g := reply.View.Game; you.Seat >= 0 && !g.Over {
			isIn = g.Seats[you.Seat].LeftAfter == 0 && !you.Chosen
		}
		phone.Seen, phone.Collected = reply.View.Step, v.collected
		switch {
		case reply.Pending:
		case isIn:
			time.Sleep(time.Duration(v.dice.IntN(3000)) * time.Millisecond)
			phone.Intent = table.Intent{Action: []table.Action{table.Stay, table.Stay, table.Leave}[v.dice.IntN(3)], Game: reply.View.Game.Commitment, Round: reply.View.Game.Round()}
		case you.Place == 0 && (you.Seat < 0 || reply.View.Game.Over):
			time.Sleep(time.Duration(v.dice.IntN(4000)) * time.Millisecond)
			phone.Intent = table.Intent{Action: table.Join, Name: v.name}
		default:
			phone.Intent = table.Intent{}
		}
	}
}

// read notes what a phone is told.
func (d *day) read(v *visitor, reply Reply) (you table.Standing) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	you = reply.Table.Standing(v.player)
	isLatest := reply.View.Step == d.last.View.Step // the screen has each step just before the phones
	v.promised = v.promised || isLatest && you.Sure && !v.hereSince.IsZero()
	if errors.Is(reply.Notice, table.ErrNameTaken) {
		d.counts["names taken"]++
		v.name = fmt.Sprint("Guest ", v.dice.IntN(30))
	}
	if isLatest && you.Lost != nil && v.wasQueued {
		d.counts["places lost"]++
		v.wasQueued = false
	}
	if isLatest && v.wasQueued && you.Place == 0 {
		d.Errorf("%s left the queue without a seat, and was not told", v.name)
	}
	for _, win := range reply.Table.Wins(v.player) {
		if win.Game > v.collected {
			v.wins, v.collected = append(v.wins, win.Game), win.Game
			d.counts["wins collected late"] += min(1, reply.View.Played-win.Game)
		}
	}
	return you
}

func (d *day) locked(do func()) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	do()
}

func (d *day) showScreen(open context.Context) {
	for open.Err() == nil {
		next, err := d.relay.Step(open, d.screen("tab"))
		d.want("a step", err, nil)
		d.cookie = next.Table
		d.locked(func() { d.judge(next) })
	}
}

func (d *day) judge(next *Snapshot) {
	was, is := d.last.View.Game, next.View.Game
	switch {
	case is != nil && (was == nil || was.Commitment != is.Commitment):
		d.judgeSeats(next)
		d.roundBegan, d.waitedFor = time.Now(), map[table.Player]int{}
	case is != nil && (was.Round() != is.Round() || was.Over != is.Over):
		d.judgeWait(was)
		for _, seat := range is.Winners {
			if v := d.visitors[is.Seats[seat].ID]; v != nil {
				v.won = append(v.won, next.View.Played)
			}
		}
	}
	var names []string
	for _, person := range next.View.Queue {
		if v := d.visitors[person.ID]; d.last.Table.Standing(person.ID).Place == 0 {
			d.counts["joins"]++
			v.cameAt, v.wasQueued = d.counts["joins"], true
		}
		d.want("two people in the queue called "+person.Name, slices.Contains(names, person.Name), false)
		names = append(names, person.Name)
	}
	d.last = next
}

func (d *day) judgeSeats(next *Snapshot) {
	d.counts["games"]++
	latest := 0
	for _, seat := range next.View.Game.Seats {
		if v := d.visitors[seat.ID]; v != nil {
			latest = max(latest, v.cameAt)
		} else {
			latest = d.counts["joins"] + 1 // a rival comes after everyone
		}
	}
	for _, person := range d.last.View.Queue {
		v, isSeated := d.visitors[person.ID], next.Table.Standing(person.ID).Seat >= 0
		if v.promised {
			d.counts["promises"]++
			d.want("a promised seat", isSeated, true)
		}
		if !isSeated && v.cameAt < latest {
			d.counts["passed over"]++
			d.want("passed over while there", !v.hereSince.IsZero(), false)
		}
		v.promised, v.wasQueued = false, v.wasQueued && !isSeated
	}
}

func (d *day) judgeWait(round *table.Game) {
	for _, seat := range round.Seats {
		isAwaited := seat.ID != 0 && seat.LeftAfter == 0 && !seat.Chosen && !seat.Away
		if isAwaited && time.Since(d.roundBegan) >= dayTimer && d.visitors[seat.ID].hereSince.IsZero() {
			d.counts["timers for someone gone"]++
			d.waitedFor[seat.ID]++
			d.want("timers for one absent person", d.waitedFor[seat.ID], 1)
		}
	}
	d.want("a round that outlasted its timer", time.Since(d.roundBegan) > 2*dayTimer, false)
	d.roundBegan = time.Now()
}
