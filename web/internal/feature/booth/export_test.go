package booth

import (
	"net"

	"github.com/archdemon/archdemon/web/internal/feature/booth/relay"
	"github.com/archdemon/archdemon/web/internal/httpx"
)

func handlerOf(s *httpx.Server) *handler {
	for _, feature := range s.Features {
		if h, ok := feature.(*handler); ok {
			return h
		}
	}
	return nil
}

func RelayOf(s *httpx.Server) *relay.Relay { return handlerOf(s).relay }

func SetInterfaces(s *httpx.Server, addresses ...net.Addr) {
	handlerOf(s).interfaces = func() ([]net.Addr, error) { return addresses, nil }
}
