package webtest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
)

// Fault is what a poor network does to one request.
type Fault int

// The faults.
const (
	Stall     Fault = iota // it never arrives, and nothing says so
	Offline                // it fails at once
	LostReply              // it is acted on, and no answer comes
	CutReply               // it is acted on, and only the headers come, with their cookies
	NoGateway              // a proxy answers in the server's place
)

// Network stands between a browser and a site. It counts and spoils what scripts send, and lets pages through.
type Network struct {
	URL string

	mutex  sync.Mutex
	faults []Fault
	down   bool
	count  int
}

// NewNetwork serves a site at an address of its own.
func NewNetwork(t *testing.T, s *Site) *Network {
	t.Helper()
	n := new(Network)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if fault, spoilt := n.next(r); spoilt {
			fault.spoil(w, r, s.Router)
		} else {
			s.Router.ServeHTTP(w, r)
		}
	}))
	// A browser sends a request again by itself if a connection that it has used before drops.
	server.Config.SetKeepAlivesEnabled(false)
	server.Start()
	t.Cleanup(server.Close)
	t.Cleanup(server.CloseClientConnections)
	n.URL = server.URL
	return n
}

// Spoil sets the faults of the next requests, and starts the count again.
func (n *Network) Spoil(faults ...Fault) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.faults, n.count = faults, 0
}

// SetDown makes every request from a script fail, or get through again.
func (n *Network) SetDown(down bool) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.down = down
}

// Count is the number of requests that scripts have sent since Spoil, apart from a table's polls.
func (n *Network) Count() int {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	return n.count
}

func (n *Network) next(r *http.Request) (fault Fault, spoilt bool) {
	isPoll := strings.HasSuffix(r.URL.Path, "/step") || strings.HasSuffix(r.URL.Path, "/poll")
	if r.Header.Get("X-Press") == "" && r.Header.Get("X-Fragment") == "" {
		return 0, false
	}
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if !isPoll {
		n.count++
	}
	if n.down || isPoll || len(n.faults) == 0 {
		return Offline, n.down
	}
	fault, n.faults = n.faults[0], n.faults[1:]
	return fault, true
}

func (f Fault) spoil(w http.ResponseWriter, r *http.Request, site http.Handler) {
	reply := httptest.NewRecorder()
	switch f {
	case NoGateway:
		http.Error(w, "Bad Gateway", http.StatusBadGateway)
		return
	case Stall:
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	case LostReply:
		site.ServeHTTP(reply, r)
	case CutReply:
		site.ServeHTTP(reply, r)
		w.Header()["Set-Cookie"] = reply.Header()["Set-Cookie"]
		w.Header().Set("Content-Length", "1")
		_ = http.NewResponseController(w).Flush()
	}
	panic(http.ErrAbortHandler)
}
