package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strconv"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/archdemon/archdemon/internal/heap"
	"github.com/archdemon/archdemon/internal/lan"
	"github.com/archdemon/archdemon/internal/serve"
	"github.com/archdemon/archdemon/web"
)

// runServer serves until ctx ends, then finishes the requests in flight.
func runServer(ctx context.Context, s settings, out io.Writer) error {
	defer heap.Pad()()
	log := newLogger(s.logFormat, out)
	// A container's cap also counts the binary and the sockets. It fails where there is no cap to read.
	_, _ = memlimit.Set(memlimit.WithRatio(0.8))
	secrets, err := loadSecrets(s, log)
	if err != nil {
		return err
	}
	folder, err := openData(s.data)
	if err != nil {
		return err
	}
	config := web.Config{Secrets: secrets, BaseURL: s.baseURL, Logger: log, Data: folder, Stopping: ctx.Done()}
	if s.metricsAddr != "" {
		config.Metrics = http.NewServeMux()
	}
	handler, err := web.New(config)
	if err != nil {
		return err
	}
	listener, err := serve.Listen(ctx, s.addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with -addr", err)
	}
	announce(log, listener.Addr(), s.baseURL)
	if config.Metrics != nil {
		stop, err := serveMetrics(ctx, s.metricsAddr, config.Metrics, log)
		if err != nil {
			_ = listener.Close()
			return err
		}
		defer stop()
	}
	return serve.AndDrain(ctx, serve.NewServer(handler, log), listener, log)
}

func newLogger(format string, out io.Writer) *slog.Logger {
	if format == "json" {
		return slog.New(slog.NewJSONHandler(out, nil))
	}
	return slog.New(slog.NewTextHandler(out, nil))
}

// announce logs each address that a player can open.
func announce(log *slog.Logger, addr net.Addr, baseURL string) {
	bound, _ := addr.(*net.TCPAddr)
	link := func(host string) string { return "http://" + net.JoinHostPort(host, strconv.Itoa(bound.Port)) }
	if !bound.IP.IsUnspecified() {
		log.Info("play here", "url", link(bound.IP.String()))
	} else {
		log.Info("play here", "url", link("localhost"))
		// Without a list of interfaces, the local address is still enough to start.
		interfaces, _ := net.InterfaceAddrs()
		for _, host := range lan.Hosts(interfaces) {
			log.Info("play on this network", "url", link(host))
		}
	}
	if baseURL != "" {
		log.Info("public address", "url", baseURL)
	}
}
