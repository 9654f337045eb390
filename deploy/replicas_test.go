package deploy_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/archdemon/archdemon/internal/crowd"
	"github.com/archdemon/archdemon/internal/crowd/crowdtest"
	"github.com/archdemon/archdemon/internal/launch"
	"github.com/archdemon/archdemon/internal/launch/launchtest"
)

func TestBehindNginx(t *testing.T) {
	nginx, binary := launchtest.Need(t, "nginx"), launchtest.Build(t)
	for name, test := range map[string]func(*browser){
		"a solo game alternates between the replicas": soloGameAlternates,
		"a booth game outlives its replica":           boothGameOutlivesItsReplica,
		"replicas restart one after the other":        replicasRestartInTurn,
		"a match plays at the fullest table":          aMatchPlaysAtTheFullestTable,
		"a challenge is served":                       aChallengeIsServed,
		"a renewed certificate is used":               aRenewedCertificateIsUsed,
		"only the sub-path is served":                 onlyTheSubPathIsServed,
		"large requests reach the server":             largeRequestsReachTheServer,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(newBrowser(t, startSite(t, nginx, binary)))
		})
	}
}

// browser keeps cookies as a real one does, by path and for HTTPS, and follows no redirect.
type browser struct {
	*testing.T
	*site
	client *http.Client
}

type reply struct {
	status int
	header http.Header
	body   string
}

func newBrowser(t *testing.T, s *site) *browser {
	jar, _ := cookiejar.New(nil)
	transport := &http.Transport{TLSClientConfig: s.trust.Clone(), ForceAttemptHTTP2: true}
	t.Cleanup(transport.CloseIdleConnections)
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &browser{t, s, &http.Client{Jar: jar, Transport: transport, CheckRedirect: stay, Timeout: time.Minute}}
}

func (b *browser) send(method, url, body string, want int, headers ...string) reply {
	b.Helper()
	request, err := http.NewRequestWithContext(b.Context(), method, url, strings.NewReader(body))
	check(b.T, err)
	request.Header.Set("Origin", "https://"+b.addr)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for header := range slices.Chunk(headers, 2) {
		request.Header.Set(header[0], header[1])
	}
	response, err := b.client.Do(request)
	check(b.T, err)
	defer func() { _ = response.Body.Close() }()
	content, err := io.ReadAll(response.Body)
	check(b.T, err)
	if response.StatusCode != want {
		b.Fatalf("%s %.100s: got %s, want %d: %.300s", method, url, response.Status, want, content)
	}
	return reply{response.StatusCode, response.Header, string(content)}
}

func (b *browser) get(url string, want int) reply {
	b.Helper()
	return b.send(http.MethodGet, url, "", want)
}

// movesAt asks a replica's own metrics how many moves it has answered.
func (b *browser) movesAt(replica *launch.Server) int {
	metrics := b.get("http://"+replica.MetricsAddr+"/metrics", http.StatusOK).body
	match := regexp.MustCompile(`requests_total\{route="/game/move",status="200"\} (\d+)`).FindStringSubmatch(metrics)
	if match == nil {
		return 0
	}
	count, _ := strconv.Atoi(match[1])
	return count
}

func soloGameAlternates(b *browser) {
	started := b.send(http.MethodPost, b.url+"/game/new", "timer=0", http.StatusSeeOther)
	if cookie := started.header.Get("Set-Cookie"); !strings.Contains(cookie, "Path=/archdemon/game") || !strings.Contains(cookie, "Secure") {
		b.Errorf("got the cookie %s", cookie)
	}
	// Staying always ends in the second archdemon, which can be the second card. So play until a game lasts longer.
	for moves, round := 0, 1; ; round++ {
		answer := b.send(http.MethodPost, b.url+"/game/move", "choice=stay&round="+strconv.Itoa(round), http.StatusOK, "X-Fragment", "true")
		if answer.header.Get("Set-Cookie") == "" {
			b.Fatalf("round %d did not count: %s", round, answer.body)
		}
		moves++
		// A request is counted just after its reply.
		await(b.T, "the metrics", func() bool { return b.movesAt(b.replicas[0])+b.movesAt(b.replicas[1]) == moves })
		if one := b.movesAt(b.replicas[0]); one != moves/2 && one != (moves+1)/2 {
			b.Fatalf("one replica took %d of %d moves", one, moves)
		}
		if !strings.Contains(answer.body, "Games won") {
			continue
		}
		if round >= 3 {
			return
		}
		// Two requests keep the replicas' turns at moving.
		b.send(http.MethodPost, b.url+"/game/new", "timer=0", http.StatusSeeOther)
		b.get(b.url+"/game", http.StatusOK)
		round = 0
	}
}

// stepAt asks one replica, not through nginx, for the last step that it has of a table. It is 0 for none.
func (b *browser) stepAt(replica *launch.Server, code string) uint64 {
	var view struct{ Step uint64 }
	answer := b.send(http.MethodGet, "http://"+replica.Addr+"/table/"+code+"/join", "", http.StatusOK, "Accept", "application/json")
	check(b.T, json.Unmarshal([]byte(answer.body), &view))
	return view.Step
}

// seatTable starts a table's game, and finds the replica that it is on.
func (b *browser) seatTable() (players *crowd.Crowd, code string, home, spare *launch.Server) {
	players = crowdtest.Start(b.T, crowd.Config{Addr: b.addr, Base: "/archdemon", TLS: b.trust, Tables: 1, Think: 200 * time.Millisecond})
	code = crowdtest.Await(b.T, players, func(r crowd.Report) bool { return r.Presses > 0 }).Codes[0]
	home, spare = b.replicas[0], b.replicas[1]
	if b.stepAt(home, code) == 0 {
		home, spare = spare, home
	}
	if b.stepAt(home, code) == 0 || b.stepAt(spare, code) != 0 {
		b.Fatal("the table is not on exactly one replica")
	}
	return players, code, home, spare
}

func (b *browser) finishGame(players *crowd.Crowd) {
	before := players.Report().Games
	crowdtest.Await(b.T, players, func(r crowd.Report) bool { return r.Games > before })
}

func boothGameOutlivesItsReplica(b *browser) {
	players, code, home, spare := b.seatTable()
	home.Kill()
	await(b.T, "the table to move", func() bool { return b.stepAt(spare, code) > 0 })
	b.finishGame(players)

	home, err := home.Again(b.Context())
	check(b.T, err)
	b.Cleanup(home.Kill)
	await(b.T, "the table to move back", func() bool { return b.stepAt(home, code) > b.stepAt(spare, code) })
	b.finishGame(players)

	// nginx sends each request on by itself, so no device should have seen a fault.
	if r := players.Finish(time.Minute); r.Lost != 0 || r.Stalled != 0 || len(r.Faults) != 0 {
		b.Errorf("got %+v", r)
	}
}

func replicasRestartInTurn(b *browser) {
	for _, replica := range b.replicas {
		replica.Kill()
		for range 2 { // one of them meets the gap
			b.get(b.url+"/healthz", http.StatusOK)
		}
		again, err := replica.Again(b.Context())
		check(b.T, err)
		b.Cleanup(again.Kill)
	}
	b.send(http.MethodPost, b.url+"/api/v1/game/new", `{"rivals": 8}`, http.StatusBadRequest) // so the body came too
}

func onlyTheSubPathIsServed(b *browser) {
	root := "https://" + b.addr
	wantRedirect := func(from string, status int, want string) {
		if to := b.get(from, status).header.Get("Location"); to != want {
			b.Errorf("%s leads to %s, want %s", from, to, want)
		}
	}
	wantRedirect(root+"/", http.StatusFound, "/archdemon/")
	wantRedirect(root+"/archdemon", http.StatusMovedPermanently, "/archdemon/")
	wantRedirect("http://"+b.plainAddr+"/archdemon/dice?expr=2d6", http.StatusPermanentRedirect, "https://127.0.0.1/archdemon/dice?expr=2d6")
	for _, hidden := range []string{root + "/metrics", b.url + "/metrics", root + "/game"} {
		b.get(hidden, http.StatusNotFound)
	}
	if got := b.get(b.url+"/", http.StatusOK).header.Values("Strict-Transport-Security"); len(got) != 1 {
		b.Errorf("HSTS is %q", got)
	}
	links := regexp.MustCompile(`(?:href|src)="(/[^"#]*)`).FindAllStringSubmatch(b.get(b.url+"/", http.StatusOK).body, -1)
	if len(links) == 0 {
		b.Error("the home page has no links")
	}
	for _, link := range links {
		if !strings.HasPrefix(link[1], "/archdemon") {
			b.Errorf("%s leaves the sub-path", link[1])
		} else if strings.Contains(link[1], "/static/") {
			b.get(root+link[1], http.StatusOK)
		}
	}
}

func largeRequestsReachTheServer(b *browser) {
	const mebibyte = 1 << 20
	b.send(http.MethodPost, b.url+"/api/v1/lists/parse", strings.Repeat("a long corridor\n", mebibyte/16), http.StatusOK)
	// nginx's own refusals are HTML.
	for _, refusal := range []reply{
		b.send(http.MethodPost, b.url+"/api/v1/lists/parse", strings.Repeat("a", mebibyte+1), http.StatusRequestEntityTooLarge),
		b.get(b.url+"/api/v1/dice/roll?expr="+strings.Repeat("1", 20_000), http.StatusBadRequest),
	} {
		if kind := refusal.header.Get("Content-Type"); kind != "application/problem+json" {
			b.Errorf("%d came as %s", refusal.status, kind)
		}
	}
}
