package web_test

import (
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/archdemon/archdemon/web/internal/pool"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

const oddsOfTwoDice = "/api/v1/dice/odds?expr=2d6"

func TestAFullPoolRefusesToolsAndLetsGamesGoOn(t *testing.T) {
	s, ticket := WithBusyPool(t, pool.Limits{Queue: 1, Wait: time.Minute})
	queued := make(chan int)
	go func() { queued <- s.Visit(t).Get(oddsOfTwoDice).Status }()
	Eventually(t, "a request waits", func() bool { return s.Router.Pool.Waiting() == 1 })

	v := s.Visit(t)
	for _, refused := range []Reply{v.Get(oddsOfTwoDice), v.Get("/dice?expr=d6"), v.Post("/api/v1/lists/parse", "a")} {
		Contains(t, "message", refused.WantStatus(http.StatusServiceUnavailable).Body, "1 requests are waiting")
		Equal(t, "Retry-After", refused.Header.Get("Retry-After"), "5")
	}
	v.Press(v.Post("/game/new", ""), "#stay").WantRound("2")

	ticket.Close()
	Equal(t, "the request that waited", <-queued, http.StatusOK)
	v.Get("/api/v1/dice/odds?expr=2d").WantStatus(http.StatusBadRequest)
	Equal(t, "workers still taken", s.Router.Pool.Busy(), 0)
}

func TestNoRequestWaitsForEver(t *testing.T) {
	s, _ := WithBusyPool(t, pool.Limits{Queue: 1, Wait: time.Millisecond})
	Contains(t, "message", s.Visit(t).Get(oddsOfTwoDice).WantStatus(http.StatusServiceUnavailable).Body, "for its turn")
}

func TestSlowReadersStopOnlyOtherLargeReplies(t *testing.T) {
	s, ticket := WithBusyPool(t, pool.Limits{Queue: 1, Wait: time.Minute})
	Equal(t, "the first large reply", ticket.Reply(1<<20), nil)
	ticket.Rest()
	const large = "/api/v1/dice/odds?expr=d10000"
	Contains(t, "message", s.Visit(t).Get(large).WantStatus(http.StatusServiceUnavailable).Body, "1 MiB of large")
	s.Visit(t).Get(oddsOfTwoDice).WantStatus(http.StatusOK)
	ticket.Close()
	s.Visit(t).Get(large).WantStatus(http.StatusOK)
}

func TestABodyDoesNotTakeAGetPastThePool(t *testing.T) {
	s, _ := WithBusyPool(t, pool.Limits{})
	s.Visit(t).Send(http.MethodGet, oddsOfTwoDice, strings.NewReader("x")).WantStatus(http.StatusRequestEntityTooLarge)
}

func TestASlowUploadHoldsNoWorker(t *testing.T) {
	s, ticket := WithBusyPool(t, pool.Limits{Queue: 1, Wait: time.Minute})
	ticket.Close()
	slow, err := new(net.Dialer).DialContext(t.Context(), "tcp", s.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = slow.Close() })
	_, _ = fmt.Fprintf(slow, "POST /api/v1/lists/parse HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n%s", 1<<20, make([]byte, 1<<20-1))
	Eventually(t, "the upload has all but arrived", func() bool { return s.Router.Pool.Uploading() > 900<<10 })

	v, large := s.Visit(t), strings.Repeat("Fog\n", 60_000)
	v.Get(oddsOfTwoDice).WantStatus(http.StatusOK)
	v.Post("/api/v1/lists/parse", "Fog").WantStatus(http.StatusOK)
	v.Post("/api/v1/lists/parse", large).WantStatus(http.StatusServiceUnavailable)
	_ = slow.Close()
	Eventually(t, "the room comes back", func() bool { return v.Post("/api/v1/lists/parse", large).Status == http.StatusOK })
}

func TestABusyServerOffersToSendAFormAgain(t *testing.T) {
	s, ticket := WithBusyPool(t, pool.Limits{})
	v := s.Visit(t)
	refused := v.PasteLists("/names", map[string]string{"given": "# One\n<Ada>"}).WantStatus(http.StatusServiceUnavailable)
	ticket.Close()
	v.Press(refused, "#resend").WantText("#own .batch b", "<Ada>")
}
