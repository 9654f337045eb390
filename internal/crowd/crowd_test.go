package crowd_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/archdemon/archdemon/internal/crowd"
	"github.com/archdemon/archdemon/internal/crowd/crowdtest"
	"github.com/archdemon/archdemon/web"
)

// playBehind runs one table against the real router, with something in between.
func playBehind(t *testing.T, between func(router http.Handler, w http.ResponseWriter, r *http.Request)) *crowd.Crowd {
	t.Parallel()
	router, err := web.New(web.Config{Secrets: []string{strings.Repeat("s", web.MinSecretLength)}})
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { between(router, w, r) }))
	t.Cleanup(server.Close)
	return crowdtest.Start(t, crowd.Config{Addr: server.Listener.Addr().String(), Tables: 1, Think: 20 * time.Millisecond})
}

func playWithForms(t *testing.T, change func(form string) string) *crowd.Crowd {
	return playBehind(t, func(router http.Handler, w http.ResponseWriter, r *http.Request) {
		sent, _ := io.ReadAll(r.Body)
		form := change(string(sent))
		r.Body, r.ContentLength = io.NopCloser(strings.NewReader(form)), int64(len(form))
		router.ServeHTTP(w, r)
	})
}

func TestASoundServerLosesNothing(t *testing.T) {
	players := playWithForms(t, func(form string) string { return form })
	crowdtest.Await(t, players, func(r crowd.Report) bool { return r.Games >= 3 })
	r := players.Finish(time.Minute)
	if r.Lost != 0 || r.Stalled != 0 || len(r.Faults) != 0 || r.Presses < 8*r.Games || len(r.Reveals) < r.Games {
		t.Errorf("got %+v", r)
	}
}

func TestAPressThatIsChangedIsLost(t *testing.T) {
	var changed atomic.Bool
	players := playWithForms(t, func(form string) string {
		if strings.Contains(form, "intent=leave") {
			changed.Store(true)
		}
		return strings.Replace(form, "intent=leave", "intent=stay", 1)
	})
	crowdtest.Await(t, players, func(crowd.Report) bool { return changed.Load() })
	if r := players.Finish(time.Minute); r.Lost == 0 || r.Stalled != 0 {
		t.Errorf("got %+v", r)
	}
}

func TestPressesThatNeverArriveAreLost(t *testing.T) {
	players := playWithForms(t, func(form string) string {
		if strings.Contains(form, "&round=") {
			form, _, _ = strings.Cut(form, "&")
		}
		return form
	})
	crowdtest.Await(t, players, func(r crowd.Report) bool { return r.Presses == 8 })
	if r := players.Finish(100 * time.Millisecond); r.Lost != 8 || r.Stalled != 1 || r.Games != 0 {
		t.Errorf("got %+v", r)
	}
}

// lateWriter holds back a reply that the router has finished.
type lateWriter struct{ http.ResponseWriter }

const lateness = 100 * time.Millisecond

func (w lateWriter) Write(p []byte) (int, error) {
	time.Sleep(lateness)
	return w.ResponseWriter.Write(p)
}

func TestARevealIsAsSlowAsItsSlowestPhone(t *testing.T) {
	var slowPhone atomic.Pointer[string]
	players := playBehind(t, func(router http.Handler, w http.ResponseWriter, r *http.Request) {
		if cookie := r.Header.Get("Cookie"); strings.HasPrefix(cookie, "player=") {
			if slowPhone.CompareAndSwap(nil, &cookie); *slowPhone.Load() == cookie {
				w = lateWriter{w}
			}
		}
		router.ServeHTTP(w, r)
	})
	crowdtest.Await(t, players, func(r crowd.Report) bool { return len(r.Reveals) >= 3 })
	if quickest := players.Report().Reveals[0]; quickest < lateness {
		t.Errorf("a reveal took %v, although one phone hears everything %v late", quickest, lateness)
	}
}
