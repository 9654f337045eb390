package web

import (
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/archdemon/archdemon/web/internal/pool"
)

const oddsOfTwoDice = "/api/v1/dice/odds?expr=2d6"

// withBusyPool returns a site whose one worker is taken, until the ticket is closed.
func withBusyPool(t *testing.T, limits pool.Limits) (*site, *pool.Ticket) {
	t.Helper()
	s := newSite(t, Config{})
	limits.Workers, limits.Uploads, limits.Replies = 1, 1<<20, 1<<20
	s.server.Pool = pool.New(limits)
	ticket := &pool.Ticket{Pool: s.server.Pool}
	if err := ticket.Work(t.Context()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(ticket.Close)
	return s, ticket
}

func eventually(t *testing.T, what string, isTrue func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !isTrue(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("it never came about that %s", what)
		}
	}
}

func TestAFullPoolRefusesToolsAndLetsGamesGoOn(t *testing.T) {
	s, ticket := withBusyPool(t, pool.Limits{Queue: 1, Wait: time.Minute})
	queued := make(chan int)
	go func() { queued <- s.visit(t).get(oddsOfTwoDice).status }()
	eventually(t, "a request waits", func() bool { return s.server.Pool.Waiting() == 1 })

	v := s.visit(t)
	for _, refused := range []reply{v.get(oddsOfTwoDice), v.get("/dice?expr=d6"), v.post("/api/v1/lists/parse", "a")} {
		contains(t, "message", refused.wantStatus(http.StatusServiceUnavailable).body, "1 requests are waiting")
		equal(t, "Retry-After", refused.header.Get("Retry-After"), "5")
	}
	v.press(v.post("/game/new", ""), "#stay").wantRound("2")

	ticket.Close()
	equal(t, "the request that waited", <-queued, http.StatusOK)
	v.get("/api/v1/dice/odds?expr=2d").wantStatus(http.StatusBadRequest)
	equal(t, "workers still taken", s.server.Pool.Busy(), 0)
}

func TestNoRequestWaitsForEver(t *testing.T) {
	s, _ := withBusyPool(t, pool.Limits{Queue: 1, Wait: time.Millisecond})
	contains(t, "message", s.visit(t).get(oddsOfTwoDice).wantStatus(http.StatusServiceUnavailable).body, "for its turn")
}

func TestSlowReadersStopOnlyOtherLargeReplies(t *testing.T) {
	s, ticket := withBusyPool(t, pool.Limits{Queue: 1, Wait: time.Minute})
	equal(t, "the first large reply", ticket.Reply(1<<20), nil)
	ticket.Rest()
	const large = "/api/v1/dice/odds?expr=d10000"
	contains(t, "message", s.visit(t).get(large).wantStatus(http.StatusServiceUnavailable).body, "1 MiB of large")
	s.visit(t).get(oddsOfTwoDice).wantStatus(http.StatusOK)
	ticket.Close()
	s.visit(t).get(large).wantStatus(http.StatusOK)
}

func TestABodyDoesNotTakeAGetPastThePool(t *testing.T) {
	s, _ := withBusyPool(t, pool.Limits{})
	s.visit(t).send(http.MethodGet, oddsOfTwoDice, strings.NewReader("x")).wantStatus(http.StatusRequestEntityTooLarge)
}

func TestASlowUploadHoldsNoWorker(t *testing.T) {
	s, ticket := withBusyPool(t, pool.Limits{Queue: 1, Wait: time.Minute})
	ticket.Close()
	slow, err := new(net.Dialer).DialContext(t.Context(), "tcp", s.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = slow.Close() })
	_, _ = fmt.Fprintf(slow, "POST /api/v1/lists/parse HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n%s", 1<<20, make([]byte, 1<<20-1))
	eventually(t, "the upload has all but arrived", func() bool { return s.server.Pool.Uploading() > 900<<10 })

	v, large := s.visit(t), strings.Repeat("Fog\n", 60_000)
	v.get(oddsOfTwoDice).wantStatus(http.StatusOK)
	v.post("/api/v1/lists/parse", "Fog").wantStatus(http.StatusOK)
	v.post("/api/v1/lists/parse", large).wantStatus(http.StatusServiceUnavailable)
	_ = slow.Close()
	eventually(t, "the room comes back", func() bool { return v.post("/api/v1/lists/parse", large).status == http.StatusOK })
}
