package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"

	"github.com/archdemon/archdemon/internal/serve"
)

// serveMetrics serves on a listener of its own, which a proxy need not expose.
// It goes on while the main server drains.
func serveMetrics(ctx context.Context, addr string, handler http.Handler, log *slog.Logger) (stop func(), err error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with -metrics-addr", err)
	}
	server := serve.NewServer(handler, log)
	go func() { _ = server.Serve(listener) }() // it ends only through Close
	log.Info("metrics here", "url", "http://"+listener.Addr().String()+"/metrics")
	return func() { _ = server.Close() }, nil
}
