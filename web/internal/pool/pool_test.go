package pool

import (
	"errors"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestAFloodInOneLaneDelaysAnotherByOneRequest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New(Limits{Workers: 1, Queue: 4, Wait: time.Hour})
		var order strings.Builder
		var requests sync.WaitGroup
		for _, lane := range strings.Split("SSSSSqqqq", "") {
			requests.Go(func() {
				ticket := &Ticket{Pool: p, Lane: lane}
				defer ticket.Close()
				if err := ticket.Work(t.Context()); err != nil {
					t.Error(err)
					return
				}
				order.WriteString(lane)
				time.Sleep(map[string]time.Duration{"S": time.Second, "q": time.Millisecond}[lane])
			})
			synctest.Wait()
		}
		if err := (&Ticket{Pool: p, Lane: "S"}).Work(t.Context()); !errors.Is(err, ErrQueueFull) {
			t.Errorf("a fifth in the queue got %v", err)
		}
		if requests.Wait(); order.String() != "SqqqqSSSS" || p.Busy() != 0 {
			t.Errorf("served %s, and %d workers are taken", &order, p.Busy())
		}
	})
}

func TestWaitingForRoomAndForAWorkerShareOneLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New(Limits{Queue: 1, Wait: time.Second, Stall: 600 * time.Millisecond})
		cuts := 0
		for range fewestPlaces {
			_, _ = p.uploads.enter(t.Context(), 1, func() { cuts++ }, 0)
		}
		ticket, start := &Ticket{Pool: p}, time.Now()
		if body, err := ticket.Upload(t.Context(), strings.NewReader("list"), 4, func() {}); string(body) != "list" || err != nil || cuts != 1 {
			t.Errorf("got %q and %v, after %d cuts", body, err, cuts)
		}
		if err := ticket.Work(t.Context()); !errors.Is(err, ErrWaited) || time.Since(start) != time.Second {
			t.Errorf("got %v after %v", err, time.Since(start))
		}
	})
}

func TestOnlyTheFirstTwoClientsThatTrickleKeepTheirPlaces(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := New(Limits{Workers: 4, Wait: 3 * time.Second, Stall: time.Second})
		var readers sync.WaitGroup
		var cut []int
		for i := range fewestPlaces + 1 {
			ticket := &Ticket{Pool: p}
			_ = ticket.Work(t.Context())
			if err := ticket.Reserve(t.Context(), 1<<20, func() { cut = append(cut, i) }); err != nil {
				t.Fatal(err)
			}
			readers.Go(func() { _ = ticket.Send(slowWriter{}, make([]byte, 1<<20)) })
		}
		if readers.Wait(); len(cut) != 1 || cut[0] != 2 {
			t.Errorf("cut off %v", cut)
		}
	})
}

type slowWriter struct{}

func (slowWriter) Write(p []byte) (int, error) {
	time.Sleep(900 * time.Millisecond)
	return len(p), nil
}
