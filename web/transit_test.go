package web_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/archdemon/archdemon/web/internal/pool"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

const parseLists = "/api/v1/lists/parse"

// withSmallRooms has room for 1 MiB each way.
func withSmallRooms(t *testing.T, wait, stall time.Duration) *Site {
	t.Helper()
	s, ticket := WithBusyPool(t, pool.Limits{Queue: 128, Wait: wait, Stall: stall})
	ticket.Close()
	return s
}

// stall sends the start of a list of some length, and then neither sends nor reads.
func stall(t *testing.T, s *Site, length int, start string) {
	t.Helper()
	connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", s.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = connection.Close() })
	_, _ = fmt.Fprintf(connection, "POST %s?tables=true HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n%s", parseLists, length, start)
}

func TestSlowClientsKeepNobodyOut(t *testing.T) {
	large, escaped := strings.Repeat("Fog\n", 20_000)+strings.Repeat("m", 100_000), strings.Repeat("<", 1<<20)
	for name, c := range map[string]struct {
		start string
		held  func(*pool.Pool) int
		each  int
	}{
		"uploads": {escaped[:1000], (*pool.Pool).Uploading, 1 << 20},
		"readers": {escaped, (*pool.Pool).Replying, 12 << 20},
	} {
		crowd := func(t *testing.T, s *Site, clients int) {
			for i := range clients {
				stall(t, s, len(escaped), c.start)
				Eventually(t, "the client holds its room", func() bool { return c.held(s.Router.Pool) >= (i+1)*c.each })
			}
		}
		t.Run("two "+name+" cannot fill the room", func(t *testing.T) {
			s := withSmallRooms(t, time.Minute, time.Hour)
			crowd(t, s, 2)
			s.Visit(t).Post(parseLists, large, "Accept-Encoding", "identity").WantStatus(http.StatusOK)
		})
		t.Run("more "+name+" lose their places", func(t *testing.T) {
			s := withSmallRooms(t, time.Minute, 50*time.Millisecond)
			crowd(t, s, 3)
			Equal(t, "workers that they hold", s.Visit(t).Get(oddsOfTwoDice).Status, http.StatusOK)
			s.Visit(t).Post(parseLists, large, "Accept-Encoding", "identity").WantStatus(http.StatusOK)
			if held := c.held(s.Router.Pool); held >= 3*c.each {
				t.Errorf("%d bytes are still held", held)
			}
		})
	}
}

func TestAFullRoomRefusesOnlyLargeUploads(t *testing.T) {
	s := withSmallRooms(t, time.Millisecond, time.Hour)
	for range 3 {
		stall(t, s, 1<<20, "")
	}
	Eventually(t, "the room is full", func() bool { return s.Router.Pool.Uploading() == 3<<20 })
	v := s.Visit(t)
	v.Post(parseLists, "Fog").WantStatus(http.StatusOK)
	Contains(t, "message", v.Post(parseLists, strings.Repeat("Fog\n", 20_000)).WantStatus(http.StatusServiceUnavailable).Body, "1 MiB of large")
}

func TestUploadsThatArriveTogetherAllFinish(t *testing.T) {
	s := withSmallRooms(t, time.Minute, time.Minute)
	var clients sync.WaitGroup
	for i := range 40 {
		clients.Go(func() {
			var body io.Reader = strings.NewReader("Fog" + strings.Repeat(" ", 300_000))
			if i%2 == 0 {
				body = io.MultiReader(body) // sent in chunks
			}
			Equal(t, "status", s.Visit(t).Send(http.MethodPost, parseLists, body).Status, http.StatusOK)
		})
	}
	clients.Wait()
	Equal(t, "room still taken", s.Router.Pool.Uploading(), 0)
}
