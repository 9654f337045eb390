package solo_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/archdemon/archdemon/internal/heap"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// roundFixture is a typical move: staying after card 3, against three rivals. In a match, it is in hand 4.
type roundFixture struct {
	router, bare http.Handler
	request      []byte
	fragmentSize int
}

func newRoundFixture(b *testing.B, options string) roundFixture {
	b.Helper()
	b.Cleanup(heap.Pad()) // as the server does; the bare handler gains from it too
	s := NewSite(b, Config{})
	v := s.Visit(b)
	page := v.StayUntil(v.Post("/game/new", options), 3)
	form := "round=3&choice=stay&game=" + ZeroCommitment[:12]
	if has(page, "#hand") {
		for hand := 1; hand < 4; hand++ {
			page = v.Press(v.Press(page, "#leave"), "#next")
		}
		page, form = v.StayUntil(page, 3), form+"&hand=4"
	}
	request := fmt.Appendf(nil, "POST /game/move HTTP/1.1\r\nHost: booth.test\r\nOrigin: http://booth.test\r\n"+
		"Accept-Language: en-GB,en;q=0.9\r\nAccept-Encoding: gzip, deflate\r\nX-Fragment: true\r\nCookie: game=%s\r\n"+
		"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n%s", v.GameCookie(), len(form), form)

	answer := v.Press(page, "#stay", "X-Fragment", "true").WantRound("4")
	body := []byte(answer.Body)
	answer.Header.Del("Date")
	bare := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		maps.Copy(w.Header(), answer.Header)
		_, _ = w.Write(body)
	})
	return roundFixture{router: s.Config.Handler, bare: bare, request: request, fragmentSize: len(body)}
}

// BenchmarkRound is one move through the router, with no network.
func BenchmarkRound(b *testing.B) {
	b.Run("hand", func(b *testing.B) { newRoundFixture(b, "").repeat(b) })
	b.Run("match", func(b *testing.B) { newRoundFixture(b, "hands=5").repeat(b) })
}

func (fixture roundFixture) repeat(b *testing.B) {
	b.Helper()
	play := fixture.player(b)
	b.ReportAllocs()
	for b.Loop() {
		play()
	}
	b.ReportMetric(float64(fixture.fragmentSize), "fragment-B")
}

// BenchmarkRoundWithCoach plays the same move with and without the coach, in turns,
// once the game is solved. "of-plain" is the ratio of their times.
func BenchmarkRoundWithCoach(b *testing.B) {
	const turn = 20
	timed := func(play func()) time.Duration {
		start := time.Now()
		for range turn {
			play()
		}
		return time.Since(start)
	}
	for _, style := range []string{"classic", "sharp"} {
		b.Run(style, func(b *testing.B) {
			plain := newRoundFixture(b, "style="+style).player(b)
			coached := newRoundFixture(b, "coach=true&style="+style).player(b)
			var plainTime, coachedTime time.Duration
			for b.Loop() {
				plainTime += timed(plain)
				coachedTime += timed(coached)
			}
			b.ReportMetric(float64(coachedTime.Nanoseconds())/float64(b.N*turn), "ns/op")
			b.ReportMetric(coachedTime.Seconds()/plainTime.Seconds(), "of-plain")
		})
	}
}

// player returns a function that sends the fixture's move through the router.
func (fixture roundFixture) player(b *testing.B) func() {
	b.Helper()
	request, err := http.ReadRequest(bufio.NewReader(bytes.NewReader(fixture.request)))
	if err != nil {
		b.Fatal(err)
	}
	form, _ := io.ReadAll(request.Body)
	body, w := bytes.NewReader(form), &DiscardWriter{Headers: http.Header{}}
	return func() {
		body.Reset(form)
		request.Body = io.NopCloser(body)
		clear(w.Headers)
		fixture.router.ServeHTTP(w, request)
		if w.Size != fixture.fragmentSize {
			b.Fatalf("the fragment has %d bytes, want %d", w.Size, fixture.fragmentSize)
		}
	}
}

// BenchmarkRoundAgainstBare sends the same move over loopback to the router and
// to a bare handler that returns the same bytes. They take turns, so that both
// meet the same noise, and "of-bare" is the ratio of their request rates.
func BenchmarkRoundAgainstBare(b *testing.B) {
	b.Run("hand", func(b *testing.B) { againstBare(b, newRoundFixture(b, "")) })
	b.Run("match", func(b *testing.B) { againstBare(b, newRoundFixture(b, "hands=5")) })
}

func againstBare(b *testing.B, fixture roundFixture) {
	b.Helper()
	router, bare := newLoad(b, fixture, fixture.router), newLoad(b, fixture, fixture.bare)
	var routerTime, bareTime time.Duration
	for b.Loop() {
		routerTime += router.run(b)
		bareTime += bare.run(b)
	}
	requests := float64(b.N * loadConnections * loadRequests)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(requests/routerTime.Seconds(), "round-req/s")
	b.ReportMetric(requests/bareTime.Seconds(), "bare-req/s")
	b.ReportMetric(bareTime.Seconds()/routerTime.Seconds(), "of-bare")
}

const loadConnections, loadRequests = 32, 200

// load is a client that does next to nothing, since any cost of its own would
// flatter the ratio. Every response has the same length, so it parses none.
type load struct {
	connections []net.Conn
	request     []byte
	size        int
}

func newLoad(b *testing.B, fixture roundFixture, handler http.Handler) load {
	b.Helper()
	server := httptest.NewServer(handler)
	b.Cleanup(server.Close)
	l := load{request: fixture.request}
	for range loadConnections {
		connection, err := new(net.Dialer).DialContext(b.Context(), "tcp", server.Listener.Addr().String())
		if err != nil {
			b.Fatal(err)
		}
		b.Cleanup(func() { _ = connection.Close() })
		l.connections = append(l.connections, connection)
	}
	var raw strings.Builder
	_, _ = l.connections[0].Write(l.request)
	response, err := http.ReadResponse(bufio.NewReader(io.TeeReader(l.connections[0], &raw)), nil)
	if err != nil {
		b.Fatal(err)
	}
	size, _ := io.Copy(io.Discard, response.Body)
	_ = response.Body.Close()
	Equal(b, "fragment size", int(size), fixture.fragmentSize)
	l.size = raw.Len()
	return l
}

func (l load) run(b *testing.B) time.Duration {
	start, done := time.Now(), make(chan error)
	for _, connection := range l.connections {
		go func() { done <- l.exchange(connection) }()
	}
	for range l.connections {
		if err := <-done; err != nil {
			b.Error(err)
		}
	}
	return time.Since(start)
}

func (l load) exchange(connection net.Conn) error {
	if err := connection.SetDeadline(time.Now().Add(time.Minute)); err != nil {
		return err
	}
	response := make([]byte, l.size)
	for range loadRequests {
		if _, err := connection.Write(l.request); err != nil {
			return err
		}
		if _, err := io.ReadFull(connection, response); err != nil || !bytes.HasPrefix(response, []byte("HTTP/1.1 200")) {
			return fmt.Errorf("got %.40q: %w", response, err)
		}
	}
	return nil
}
