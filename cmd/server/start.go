package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"syscall"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/archdemon/archdemon/internal/heap"
	"github.com/archdemon/archdemon/internal/serve"
	"github.com/archdemon/archdemon/web"
)

// runServer serves until ctx ends, then finishes the requests in flight.
func (d desktop) runServer(ctx context.Context, s settings, out io.Writer) error {
	defer heap.Pad()()
	log := newLogger(s.logFormat, out)
	// A container's cap also counts the binary and the sockets. It fails where there is no cap to read.
	_, _ = memlimit.Set(memlimit.WithRatio(0.8))
	secrets, err := loadSecrets(s, log)
	if err != nil {
		return err
	}
	named := s.data
	s.data = d.findData(named)
	folder, err := openData(s.data)
	if err != nil {
		return err
	}
	config := web.Config{Secrets: secrets, BaseURL: s.baseURL, Logger: log, Data: folder, Stopping: ctx.Done()}
	if s.metricsAddr != "" {
		config.Metrics = http.NewServeMux()
	}
	handler, err := web.New(config)
	if err != nil && s.data != named {
		return fmt.Errorf("cannot start with the data folder %s:\n%w", s.data, err)
	} else if err != nil {
		return err
	}
	listener, err := serve.Listen(ctx, s.addr)
	if err != nil {
		return explainListen(s.addr, err)
	}
	d.announce(s, addressesOf(listener.Addr(), s.baseURL), s.data != named, log, out)
	if config.Metrics != nil {
		stop, err := serveMetrics(ctx, s.metricsAddr, config.Metrics, log)
		if err != nil {
			_ = listener.Close()
			return err
		}
		defer stop()
	}
	go heap.Trim()
	return serve.AndDrain(ctx, serve.NewServer(handler, log), listener, log)
}

func newLogger(format string, out io.Writer) *slog.Logger {
	if format == "json" {
		return slog.New(slog.NewJSONHandler(out, nil))
	}
	return slog.New(slog.NewTextHandler(out, nil))
}

// announce says what to open, and for a booth opens it.
func (d desktop) announce(s settings, at addresses, isFolderFound bool, log *slog.Logger, out io.Writer) {
	isForPerson := d.isTerminal && s.logFormat == "text"
	if isForPerson {
		at.greet(out, s.data)
	} else if at.log(log); isFolderFound {
		log.Info("using the data folder beside the program", "path", s.data)
	}
	if !s.opensBooth {
		return
	}
	go func() {
		link := at.page("/table")
		if err := d.openBrowser(link); err != nil && isForPerson {
			_, _ = fmt.Fprintf(out, "\nNo browser opened (%v). Open %s yourself.\n", err, link)
		} else if err != nil {
			log.Warn("no browser opened", "url", link, "error", err)
		}
	}()
}

// explainListen never tries another port, since a browser keeps a booth's results by address.
func explainListen(addr string, err error) error {
	const inUseOnWindows = syscall.Errno(10048)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, inUseOnWindows) {
		_, port, _ := net.SplitHostPort(addr)
		return fmt.Errorf("port %s is taken, perhaps by another Archdemon. Stop that program, or choose another address with -addr. "+
			"A browser shows a booth's results only at the address where they were played (%w)", port, err)
	}
	return fmt.Errorf("%w; choose another address with -addr", err)
}
