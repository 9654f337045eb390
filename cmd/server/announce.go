package main

import (
	"cmp"
	"fmt"
	"io"
	"log/slog"
	"net"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/internal/lan"
)

// addresses are what a player can open.
type addresses struct {
	own, public string
	network     []string
}

func addressesOf(addr net.Addr, baseURL string) addresses {
	bound, _ := addr.(*net.TCPAddr)
	link := func(host string) string { return "http://" + net.JoinHostPort(host, strconv.Itoa(bound.Port)) }
	if !bound.IP.IsUnspecified() {
		return addresses{own: link(bound.IP.String()), public: baseURL}
	}
	a := addresses{own: link("localhost"), public: baseURL}
	// Without a list of interfaces, the local address is still enough to start.
	interfaces, _ := net.InterfaceAddrs()
	for _, host := range lan.Hosts(interfaces) {
		a.network = append(a.network, link(host))
	}
	return a
}

// page prefers the public URL, since cookies are made for that one.
func (a addresses) page(path string) string {
	return strings.TrimSuffix(cmp.Or(a.public, a.own), "/") + path
}

func (a addresses) log(log *slog.Logger) {
	log.Info("play here", "url", a.own)
	for _, link := range a.network {
		log.Info("play on this network", "url", link)
	}
	if a.public != "" {
		log.Info("public address", "url", a.public)
	}
}

// greet is log for a person.
func (a addresses) greet(out io.Writer, dataFolder string) {
	var rows strings.Builder
	row := func(label, value string) {
		if value != "" {
			fmt.Fprintf(&rows, "  %-17s%s\n", label, value)
		}
	}
	row("Play", a.page(""))
	row("Run a booth", a.page("/table"))
	if a.public != "" {
		row("Listening on", a.own)
	}
	for _, link := range a.network {
		row("On this network", link)
	}
	row("Data folder", dataFolder)
	_, _ = fmt.Fprintf(out, "Archdemon is running.\n\n%s\nLeave this window open. To stop, press Ctrl+C.\n", &rows)
}
