package main

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// costliest has the costliest input that we know for each route. A test fails until a
// new route is here, or in notFlooded.
func costliest() []input {
	return slices.Concat(siteInputs(), soloInputs(), matchInputs(), boothInputs(), diceInputs(), listInputs(), deckInputs(), storyInputs(), characterInputs(), shelfInputs())
}

// notFlooded gives the reason for each route that has no input.
func notFlooded() map[string]string {
	return map[string]string{
		"POST /table/{code}/step":    "It waits for news, and one tab at a time may send it. cmd/loadtest measures it.",
		"POST /table/{code}/poll":    "It waits for news. cmd/loadtest measures it.",
		"POST /table/{code}/control": "It only adds to a table's bounded inbox, which needs a screen to empty it.",
		"POST /table/{code}/host":    "It waits for news, as a phone's poll does.",
		"POST /table/{code}/claim":   "It waits for the screen, and wrong tickets are slowed.",
		"GET /table/replay/{replay}": "It needs a finished game at a table, and then costs what /table/demo does.",
	}
}

// page is the input of a GET route that needs nothing first.
func page(path string, fields ...string) input {
	return input{route: "GET " + path, build: func(v *visitor) request { return v.get(path, fields...) }}
}

func siteInputs() []input {
	return []input{
		page("/healthz"),
		page("/api/v1/openapi.json"),
		page("/"),
		{route: "GET /", what: "a long query", build: func(v *visitor) request { return v.get("/", "q", strings.Repeat("<", 10_000)) }},
		{route: "GET /static/{version}/*", build: func(v *visitor) request { return v.get("/static/any/cards/cast.svg") }},
	}
}

func soloInputs() []input {
	options := []string{"rivals", "7", "timer", "0", "style", "sharp", "coach", "true"}
	start := func(v *visitor) { v.do(v.post("/game/new", options...)) }
	startJSON := postJSON("/api/v1/game/new", map[string]any{"rivals": 7, "timer": 0, "style": "sharp", "coach": true})
	leaveJSON := func(v *visitor) request {
		return postJSON("/api/v1/game/move", map[string]any{"state": v.member(startJSON, "state"), "round": 1, "choice": "leave"})
	}
	return []input{
		page("/game/rules"),
		page("/game/idle"),
		page("/game/check", "seed", strings.Repeat("0", 32)),
		{route: "POST /game/new", build: func(v *visitor) request { return v.post("/game/new", options...) }},
		{route: "POST /game/move", build: func(v *visitor) request {
			start(v)
			return v.post("/game/move", "round", "1", "choice", "leave")
		}},
		{route: "GET /game", build: func(v *visitor) request {
			start(v)
			v.do(v.post("/game/move", "round", "1", "choice", "leave"))
			return v.get("/game")
		}},
		{route: "GET /game/continue", build: func(v *visitor) request { start(v); return v.get("/game/continue", options...) }},
		{route: "GET /game/timeout", build: func(v *visitor) request { start(v); return v.get("/game/timeout", "round", "1") }},
		{route: "GET /game/replay/{code}", build: func(v *visitor) request { return v.get(v.member(leaveJSON(v), "replay")) }},
		{route: "POST /api/v1/game/new", build: func(*visitor) request { return startJSON }},
		{route: "POST /api/v1/game/move", build: leaveJSON},
		{route: "POST /api/v1/game/view", build: func(v *visitor) request {
			return postJSON("/api/v1/game/view", map[string]any{"state": v.member(startJSON, "state")})
		}},
	}
}

func matchInputs() []input {
	const hands = 5
	step := func(action, state string, hand int) request {
		return postJSON("/api/v1/game/"+action, map[string]any{"state": state, "hand": hand, "round": 1, "choice": "leave"})
	}
	// afterHand returns the state in which so many hands are over.
	afterHand := func(v *visitor, last int) (state string) {
		state = v.member(postJSON("/api/v1/game/new", map[string]any{"hands": hands, "coach": true}), "state")
		for hand := 1; hand <= last; hand++ {
			if hand > 1 {
				state = v.member(step("next", state, hand-1), "state")
			}
			state = v.member(step("move", state, hand), "state")
		}
		return state
	}
	replay := func(v *visitor) string { return v.member(step("view", afterHand(v, hands), hands), "replay") }
	return []input{
		page("/game/daily"),
		{route: "POST /api/v1/game/next", build: func(v *visitor) request { return step("next", afterHand(v, hands-1), hands-1) }},
		{route: "POST /game/next", build: func(v *visitor) request {
			v.cookies["game"] = "game=" + afterHand(v, hands-1)
			return v.post("/game/next", "hand", strconv.Itoa(hands-1))
		}},
		{route: "GET /game/replay/{code}", what: "a match", build: func(v *visitor) request { return v.get(replay(v)) }},
		{route: "GET /game/replay/{code}/{hand}", build: func(v *visitor) request { return v.get(replay(v) + "/" + strconv.Itoa(hands)) }},
		{route: "GET /game/challenge/{code}", build: func(v *visitor) request {
			return v.get(strings.Replace(replay(v), "replay", "challenge", 1))
		}},
	}
}

func boothInputs() []input {
	open := func(v *visitor) request {
		r := v.post("/table/new", "seats", "8")
		r.header.Del("X-Fragment")
		return r
	}
	table := func(v *visitor) string { return v.do(open(v)).Header.Get("Location") }
	return []input{
		page("/table"),
		page("/table/demo"),
		page("/table/report"),
		page("/table/chance", "seats", "8", "hands", "5", "prize_at", "40"),
		{route: "GET /table/{code}/host", build: func(v *visitor) request { return v.get(table(v) + "/host") }},
		{route: "GET /table/{code}/ticket/{ticket}", build: func(v *visitor) request { return v.get("/table/924JXKM/ticket/222-222-222") }},
		{route: "POST /table/{code}/save", build: func(v *visitor) request { return v.post(table(v) + "/save") }},
		{route: "POST /table/{code}/restore", build: func(v *visitor) request {
			path := table(v)
			return v.post(path+"/restore", "state", v.member(v.post(path+"/save"), "state"))
		}},
		{route: "POST /table/new", build: open},
		{route: "GET /table/{code}", build: func(v *visitor) request { return v.get(table(v)) }},
		{route: "GET /table/{code}/join", build: func(v *visitor) request { return v.get(table(v) + "/join") }},
		{route: "POST /table/{code}/invite", build: func(v *visitor) request {
			return v.post(table(v)+"/invite",
				"address", "http://booth.test/"+strings.Repeat("a", 180), "network", strings.Repeat(";", 32), "password", strings.Repeat(";", 64))
		}},
	}
}

func diceFlood() input { return page("/api/v1/dice/odds", "expr", "d100!>1") }

func diceInputs() []input {
	const mostDice = "100x 100d1000000"
	return []input{
		diceFlood(),
		{route: "GET /api/v1/dice/odds", what: "most totals", build: func(v *visitor) request { return v.get("/api/v1/dice/odds", "expr", "d130000") }},
		page("/api/v1/dice/roll", "expr", mostDice),
		{route: "GET /dice", refusal: http.StatusBadRequest, build: func(v *visitor) request {
			return v.get("/dice", "seed", "1", "expr", "d100!>1", "vs", "1000d1000", "vs", "20d2000!!>1")
		}},
	}
}
