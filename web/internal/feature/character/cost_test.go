package character_test

import (
	"fmt"
	"net/http"
	"testing"
	"testing/fstest"

	"github.com/archdemon/archdemon/web/internal/pool"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestLargeRulesOfAnyKindNeedThePool(t *testing.T) {
	for kind, needed := range map[string]string{
		"race": "", "culture": "", "skill": "attribute: wits", "ability": "", "item": "price: 1 gold", "career": "",
	} {
		for count, want := range map[int]int{20: http.StatusOK, 400: http.StatusServiceUnavailable} {
			var rules []byte
			for i := range count {
				rules = fmt.Appendf(rules, "[%s own%d]\nname: Own\n%s\n", kind, i, needed)
			}
			s := NewSite(t, Config{Data: fstest.MapFS{"characters/own.txt": {Data: rules}}})
			s.Router.Pool = pool.New(pool.Limits{})
			for _, path := range []string{timPath, "/character?lang=en"} {
				Equal(t, fmt.Sprintf("%s with %d more of %s", path, count, kind), s.Visit(t).Get(path).Status, want)
			}
		}
	}
}
