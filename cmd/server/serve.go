package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/archdemon/archdemon/internal/heap"
	"github.com/archdemon/archdemon/internal/lan"
	"github.com/archdemon/archdemon/web"
)

// maxHeaderBytes leaves room for the cookies of other sites on the same host.
const maxHeaderBytes = 32 << 10

// serve runs until ctx ends, then finishes the requests in flight.
func serve(ctx context.Context, s settings, out io.Writer) error {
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
	// Every connection has a deadline, so TCP keep-alives would only add four system calls to each.
	listener, err := (&net.ListenConfig{KeepAlive: -1}).Listen(ctx, "tcp", s.addr)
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
	return serveAndDrain(ctx, newHTTPServer(handler, log), listener.(*net.TCPListener), log)
}

func newHTTPServer(handler http.Handler, log *slog.Logger) *http.Server {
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
