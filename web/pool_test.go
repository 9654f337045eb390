package web_test

import (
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
	refused := v.Get(oddsOfTwoDice).WantStatus(http.StatusServiceUnavailable)
	Contains(t, "message", refused.Body, "1 requests are waiting")
	Equal(t, "Retry-After", refused.Header.Get("Retry-After"), "5")
	go func() { queued <- s.Visit(t).Get("/api/v1/names").Status }()
	Eventually(t, "another route has a queue of its own", func() bool { return s.Router.Pool.Waiting() == 2 })
	v.Press(v.Post("/game/new", ""), "#stay").WantRound("2")

	ticket.Close()
	for range 2 {
		Equal(t, "a request that waited", <-queued, http.StatusOK)
	}
	v.Get("/api/v1/dice/odds?expr=2d").WantStatus(http.StatusBadRequest)
	Equal(t, "workers still taken", s.Router.Pool.Busy(), 0)
}

func TestNoRequestWaitsForEver(t *testing.T) {
	s, _ := WithBusyPool(t, pool.Limits{Queue: 1, Wait: time.Millisecond})
	Contains(t, "message", s.Visit(t).Get(oddsOfTwoDice).WantStatus(http.StatusServiceUnavailable).Body, "for its turn")
}

func TestABodyDoesNotTakeAGetPastThePool(t *testing.T) {
	s, _ := WithBusyPool(t, pool.Limits{})
	s.Visit(t).Send(http.MethodGet, oddsOfTwoDice, strings.NewReader("x")).WantStatus(http.StatusRequestEntityTooLarge)
}

func TestABusyServerOffersToSendAFormAgain(t *testing.T) {
	s, ticket := WithBusyPool(t, pool.Limits{})
	v := s.Visit(t)
	refused := v.PasteLists("/names", map[string]string{"given": "# One\n<Ada>"}).WantStatus(http.StatusServiceUnavailable)
	ticket.Close()
	v.Press(refused, "#resend").WantText("#own .batch b", "<Ada>")
}

func TestOnlyAFormThatCannotBeSentAgainIsToldToGoBack(t *testing.T) {
	s, _ := WithBusyPool(t, pool.Limits{})
	v := s.Visit(t)
	small, large := map[string]string{"given": "Ada"}, map[string]string{"given": strings.Repeat("Ada\n", 70_000)}
	for what, refused := range map[string]Reply{
		"a large form": v.PasteLists("/names", large),
		"a small form": v.PasteLists("/names", small),
		"a script":     v.PasteLists("/names", large, "X-Fragment", "true"),
		"a link":       v.Get("/names?seed=a&count=1000"),
	} {
		detail := refused.WantStatus(http.StatusServiceUnavailable).Text(".detail")
		Equal(t, what+" is told to go back", strings.Contains(strings.ToLower(detail), "back"), what == "a large form")
	}
}
