package serve

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"os"
	"sync/atomic"
	"time"

	"github.com/archdemon/archdemon/internal/heap"
)

const (
	// drainTime and emptyingTime together end before Docker's default of ten seconds, after which it kills.
	drainTime    = 9 * time.Second
	emptyingTime = 500 * time.Millisecond
	// lastCall is how long an open connection may still bring a request.
	lastCall = time.Second
	// quietTime without a new connection shows that the kernel holds no more.
	quietTime = 20 * time.Millisecond
)

// AndDrain serves until ctx ends, then answers every request that was accepted.
//
// Server.Shutdown alone would not: it drops each request that it has yet to
// read, whether on a new connection or one kept alive. So it comes last, after
// clients have had time to send one more request and hear "Connection: close".
func AndDrain(ctx context.Context, server *http.Server, listener *net.TCPListener, log *slog.Logger) error {
	var closing atomic.Bool
	handler := server.Handler
	server.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if closing.Load() {
			w.Header().Set("Connection", "close")
		}
		handler.ServeHTTP(w, r)
	})
	server.ConnState = noteState
	connections := capConnections(&emptyingListener{TCPListener: listener}, heap.Fit().Connections)

	context.AfterFunc(ctx, func() { _ = listener.SetDeadline(time.Now()) })
	if err := server.Serve(connections); ctx.Err() == nil {
		return err
	}
	closing.Store(true)
	log.Info("stopping")
	drain, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTime)
	defer cancel()

	for end := time.Now().Add(lastCall); connections.count() > 0 && time.Now().Before(end); {
		time.Sleep(quietTime)
	}
	// Shutdown would wait five seconds for one that a browser opened ahead of need.
	connections.closeQuiet(lastCall)
	if server.Shutdown(drain) != nil {
		log.Warn("closing connections that did not finish in time", "waited", drainTime)
		return server.Close()
	}
	return nil
}

// emptyingListener closes when its deadline passes. First it takes the
// connections that the kernel has queued for it, which closing would reset.
type emptyingListener struct {
	*net.TCPListener
	closed bool
	queued []net.Conn
}

func (l *emptyingListener) Accept() (net.Conn, error) {
	if !l.closed {
		connection, err := l.TCPListener.Accept()
		if !errors.Is(err, os.ErrDeadlineExceeded) {
			return connection, err
		}
		l.emptyAndClose()
	}
	if len(l.queued) == 0 {
		return nil, net.ErrClosed
	}
	connection := l.queued[0]
	l.queued = l.queued[1:]
	return connection, nil
}

// emptyAndClose serves nothing meanwhile, so that clients do not come straight back and keep the queue full.
func (l *emptyingListener) emptyAndClose() {
	// A second wait covers a deadline that passed while the process was not running.
	for end, waits := time.Now().Add(emptyingTime), 0; waits < 2 && time.Now().Before(end); {
		_ = l.SetDeadline(time.Now().Add(quietTime))
		if connection, err := l.TCPListener.Accept(); err != nil {
			waits++
		} else {
			l.queued, waits = append(l.queued, connection), 0
		}
	}
	l.closed = true
	_ = l.Close()
}
