//go:build unix

package deploy_test

import (
	"net/http"
	"syscall"
	"testing"
	"time"

	"github.com/archdemon/archdemon/internal/launch/launchtest"
)

func TestGamesOutliveAFrozenReplica(t *testing.T) {
	b := newBrowser(t, startSite(t, launchtest.Need(t, "nginx"), launchtest.Build(t)))
	players, code, home, spare := b.seatTable()
	check(b.T, home.Signal(syscall.SIGSTOP))
	b.Cleanup(func() { _ = home.Signal(syscall.SIGCONT) })

	// A page gives up after this long, and so do the players' devices.
	b.client.Timeout = 8 * time.Second
	for range 2 { // one of them goes to the frozen replica first
		b.send(http.MethodPost, b.url+"/game/new", "timer=0", http.StatusSeeOther)
	}
	await(b.T, "the table to move", func() bool { return b.stepAt(spare, code) > 0 })
	b.finishGame(players)

	check(b.T, home.Signal(syscall.SIGCONT))
	await(b.T, "the table to move back", func() bool { return b.stepAt(home, code) > b.stepAt(spare, code) })
	if r := players.Finish(time.Minute); r.Lost != 0 || r.Stalled != 0 {
		b.Errorf("got %+v", r)
	}
}
