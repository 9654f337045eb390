package web_test

import (
	"net/http"
	"testing"

	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/pool"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// mounted is a feature that a test makes up.
type mounted func(*httpx.Router)

func (m mounted) Mount(routes *httpx.Router) { m(routes) }

func TestOnePartOfARequestCanTakeAWorker(t *testing.T) {
	s, ticket := WithBusyPool(t, pool.Limits{})
	solve := func(r *httpx.Request) error {
		busy := 0
		if err := r.InPool(func() { busy = s.Router.Pool.Busy() }); err != nil {
			return err
		}
		return r.SendJSON([]int{busy, s.Router.Pool.Busy()})
	}
	s.Router.Mount(mounted(func(routes *httpx.Router) {
		routes.Get("/light", httpx.Light(0), solve)
		routes.Get("/pooled", httpx.Pooled(0), solve)
	}))
	v := s.Visit(t)
	v.Get("/light").WantStatus(http.StatusServiceUnavailable)
	ticket.Close()
	Equal(t, "workers during and after a light route's part", v.Get("/light").Body, "[1,0]\n")
	Equal(t, "workers during and after a pooled route's part", v.Get("/pooled?n=1").Body, "[1,1]\n")
}
