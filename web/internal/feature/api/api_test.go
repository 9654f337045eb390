package api_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func contract(t *testing.T) *openapi3.T {
	t.Helper()
	document, err := Contract()
	if err != nil {
		t.Fatal(err)
	}
	return document
}

func TestTheDocumentIsSoundAndHasEveryRoute(t *testing.T) {
	document := contract(t)
	if err := document.Validate(t.Context()); err != nil {
		t.Error(err)
	}
	var described []string
	for path, item := range document.Paths.Map() {
		for method := range item.Operations() {
			described = append(described, method+" "+path)
		}
	}
	mounted := slices.DeleteFunc(NewSite(t, Config{}).Router.Routes(), func(route string) bool { return !strings.Contains(route, " /api/") })
	Equal(t, "routes", strings.Join(slices.Sorted(slices.Values(described)), "\n"), strings.Join(slices.Sorted(slices.Values(mounted)), "\n"))
}

func TestTheDocumentNamesItsServer(t *testing.T) {
	v := NewSite(t, Config{BaseURL: "https://example.com/play"}).Visit(t)
	Equal(t, "servers", fmt.Sprint(v.Get("/play/api/v1/openapi.json").JSON()["servers"]), "[map[url:https://example.com/play]]")
}

func TestEachExampleGetsItsAnswer(t *testing.T) {
	v, paths := NewSite(t, Config{}).Visit(t), contract(t).Paths.Map()
	// An example's state is that of the example before it.
	inOrder := strings.Fields("game/new game/move game/next game/view deck/new deck/deal deck/draw deck/discard deck/return deck/shuffle deck/undo deck/sort deck/name")
	for path := range maps.Keys(paths) {
		if route := strings.TrimPrefix(path, "/api/v1/"); !slices.Contains(inOrder, route) {
			inOrder = append(inOrder, route)
		}
	}
	state := ""
	for _, route := range inOrder {
		for method, operation := range paths["/api/v1/"+route].Operations() {
			query, body := exampleOf(operation)
			answer := v.Send(method, "/api/v1/"+route+"?"+query, strings.NewReader(strings.Replace(body, "SEALED", state, 1))).WantStatus(http.StatusOK).JSON()
			if sealed, hasState := answer["state"].(string); hasState {
				state, answer["state"] = sealed, "SEALED"
			}
			if want := operation.Responses.Status(http.StatusOK).Value.Content.Get("application/json").Example; want != nil {
				Equal(t, route, fmt.Sprint(answer), fmt.Sprint(want))
			}
		}
	}
}

func exampleOf(operation *openapi3.Operation) (query, body string) {
	values := url.Values{}
	for _, parameter := range operation.Parameters {
		if example := parameter.Value.Example; example != nil {
			values.Set(parameter.Value.Name, fmt.Sprint(example))
		}
	}
	if request := operation.RequestBody; request != nil && request.Value.Content["text/plain"] != nil {
		body = fmt.Sprint(request.Value.Content["text/plain"].Example)
	} else if request != nil {
		packed, _ := json.Marshal(request.Value.Content["application/json"].Example)
		body = string(packed)
	}
	return values.Encode(), body
}

// Some generated clients send every default that the document gives.
func TestTheDefaultsGoWithADailyAndAChallenge(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	options := contract(t).Paths.Value("/api/v1/game/new").Post.RequestBody.Value.Content["application/json"].Schema.Value.Properties
	for name, value := range map[string]any{"daily": true, "challenge": "1-1-l-34a7065a2e12eb81ff2bafc89c2fa7d3"} {
		body := map[string]any{}
		for option, schema := range options {
			if schema.Value.Default != nil {
				body[option] = schema.Value.Default
			}
		}
		body[name] = value
		packed, _ := json.Marshal(body)
		v.PostJSON("/api/v1/game/new", string(packed)).WantStatus(http.StatusOK)
	}
}

func TestUnknownFieldsAreTakenAndNamed(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	deck := fmt.Sprintf(`{"state": %q`, v.PostJSON("/api/v1/deck/new", "").JSON()["state"])
	plain, odd := v.PostJSON("/api/v1/deck/draw?lang=en", deck+"}").JSON(), v.PostJSON("/api/v1/deck/draw?cards=2", deck+`, "from": "bottom", "unknown": null}`).JSON()
	Equal(t, "ignored", fmt.Sprint(plain["ignored"], odd["ignored"]), "<nil> [cards from unknown]")
	Equal(t, "the card", fmt.Sprint(odd["cards"]), fmt.Sprint(plain["cards"]))
	for path, body := range map[string]string{"game/new": "", "character/new": "", "story/run": `, "script": "MB: a"`, "lists/roll": `, "text": "a"`} {
		Equal(t, path, fmt.Sprint(v.PostJSON("/api/v1/"+path, `{"unknown": 1`+body+"}").JSON()["ignored"]), "[unknown]")
	}
	Equal(t, "in a query", fmt.Sprint(v.Get("/api/v1/dice/odds?expr=d6&seed=a&unknown").JSON()["ignored"]), "[seed unknown]")
}

func TestUnknownMembersInAnArrayAreNamed(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	deck := fmt.Sprintf(`{"state": %q`, v.PostJSON("/api/v1/deck/new", `{"seed": "golden"}`).JSON()["state"])
	odds := v.PostJSON("/api/v1/deck/odds", deck+`, "unknown": 1, "kinds": [{"face": "Ace", "atleast": 2}, {"face": "King", "atleast": 2}]}`)
	Equal(t, "kinds", fmt.Sprint(odds.JSON()["ignored"]), "[kinds.atleast unknown]")
	deck = fmt.Sprintf(`{"state": %q`, v.PostJSON("/api/v1/deck/draw", deck+"}").JSON()["state"])
	discarded := v.PostJSON("/api/v1/deck/discard", deck+`, "unknown": 1, "cards": [{"face": "Ten", "suite": "Clubs"}]}`)
	Equal(t, "cards", fmt.Sprint(discarded.JSON()["ignored"]), "[cards.suite unknown]")
}

// These routes share their readers with forms.
func TestAFieldThatCountsIsNotCalledIgnored(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for _, reply := range []Reply{
		v.PostJSON("/api/v1/game/new", `{"match": 3}`),
		v.PostJSON("/api/v1/character/new", `{"set": "norse"}`),
		v.Get("/api/v1/scenario?from=space&keep=a&shown=b&resize=1"),
	} {
		Equal(t, reply.URL.Path, reply.WantStatus(http.StatusOK).JSON()["ignored"], nil)
	}
}

func TestOtherSitesMayCallOnlyTheAPI(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	from := []string{"Origin", "http://other.test", "Access-Control-Request-Method", "POST"}
	for _, c := range []struct{ method, path, want string }{
		{http.MethodOptions, "/api/v1/game/new", "204 *"},
		{http.MethodPost, "/api/v1/game/new", "200 *"},
		{http.MethodPost, "/api/v1/game/move", "400 *"},
		{http.MethodGet, "/api/v1/nothing", "404 *"},
		{http.MethodGet, "/api/v1/", "404 *"},
		{http.MethodOptions, "/game/new", "405 "},
		{http.MethodPost, "/game/new", "403 "},
		{http.MethodPost, "/table/new", "403 "},
		{http.MethodPost, "/api/v1/../../game/new", "404 *"},
	} {
		r := v.Send(c.method, c.path, nil, from...)
		Equal(t, c.method+" "+c.path, fmt.Sprint(r.Status, " ", r.Header.Get("Access-Control-Allow-Origin")), c.want)
		Equal(t, "cookies and credentials", r.Header.Get("Set-Cookie")+r.Header.Get("Access-Control-Allow-Credentials"), "")
	}
}

func TestBrowserAPageOnAnotherOriginCallsTheAPI(t *testing.T) {
	s := NewSite(t, Config{})
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<!DOCTYPE html><p>Another site")) }))
	t.Cleanup(other.Close)
	b := NewTabAt(t, other.URL)
	b.Open("/")
	ours := strings.Replace(s.URL, "127.0.0.1", "booth.test", 1)
	Equal(t, "seats", b.Eval(`fetch("`+ours+`/api/v1/game/new", { method: "POST", headers: { "Content-Type": "application/json" }, body: '{"rivals": 1}' })
		.then(r => r.json()).then(game => game.seats.length)`), "2")
	b.Eval(`document.body.appendChild(Object.assign(document.createElement("form"), { method: "post", action: "` + ours + `/game/new" })).submit(); 0`)
	b.WaitFor(".detail")
	Equal(t, "its form's status", b.Eval(`performance.getEntriesByType("navigation")[0].responseStatus`), "403")
}
