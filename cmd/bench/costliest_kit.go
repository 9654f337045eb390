package main

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/internal/textlink"
)

// fullFile repeats a line up to the limit of 1 MiB, or so many times. Each @ in it counts up.
func fullFile(start, line string, most int) string {
	text := []byte(start)
	for i := 0; i < most && len(text)+2*len(line)+10 < 1<<20; i++ {
		text = append(text, strings.ReplaceAll(line, "@", strconv.FormatInt(int64(i), 36))...)
	}
	return string(text)
}

func listInputs() []input {
	tables := func() string { return fullFile("|d2|x|\n|-|-|\n|1|q|\n", "|d2|H|\n|1|a|\n|2|b|\n", 1<<20) }
	quotes := func() string { return fullFile("", strings.Repeat(`"'`, 57)+"@\n", 1<<20) }
	columns := func() string {
		return fullFile("weight"+fullFile("", ",c@", 16_000)+"\n", strings.Repeat("1,", 16_000)+"a\n", 1<<20)
	}
	nested := "# t\n"
	for i := range 36 {
		nested += "{a#" + strconv.Itoa(i+1) + "}"
	}
	nested += "\n# _a\n{c}\n# _c\n" + strings.Repeat("{b}", 20) + " ^1000000\nx\n# _b\n" + strings.Repeat("{0*20d2000!!>1}", 24)

	parse := func(what string, text func() string, refusal int) input {
		return input{route: "POST /api/v1/lists/parse", what: what, refusal: refusal, build: func(*visitor) request {
			return request{method: http.MethodPost, path: "/api/v1/lists/parse?tables=true", body: text()}
		}}
	}
	names := func(what string, text func() string, refusal int) input {
		return input{route: "POST /names", what: what, refusal: refusal, build: func(v *visitor) request {
			return v.paste("/names", "given", text(), "family", text(), "count", "1000", "invent", "true")
		}}
	}
	table := func(what string, text func() string, refusal int) input {
		return input{route: "POST /scenario", what: what, refusal: refusal, build: func(v *visitor) request {
			return v.paste("/scenario", "table", text())
		}}
	}
	return []input{
		page("/names", "count", "1000", "invent", "true", "set", "english", "seed", "1"),
		page("/api/v1/names", "count", "1000", "invent", "true"),
		page("/scenario", "complications", "5", "pack", "fantasy", "seed", "1"),
		page("/api/v1/scenario", "complications", "5"),
		page("/lists", "seed", "1", "count", "100", "text", textlink.Pack(strings.Repeat("2d6 {{\n", 100_000))),
		{route: "GET /names", what: "a link", build: func(v *visitor) request {
			return v.get("/names", "count", "1000", "invent", "true", "text", textlink.Pack(strings.Repeat("Ada\n", 100_000)))
		}},
		{route: "POST /lists", build: func(v *visitor) request { return v.paste("/lists", "text", quotes(), "list", "1", "count", "100") }},
		{route: "POST /api/v1/lists/roll", refusal: http.StatusBadRequest, build: func(*visitor) request {
			return postJSON("/api/v1/lists/roll", map[string]any{"text": nested, "count": 100})
		}},
		parse("most entries", func() string { return fullFile("", "N@\n", 100_000) }, 0),
		parse("most columns", columns, 0),
		parse("most tables", tables, http.StatusBadRequest),
		names("largest reply", quotes, 0),
		names("most columns", columns, 0),
		names("most tables", tables, http.StatusBadRequest),
		table("rolls within rolls", func() string { return nested }, http.StatusBadRequest),
		table("most lists", func() string { return fullFile("{l0}\n", "# _l@\nx\n", 30_000) }, 0),
	}
}

func deckInputs() (inputs []input) {
	// This gives 624 different cards, and each of them is drawn on the page.
	suits, faces := strings.TrimSuffix(fullFile("", "<@,", 24), ","), strings.TrimSuffix(fullFile("", "<@,", 26), ",")
	form := func(v *visitor) request { return v.post("/deck/new", "suits", suits, "faces", faces) }
	deal := func(v *visitor) {
		v.do(form(v))
		v.do(v.post("/deck/deal", "hands", "52", "each", "10"))
	}
	inputs = []input{
		{route: "POST /deck/new", build: form},
		{route: "POST /deck", build: func(v *visitor) request {
			var cards strings.Builder
			for i := range 624 {
				cards.WriteString(strconv.Itoa(i) + strings.Repeat("<", 400) + "\n")
			}
			return v.paste("/deck", "list", cards.String())
		}},
		{route: "GET /deck", build: func(v *visitor) request { deal(v); return v.get("/deck", "draws", "50") }},
	}
	for _, action := range strings.Fields("deal draw discard return shuffle sort name undo") {
		inputs = append(inputs, input{route: "POST /deck/" + action, build: func(v *visitor) request {
			deal(v)
			return v.post("/deck/"+action, "hands", "52", "each", "2", "count", "100", "from", "1")
		}})
	}
	for _, action := range strings.Fields("new deal draw discard return shuffle sort name undo odds view") {
		inputs = append(inputs, input{route: "POST /api/v1/deck/" + action, build: func(v *visitor) request {
			fields := map[string]any{"suits": suits, "faces": faces, "hands": 52, "suit": "<0", "draws": 50}
			fields["state"] = v.member(postJSON("/api/v1/deck/new", fields), "state")
			fields["state"] = v.member(postJSON("/api/v1/deck/deal", fields), "state")
			return postJSON("/api/v1/deck/"+action, fields)
		}})
	}
	return inputs
}

func storyInputs() []input {
	// Reading it takes most of a budget, and running it the rest.
	script := func() string {
		return fullFile("LABEL: a\nSET: x = 10000d6kh5000\nIF: x > 0 -> a\n", "SET: x = 1/(d6*d6)+d6\n", 1<<20)
	}
	return []input{
		page("/story"),
		{route: "GET /story", refusal: http.StatusBadRequest, build: func(v *visitor) request { return v.get("/story", "text", textlink.Pack(script())) }},
		{route: "POST /story", refusal: http.StatusBadRequest, build: func(v *visitor) request { return v.post("/story?text="+textlink.Pack(script()), "start", "1") }},
		page("/story/edit", "from", "last-lantern"),
		{route: "GET /story/{name}", build: func(v *visitor) request { return v.get("/story/last-lantern") }},
		{route: "POST /story/{name}", build: func(v *visitor) request { return v.post("/story/last-lantern", "start", "1") }},
		{route: "POST /story/edit", refusal: http.StatusBadRequest, build: func(v *visitor) request {
			return v.paste("/story/edit", "script", strings.Repeat("a", 2<<20), "file", script())
		}},
		{route: "POST /api/v1/story/run", refusal: http.StatusBadRequest, build: func(*visitor) request {
			return postJSON("/api/v1/story/run", map[string]any{"script": script()})
		}},
	}
}

func characterInputs() []input {
	// Money makes the longest code, and so the largest QR code.
	richest := postJSON("/api/v1/character/new", map[string]any{"seed": "1", "money": map[string]string{"gold": strings.Repeat("9", 1900)}})
	return []input{
		{route: "POST /api/v1/character/new", build: func(*visitor) request { return richest }},
		{route: "GET /api/v1/character", build: func(v *visitor) request { return v.get("/api/v1/character", "code", v.member(richest, "code")) }},
		{route: "GET /character", build: func(v *visitor) request { return v.get("/character", "code", v.member(richest, "code")) }},
		{route: "POST /character/edit", build: func(v *visitor) request { return v.post("/character/edit", "code", v.member(richest, "code")) }},
	}
}

func shelfInputs() []input {
	export := func(kind, text string) request {
		items := make([]map[string]string, 4000)
		for i := range items {
			items[i] = map[string]string{"kind": kind, "name": "a", "text": strconv.Itoa(i) + text}
		}
		return postJSON("/shelf/export", map[string]any{"items": items})
	}
	return []input{
		page("/shelf"),
		{route: "POST /shelf/export", build: func(*visitor) request { return export("table", fullFile("", "\nx@ 2d6", 150)) }},
		{route: "POST /shelf/import", build: func(v *visitor) request {
			return request{method: http.MethodPost, path: "/shelf/import", body: string(v.do(export("result", strings.Repeat("a", 1500))).Body)}
		}},
	}
}
