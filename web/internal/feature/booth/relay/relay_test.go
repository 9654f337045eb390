package relay

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/game/table"
)

const (
	ann table.Player = 101 + iota
	bob
	cat
)

// hall is one table on one relay. Its tests run on synctest's clock, which also fails
// them if a goroutine is left behind.
type hall struct {
	*testing.T
	relay    *Relay
	stopping chan struct{}
	cookie   table.Table
	dealt    byte
}

func inHall(t *testing.T, test func(*hall)) {
	synctest.Test(t, func(t *testing.T) {
		h := &hall{T: t, stopping: make(chan struct{})}
		h.relay = New(h.stopping)
		h.cookie, _ = table.New(table.ID{1}, table.Options{Seats: 3, Timer: 20})
		test(h)
	})
}

func (h *hall) code() string { return h.cookie.ID().Code() }

func (h *hall) screen(tab string) Screen {
	return Screen{State: new(h.cookie), Tab: tab, World: func() table.World {
		return table.World{
			Now:      time.Now(),
			Seed:     func() game.Seed { h.dealt++; return game.Seed{h.dealt - 1} },
			Nickname: func(n uint64) string { return fmt.Sprint("P", n) },
		}
	}}
}

func (h *hall) step() *Snapshot {
	h.Helper()
	next, err := h.relay.Step(h.Context(), h.screen("tab"))
	h.want("step", err, nil)
	h.cookie = next.Table
	return next
}

// run keeps the screen stepping until the result is called.
func (h *hall) run() (stop func()) {
	ctx, cancel := context.WithCancel(h.Context())
	done := make(chan struct{})
	go func() {
		defer close(done)
		for ctx.Err() == nil {
			if next, err := h.relay.Step(ctx, h.screen("tab")); err == nil {
				h.cookie = next.Table
			}
		}
	}()
	synctest.Wait()
	return func() { cancel(); <-done }
}

func (h *hall) deal(players ...table.Player) {
	for _, player := range players {
		h.want("control", h.relay.Control(h.cookie.ID(), table.Intent{Action: table.Join, Player: player}), nil)
	}
	h.want("control", h.relay.Control(h.cookie.ID(), table.Intent{Action: table.Start}), nil)
	h.step()
}

// poll starts a poll, and lets everything settle.
func (h *hall) poll(player table.Player, seen uint64, intent table.Intent) chan Reply {
	replies, code := make(chan Reply, 1), table.ID{1}.Code()
	go func() {
		reply, err := h.relay.Poll(h.Context(), code, Phone{Player: player, Seen: seen, Intent: intent})
		if err != nil {
			reply.Notice = err
		}
		replies <- reply
	}()
	synctest.Wait()
	return replies
}

func (h *hall) seen() uint64 { return h.relay.Published(table.ID{1}.Code()).View.Step }

func (h *hall) want(what string, got, want any) {
	h.Helper()
	if got != want {
		h.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func TestAChoiceWakesOnlyItsOwnPhoneAndTheLastWakesAllAtOnce(t *testing.T) {
	inHall(t, func(h *hall) {
		h.deal(ann, bob, cat)
		defer h.run()()
		stay, seen := table.Intent{Action: table.Stay, Round: 1}, h.seen()
		watcher, first, second := h.poll(999, seen, table.Intent{}), h.poll(ann, seen, stay), h.poll(bob, seen, stay)
		pass(h.relay.Limits.Gather)
		h.want("answered", fmt.Sprint(len(watcher), len(first), len(second)), "0 1 1")
		h.want("steps for two choices", h.seen(), seen+1)

		began := time.Now()
		h.want("round for the last to choose", (<-h.poll(cat, seen, stay)).View.Game.Round(), 2)
		h.want("round for a watcher", (<-watcher).View.Game.Round(), 2)
		h.want("wait", time.Since(began), time.Duration(0))
	})
}

func TestABusyServerGathersChoicesForLonger(t *testing.T) {
	for tables, want := range map[int]time.Duration{1: 2 * time.Millisecond, 100: 200 * time.Millisecond, 4000: time.Second} {
		inHall(t, func(h *hall) {
			h.deal(ann, bob)
			h.relay.tables = tables
			defer h.run()()
			began := time.Now()
			<-h.poll(ann, h.seen(), table.Intent{Action: table.Stay, Round: 1})
			h.want("wait", time.Since(began), want)
		})
	}
}

func TestNoRequestLastsFiveSeconds(t *testing.T) {
	inHall(t, func(h *hall) {
		h.step()
		began := time.Now()
		waiting := h.poll(ann, 2, table.Intent{})
		h.want("step", h.step().View.Step, uint64(2))
		h.want("step on the phone", (<-waiting).View.Step, uint64(2))
		h.want("under five seconds", time.Since(began) < 5*time.Second, true)
	})
}

func TestTheTimerEndsARoundOnTime(t *testing.T) {
	inHall(t, func(h *hall) {
		h.deal(ann)
		began := time.Now()
		for h.step().View.Game.Round() == 1 {
			h.want("published", h.relay.Published(h.code()).View.Game.Round(), 1)
		}
		h.want("wait", time.Since(began), 20*time.Second)
	})
}

func TestAnAbsentScreenCostsNoTurn(t *testing.T) {
	inHall(t, func(h *hall) {
		h.deal(ann)
		pass(6 * time.Second) // before the first card is published
		h.want("time left", time.Until(h.step().View.Deadline), 20*time.Second)
		h.step()
		pass(time.Minute)
		h.want("notice", (<-h.poll(ann, 0, table.Intent{})).Notice, ErrScreenAway)
		next := h.step()
		h.want("round and time left", fmt.Sprint(next.View.Game.Round(), time.Until(next.View.Deadline)), "1 20s")
	})
}

func TestAPressWaitsForItsTableToComeBack(t *testing.T) {
	inHall(t, func(h *hall) {
		h.deal(ann)
		h.relay = New(nil)
		waiting := h.poll(ann, h.cookie.StepNumber(), table.Intent{Action: table.Leave, Round: 1})
		defer h.run()()
		reply := <-waiting
		h.want("over, and still pending", fmt.Sprint(reply.View.Game.Over, reply.Pending), "true false")
		h.want("games", h.relay.Games(), uint64(1))
	})
}

func TestAPhoneAheadOfALiveScreenIsBroughtBack(t *testing.T) {
	inHall(t, func(h *hall) {
		h.deal(ann)
		h.want("with no screen", (<-h.poll(ann, 50, table.Intent{})).Notice, ErrNoTable)
		defer h.run()()
		pass(time.Second)
		h.want("with one", (<-h.poll(ann, 50, table.Intent{})).View.Step, h.seen())
	})
}

func TestTheLease(t *testing.T) {
	inHall(t, func(h *hall) {
		h.step()
		first, screen := make(chan error, 1), h.screen("tab")
		go func() {
			_, err := h.relay.Step(h.Context(), screen)
			first <- err
		}()
		synctest.Wait()
		_, err := h.relay.Step(h.Context(), h.screen("other"))
		h.want("a second tab", err, ErrOtherTab)
		h.step()
		h.want("the step that a reload replaced", <-first, nil)

		pass(h.relay.Limits.Lease)
		_, err = h.relay.Step(h.Context(), h.screen("other"))
		h.want("a second tab, once the first has gone", err, nil)

		h.cookie, _ = table.New(table.ID{0: 1, 15: 1}, table.DefaultOptions())
		twin := h.screen("other")
		twin.TakeOver = true
		_, err = h.relay.Step(h.Context(), twin)
		h.want("another table with the same code", err, ErrCodeTaken)
		h.want("its controls", h.relay.Control(h.cookie.ID(), table.Intent{Action: table.Reset}), ErrCodeTaken)
	})
}

func TestUnknownCodesAndIdleTablesLeaveNothing(t *testing.T) {
	inHall(t, func(h *hall) {
		for i := range 100 {
			go func() {
				_, _ = h.relay.Poll(h.Context(), fmt.Sprint(i), Phone{Player: ann, Intent: table.Intent{Action: table.Join}})
			}()
		}
		h.step()
		synctest.Wait()
		count := func() string {
			tables, polls := h.relay.Tables(), h.relay.Polls()
			h.relay.mutex.Lock()
			defer h.relay.mutex.Unlock()
			return fmt.Sprint(tables, polls, len(h.relay.rooms))
		}
		h.want("tables, polls and rooms", count(), "1 100 101")
		pass(h.relay.Limits.Idle - time.Second)
		h.want("once the polls have ended", count(), "1 0 1")
		stop := h.run()
		pass(2 * h.relay.Limits.Idle)
		h.want("while the screen steps", count(), "1 1 1")
		stop()
		pass(h.relay.Limits.Idle)
		h.want("once it has gone", count(), "0 0 0")
	})
}

func TestTheInboxIsBounded(t *testing.T) {
	inHall(t, func(h *hall) {
		h.deal(ann, bob)
		h.step()
		for i := range 500 {
			<-h.poll(1000+table.Player(i), 0, table.Intent{Action: table.Join})
			<-h.poll(1000+table.Player(i), 0, table.Intent{Action: table.Leave, Round: 1})
			<-h.poll(ann, 0, table.Intent{Action: table.Stay, Round: i % 3, Game: game.Seed{}.Commitment()[:i%64]})
		}
		h.want("letters", len(h.relay.rooms[h.code()].inbox), table.MaxQueue+1)
		h.want("phones remembered", len(h.relay.rooms[h.code()].visits), table.MaxQueue+1)
		var err error
		for range h.relay.Limits.Controls + 1 {
			h.want("a control within the limit", err, nil)
			err = h.relay.Control(h.cookie.ID(), table.Intent{Action: table.Reset})
		}
		h.want("one more", err, ErrInboxFull)
		pass(h.relay.Limits.Stale + time.Second)
		h.want("a game that a stale reset left alone", h.step().View.Game.Round(), 1)
	})
}

func TestAControlThatIsSentAgainCountsOnce(t *testing.T) {
	inHall(t, func(h *hall) {
		h.deal(ann, bob)
		isPausedAfter := func(action table.Action, request uint32) bool {
			h.want("control", h.relay.Control(h.cookie.ID(), table.Intent{Action: action, Request: request}), nil)
			h.step()
			return h.step().View.Paused
		}
		isPausedAfter(table.Start, 1)
		for request := range uint32(mostRequests - 1) {
			isPausedAfter(table.Pause, 2+request)
		}
		h.want("paused after the same Start", isPausedAfter(table.Start, 1), true)
		h.want("after another", isPausedAfter(table.Start, 100), false)
		h.want("requests remembered", len(h.relay.rooms[h.code()].requests), mostRequests)
	})
}

func TestStoppingReleasesEveryWait(t *testing.T) {
	inHall(t, func(h *hall) {
		h.step()
		waiting, began := h.poll(ann, 2, table.Intent{}), time.Now()
		time.AfterFunc(time.Second, func() { close(h.stopping) })
		h.step()
		h.want("notice", (<-waiting).Notice, nil)
		h.want("wait", time.Since(began), time.Second)
	})
}

func TestASnapshotRendersOnceForEachKey(t *testing.T) {
	var snapshot Snapshot
	calls := 0
	for _, key := range []string{"bad", "a", "a", "b", "bad", "a"} {
		_, _ = snapshot.Once(key, func() ([]byte, error) {
			if calls++; key == "bad" {
				return nil, errors.ErrUnsupported
			}
			return []byte(key), nil
		})
	}
	if calls != 4 {
		t.Errorf("%d calls, want 4", calls)
	}
}

func TestAStepThatArrivesAfterItsOwnRetryIsNoRival(t *testing.T) {
	inHall(t, func(h *hall) {
		h.deal(ann)
		late, retried := h.screen("tab"), make(chan *Snapshot)
		go func() { retried <- h.step() }()
		synctest.Wait()
		go func() { _, _ = h.relay.Step(h.Context(), late) }()
		<-retried
		waiting := h.poll(ann, h.seen(), table.Intent{Action: table.Leave, Round: 1})
		defer h.run()()
		h.want("the press that the late step took", (<-waiting).View.Game.Over, true)
	})
}

func TestSeatsAndTheQueueGetThroughAnyCrowd(t *testing.T) {
	inHall(t, func(h *hall) {
		h.deal(ann)
		defer h.run()()
		seen, refused := h.seen(), map[error]int{}
		watch := func(player table.Player) {
			select {
			case reply := <-h.poll(player, seen, table.Intent{}):
				refused[reply.Notice]++
			default:
			}
		}
		for range 270 {
			watch(999)
		}
		for i := range table.Player(260) {
			watch(1000 + i)
		}
		h.want("refused: one stranger, and the watchers", fmt.Sprint(refused[ErrPhoneBusy], refused[ErrTableCrowded]), "266 8")
		h.want("a newcomer", (<-h.poll(bob, seen, table.Intent{Action: table.Join})).Notice, ErrTableCrowded)
		h.relay.Limits.Polls = 0
		h.want("the newcomer, asking again", (<-h.poll(bob, seen, table.Intent{Action: table.Join})).Table.Standing(bob).Place, 1)
		h.want("a seat's Leave", (<-h.poll(ann, seen, table.Intent{Action: table.Leave, Round: 1})).View.Game.Over, true)
	})
}

func TestAPressThatComesTooLateKeepsTheSeat(t *testing.T) {
	inHall(t, func(h *hall) {
		h.deal(ann, bob)
		defer h.run()()
		<-h.poll(ann, h.seen(), table.Intent{Action: table.Stay, Round: 1})
		pass(20 * time.Second)
		isAway := func() bool { return h.relay.Published(table.ID{1}.Code()).View.Game.Seats[1].Away }
		h.want("away", isAway(), true)
		h.want("notice", (<-h.poll(bob, 0, table.Intent{Action: table.Stay, Round: 1})).Notice, table.ErrTooLate)
		h.want("away after that", isAway(), false)
	})
}

func TestAfterARestartPhonesHaveTimeToBeHeard(t *testing.T) {
	inHall(t, func(h *hall) {
		h.deal(ann, bob, cat, 104)
		h.relay = New(nil)
		defer h.run()()
		isAbsent := func() bool { return h.relay.Published(table.ID{1}.Code()).View.Queue[0].Absent }
		pass(h.relay.Limits.Absent - time.Second)
		h.want("absent at first", isAbsent(), false)
		pass(h.relay.Limits.Poll)
		h.want("absent later", isAbsent(), true)
		<-h.poll(104, h.seen(), table.Intent{})
		h.want("absent once it polls", isAbsent(), false)
	})
}
