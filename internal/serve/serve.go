// Package serve handles connections: their deadlines, their number, and a shutdown
// that answers every request it has accepted.
package serve

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"time"
)

// maxHeaderBytes leaves room for the cookies of other sites on the same host.
const maxHeaderBytes = 32 << 10

// Listen opens the address that players use.
func Listen(ctx context.Context, addr string) (*net.TCPListener, error) {
	// Every connection has a deadline, so TCP keep-alives would only add four system calls to each.
	listener, err := (&net.ListenConfig{KeepAlive: -1}).Listen(ctx, "tcp", addr)
	if err != nil {
		return nil, err
	}
	return listener.(*net.TCPListener), nil
}

// NewServer gives every stage of a request a deadline.
func NewServer(handler http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      60 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
}
