package deck_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/web/internal/pool"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestADeckWithItsOwnNamesNeedsThePool(t *testing.T) {
	long := strings.Repeat("x", 380)
	for form, want := range map[string]int{
		"preset=standard": http.StatusOK, "suits=" + long: http.StatusServiceUnavailable, "faces=" + long: http.StatusServiceUnavailable,
	} {
		s, ticket := WithBusyPool(t, pool.Limits{})
		ticket.Rest()
		v := s.Visit(t)
		buildDeck(v, form)
		Equal(t, "taking the worker", ticket.Work(t.Context()), nil)
		Equal(t, form, v.Get("/deck").Status, want)
	}
}
