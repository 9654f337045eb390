package web_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/archdemon/archdemon/internal/textlink"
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
		var spent error
		if err := r.InPool(func() { spent, busy = r.Spend(1_000_000), s.Router.Pool.Busy() }); err != nil || spent != nil {
			return errors.Join(err, spent)
		}
		return r.SendJSON([]int{busy, s.Router.Pool.Busy()})
	}
	s.Router.Mount(mounted(func(routes *httpx.Router) {
		routes.Get("/light", httpx.Light(0), solve)
		routes.Get("/pooled", httpx.Pooled(0), solve)
		routes.Get("/small", httpx.Pooled(0).UnlessSmall(), solve)
	}))
	v := s.Visit(t)
	v.Get("/light").WantStatus(http.StatusServiceUnavailable)
	ticket.Close()
	Equal(t, "workers during and after a light route's part", v.Get("/light").Body, "[1,0]\n")
	Equal(t, "workers during and after a pooled route's part", v.Get("/pooled?n=1").Body, "[1,1]\n")
	Equal(t, "workers during and after the part of a route that starts light", v.Get("/small").Body, "[1,1]\n")
}

func TestARouteThatDeclaresNoCostCannotBeMounted(t *testing.T) {
	s := NewSite(t, Config{})
	defer func() { Contains(t, "panic", fmt.Sprint(recover()), "GET /free declares no cost") }()
	s.Router.Mount(mounted(func(routes *httpx.Router) {
		routes.Get("/free", httpx.Cost{}, func(*httpx.Request) error { return nil })
	}))
}

func TestEachFormAndJSONRouteOfTheKitNeedsThePool(t *testing.T) {
	s, _ := WithBusyPool(t, pool.Limits{})
	v := s.Visit(t)
	kit := regexp.MustCompile(`^(GET|POST) (/api/v1)?/(dice|names|scenario|lists|deck|character|story/(edit|run))`)
	routes := slices.DeleteFunc(s.Router.Routes(), func(route string) bool { return !kit.MatchString(route) })
	if len(routes) < 30 {
		t.Fatalf("found only %q", routes)
	}
	for _, route := range routes {
		if method, path, _ := strings.Cut(route, " "); method == http.MethodPost || strings.HasPrefix(path, "/api/") {
			Equal(t, route, v.Send(method, path+"?seed=1", nil).Status, http.StatusServiceUnavailable)
		}
	}
}

func TestAnOrdinaryPageOpensWhileThePoolIsBusy(t *testing.T) {
	s, _ := WithBusyPool(t, pool.Limits{})
	for _, path := range []string{
		"/dice", "/names", "/scenario", "/character", "/story", "/story/edit", "/deck", "/lists",
		"/dice?expr=4d6kh3&seed=a", "/dice?expr=1d20%2B5&vs=3d6&seed=a", "/dice?expr=d100&seed=a", "/dice?expr=3d6!&seed=a",
		"/names?seed=a", "/scenario?seed=a", "/character?seed=a", "/deck?face=King&draws=5",
	} {
		Equal(t, path, s.Visit(t).Get(path).Status, http.StatusOK)
	}
	s.Visit(t).Get("/dice?expr=2d6fire").WantStatus(http.StatusBadRequest).WantText(".hints a", "2d6[fire]")
}

func TestAPageJoinsThePoolOnceItsWorkIsNotSmall(t *testing.T) {
	s, ticket := WithBusyPool(t, pool.Limits{})
	ticket.Rest()
	v := s.Visit(t)
	v.Post("/deck/new", "decks=8").WantStatus(http.StatusOK)
	sheet := v.Get("/character?seed=a").Text("#sheet-code")
	long := v.Post("/character/edit", "code="+sheet+"&notes="+strings.Repeat("n", 400)).URL.RequestURI()
	text := url.QueryEscape(textlink.Pack("Ada\nBo"))
	costly := []string{
		"/dice?seed=a&expr=100d100", "/dice?seed=a&expr=d1000", "/dice?seed=a&expr=d6&vs=1000d6", "/dice?seed=a&expr=10000d1",
		"/dice?seed=a&expr=d101", "/dice?seed=a&expr=9d999<=1000", // the first for its tables, the second for checking its note's hint
		"/names?seed=a&count=1000", "/names?seed=a&invent=true&count=1", "/lists?text=" + text, "/deck?text=" + text, "/story/edit?from=how-to-play",
		"/deck", long,
	}
	for _, path := range costly {
		Equal(t, path+" in an idle pool", v.Get(path).Status, http.StatusOK)
	}
	Equal(t, "workers still taken", s.Router.Pool.Busy(), 0)
	if err := ticket.Work(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, path := range costly {
		refused := v.Get(path)
		Equal(t, path, refused.Status, http.StatusServiceUnavailable)
		Equal(t, path+" says when to come back", refused.Header.Get("Retry-After") != "", true)
		Equal(t, path+" shows half of its page", refused.Page.Find("main form").Length(), 0)
		Equal(t, path+" gets a whole refusal", refused.Page.Find("main .problem").Length(), 1)
		Contains(t, path+" for a script", v.Get(path, "X-Fragment", "true").Body, `<div id="problem">`)
	}
	s.Visit(t).Get("/deck?face=Ace&face2=King").WantStatus(http.StatusServiceUnavailable)
}

func TestALargeDataFolderTakesOnlyItsOwnPagesToThePool(t *testing.T) {
	s := NewSite(t, Config{Data: fstest.MapFS{
		"names/census/last.txt": {Data: []byte(repeat(30_000, "Name@x\n"))},
		"characters/shop.txt":   {Data: []byte(repeat(400, "[item thing@]\nname: Thing @\nprice: 1 gold\nweight: 1\n\n"))},
	}})
	v := s.Visit(t)
	costly := []string{"/names?set=census&seed=a", "/character?seed=a"}
	for _, path := range costly {
		Equal(t, path+" in an idle pool", v.Get(path).Status, http.StatusOK)
	}
	s.Router.Pool = pool.New(pool.Limits{})
	for _, path := range costly {
		Equal(t, path, v.Get(path).Status, http.StatusServiceUnavailable)
	}
	v.Get("/names?set=english&seed=a").WantStatus(http.StatusOK)
}

func TestALongQueryTakesAnyPageToThePool(t *testing.T) {
	s, _ := WithBusyPool(t, pool.Limits{})
	long := strings.Repeat("x", 3000)
	s.Visit(t).Get("/?from=flyer").WantStatus(http.StatusOK)
	refused := s.Visit(t).Get("/?from=" + long).WantStatus(http.StatusServiceUnavailable)
	Equal(t, "the refusal repeats it", strings.Contains(refused.Body, long), false)
}

func repeat(count int, format string) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(strings.ReplaceAll(format, "@", strconv.Itoa(i+1)))
	}
	return text.String()
}

// costlyTable is under every limit for one part, but rolls each numbered reference 32 times in search of a new text.
func costlyTable() string {
	return "# t\n" + repeat(36, "{a#@}") + "\n# _a\n{c}\n# _c\n" + repeat(20, "{b}") + " ^1000000\nx\n# _b\n" + repeat(24, "{0*20d2000!!>1}")
}

func TestOneBudgetCoversAWholeRequest(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	const refusal = "more work than one request may take"
	paste := func(path string, fields map[string]string) Reply {
		return v.PasteLists(path, fields, "X-Fragment", "true")
	}
	tables := repeat(25_000, "# t@\nAda\n")
	paste("/names", map[string]string{"given": tables}).WantStatus(http.StatusOK)
	for name, send := range map[string]func() Reply{
		"rolls within rolls": func() Reply { return paste("/scenario", map[string]string{"table": costlyTable()}) },
		"a long name, hashed with each entry": func() Reply {
			return paste("/scenario", map[string]string{"table": "{" + strings.Repeat("n", 19_000) + "}\n# _" + strings.Repeat("n", 19_000) + "\n" + repeat(90_000, "x@\n")})
		},
		"two boxes that each fit":  func() Reply { return paste("/names", map[string]string{"given": tables, "family": tables}) },
		"three odds that each fit": func() Reply { return v.Get("/dice?seed=1&expr=d100!>1&vs=d101!>1&vs=d102!>1") },
		"a heading repeated in the reply": func() Reply {
			return v.Post("/api/v1/lists/parse?tables=true", "# "+strings.Repeat("H", 400_000)+"\n|d2|x|\n|-|-|\n"+repeat(100, "|1|a|\n|2|b|\n|d2|y|\n")+"|1-2|c|")
		},
	} {
		t.Run(name, func(t *testing.T) {
			if refused := send(); refused.Status != http.StatusBadRequest || !strings.Contains(refused.Body, refusal) {
				t.Errorf("got %d, %.200s", refused.Status, refused.Body)
			}
		})
	}
}

// goneAfter is a client that goes once the server has asked after it so often.
type goneAfter struct {
	context.Context //nolint:containedctx // it is a context
	looks           int
}

func (g *goneAfter) Err() error {
	if g.looks--; g.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestCostlyWorkStopsWhenItsClientHasGone(t *testing.T) {
	s := NewSite(t, Config{})
	for path, body := range map[string]string{
		"/api/v1/dice/odds?expr=d100!>1": "",
		"/api/v1/lists/parse":            repeat(20_000, "# t@\nAda\n"),
		"/api/v1/story/run":              `{"script": "LABEL: a\nSET: x = 10000d6\nWAIT: 1\nGOTO: a"}`,
		"/scenario":                      "table=" + url.QueryEscape(costlyTable()),
	} {
		method, client := http.MethodPost, &goneAfter{t.Context(), 20}
		if body == "" {
			method = http.MethodGet
		}
		request, answer := httptest.NewRequestWithContext(client, method, path, strings.NewReader(body)), httptest.NewRecorder()
		s.Router.ServeHTTP(answer, request)
		Contains(t, path, answer.Body.String(), "the work was stopped")
		if client.looks < -20 {
			t.Errorf("%s went on for %d more looks at its client", path, -client.looks)
		}
	}
	Equal(t, "workers still taken", s.Router.Pool.Busy(), 0)
}

func TestAPasteThatIsTooLargeIsNotSentBack(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	long, many := strings.Repeat("a", 1<<20+1), strings.Repeat("a\n", 100_001)
	for _, c := range []struct{ path, field, text, says string }{
		{"/names", "given", long, "1 MiB"}, {"/scenario", "table", long, "1 MiB"}, {"/scenario", "table", many, "100,000"},
		{"/story/edit", "script", long, "1 MiB"},
	} {
		page := v.PasteLists(c.path, map[string]string{c.field: c.text})
		fragment := v.PasteLists(c.path, map[string]string{c.field: c.text}, "X-Fragment", "true")
		for _, refused := range []Reply{page, fragment} {
			if refused.Status != http.StatusRequestEntityTooLarge || len(refused.Body) > 20_000 || !strings.Contains(refused.Body, c.says) {
				t.Errorf("%s: got %d, with %d bytes", c.path, refused.Status, len(refused.Body))
			}
		}
		Contains(t, "the way to the text", page.Text(".detail"), "Press Back")
		Equal(t, "boxes that would replace the visitor's", fragment.Page.Find("textarea").Length(), 0)
	}
}

func TestARouteThatWaitsNeverTakesAWorker(t *testing.T) {
	s, _ := WithBusyPool(t, pool.Limits{})
	for _, route := range []string{"step", "control", "poll", "host", "claim"} {
		s.Visit(t).Post("/table/924JXKM/"+route+"?"+strings.Repeat("x", 2049), "").WantStatus(http.StatusRequestURITooLong)
	}
}
