package web

import (
	"bytes"
	"encoding/json"
	"maps"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// Each of these would leave a trace named zz if it were taken for anything but text.
// They are short enough for the shortest field, a player's name.
func markupSamples() []string {
	return []string{`"'><zz zz=1>`, "</textarea><zz>", "a\r\nZz: 1", "=ZZ(1)", "javascript:zz", "//zz.test", "{1}&lt;zz%s"}
}

func (r reply) wantOnlyText(what string) {
	r.t.Helper()
	if r.status >= http.StatusInternalServerError || r.header.Get("Zz") != "" || strings.Contains(r.url.Host, "zz") {
		r.t.Errorf("%s: status %d at %s, with %v", what, r.status, r.url, r.header)
	}
	if strings.Contains(r.header.Get("Content-Type"), "json") {
		r.json()
	} else if strings.HasPrefix(r.header.Get("Content-Type"), "text/html") {
		if r.page.Find(`zz, [zz], [href^="javascript:"], [href^="//"], [action^="//"], [src^="//"], [data-url^="//"]`).Length() > 0 {
			r.t.Errorf("%s became markup", what)
		}
	}
}

// submit sends a form as a browser would, with one field changed.
func (v *visitor) submit(form, button *goquery.Selection, values url.Values, headers ...string) reply {
	v.t.Helper()
	setting := func(name string) string { return button.AttrOr("form"+name, form.AttrOr(name, "")) }
	action, _, _ := strings.Cut(setting("action"), "#")
	switch {
	case setting("method") != "post":
		return v.get(action+"?"+values.Encode(), headers...)
	case setting("enctype") == "":
		return v.post(action, values.Encode(), headers...)
	}
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for name := range values {
		_ = parts.WriteField(name, values.Get(name))
	}
	_ = parts.Close()
	return v.post(action, body.String(), append(headers, "Content-Type", parts.FormDataContentType())...)
}

// controlsOf returns a form's fields as they stand, and one button for each thing that it can do.
func controlsOf(page reply, form *goquery.Selection) (values url.Values, buttons map[string]*goquery.Selection) {
	values, buttons = url.Values{}, map[string]*goquery.Selection{}
	controls := form.Find("input, select, textarea, button").Not("[form]").AddSelection(page.page.Find(`[form="` + form.AttrOr("id", "-") + `"]`))
	for _, control := range controls.EachIter() {
		name := control.AttrOr("name", "")
		switch {
		case control.Is("button:not([type=button])"):
			buttons[control.AttrOr("formaction", "")+" "+name] = control
		case name == "" || control.Is("button"):
		case control.Is("textarea"):
			values.Set(name, control.Text())
		case control.Is("select"):
			values.Set(name, control.Find("option[selected]").AddSelection(control.Find("option")).AttrOr("value", ""))
		case control.Is("[type=radio]:not([checked]), [type=checkbox]:not([checked])"):
			values[name] = append(values[name], "")[:1]
		default:
			values.Set(name, control.AttrOr("value", ""))
		}
	}
	return values, buttons
}

func TestEveryFieldOfEveryFormStaysText(t *testing.T) {
	s := newSite(t, Config{})
	v := s.visit(t)
	v.post("/game/new", "timer=0")
	v.post("/deck/deal", "")
	screen := v.post("/table/new", "names=typed").url.Path
	sent, kept := 0, map[string]bool{}
	for _, path := range []string{
		"/game", "/game/check", "/table", screen, "/dice?expr=2d6&seed=a", "/names", "/scenario", "/deck",
		"/story/last-lantern", "/story/edit", "/character", "/character?seed=a",
	} {
		page := v.get(path).wantStatus(http.StatusOK)
		for _, form := range page.find("form[action]").EachIter() {
			values, buttons := controlsOf(page, form)
			for _, which := range slices.Sorted(maps.Keys(buttons)) {
				base := maps.Clone(values)
				if name, named := buttons[which].Attr("name"); named {
					base.Set(name, buttons[which].AttrOr("value", ""))
				}
				for _, name := range slices.Sorted(maps.Keys(base)) {
					for _, sample := range markupSamples() {
						changed := maps.Clone(base)
						changed.Set(name, sample)
						sent++
						answer := v.submit(form, buttons[which], changed, "X-Fragment", []string{"true", "false"}[sent%2])
						answer.wantOnlyText(path + " " + name + "=" + sample)
						if strings.Contains(answer.body, "&lt;zz zz=1&gt;") {
							kept[name] = true
						}
					}
				}
			}
		}
	}
	for _, name := range []string{"seed", "code", "address", "expr", "given", "table", "faces", "script", "name"} {
		equal(t, "what was typed in "+name+" came back", kept[name], true)
	}
}

func TestEveryFieldOfTheAPIStaysText(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	stateOf := func(path string) string { return v.postJSON(path, "").json()["state"].(string) }
	game, deck := stateOf("/api/v1/game/new"), stateOf("/api/v1/deck/new")
	for route, good := range map[string]map[string]any{
		"GET dice/roll":      {"expr": "2d6", "seed": ""},
		"GET dice/odds":      {"expr": "2d6", "lang": ""},
		"GET names":          {"set": "", "gender": "", "count": "", "seed": "", "invent": ""},
		"GET scenario":       {"pack": "", "complications": "", "seed": ""},
		"GET character":      {"code": ""},
		"POST game/new":      {"rivals": nil, "timer": nil, "coins": nil, "style": nil, "coach": nil},
		"POST game/move":     {"state": game, "round": 1, "choice": "stay", "game": nil},
		"POST deck/new":      {"preset": nil, "decks": nil, "jokers": nil, "suits": nil, "faces": nil, "seed": nil},
		"POST deck/deal":     {"state": deck, "hands": nil, "cards": nil},
		"POST deck/draw":     {"state": deck, "hand": nil, "cards": nil},
		"POST deck/discard":  {"state": deck, "from": nil, "cards": nil},
		"POST deck/odds":     {"state": deck, "face": "Ace", "suit": nil, "draws": nil, "at_least": nil},
		"POST story/run":     {"script": "MB: a", "choices": nil, "seed": nil},
		"POST character/new": {"seed": nil, "name": nil, "race": nil, "culture": nil, "money": nil, "career": nil},
	} {
		method, path, _ := strings.Cut(route, " ")
		for name := range good {
			for _, sample := range markupSamples() {
				fields := maps.Clone(good)
				fields[name] = sample
				query := url.Values{}
				for name, value := range fields {
					text, _ := value.(string)
					query.Set(name, text)
				}
				body, _ := json.Marshal(fields)
				if method == http.MethodGet {
					body = nil
				} else {
					query = nil
				}
				answer := v.send(method, "/api/v1/"+path+"?"+query.Encode(), bytes.NewReader(body))
				answer.wantOnlyText(route + " " + name + "=" + sample)
				if seed, echoed := answer.json()["seed"].(string); name == "seed" && echoed {
					equal(t, route+": seed", seed, sample)
				}
			}
		}
	}
}

func TestTextThatIsTakenComesBackAsItWasTyped(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	for _, sample := range markupSamples() {
		if strings.ContainsAny(sample, "\n{") {
			continue // these part entries, or refer to them
		}
		typed := url.QueryEscape(sample)
		v.post("/deck/new", "preset=suitless&faces="+typed)
		for what, page := range map[string]reply{
			"a dice label":       v.get("/dice?expr=d6%23" + typed),
			"a pasted name":      v.post("/names", "given="+typed),
			"a pasted table":     v.post("/scenario", "table=x"+typed),
			"a card":             v.post("/deck/draw", ""),
			"a story's message":  v.post("/story/edit", "script=MB:"+typed),
			"a story's speaker":  v.post("/story/edit", "script=SPEAKER:"+typed+"%0AMB:a"),
			"a character's name": v.get("/character?name=" + typed),
		} {
			page.wantStatus(http.StatusOK).wantOnlyText(what)
			page.page.Find("textarea").Remove()
			if !strings.Contains(page.find("main").Text(), sample) {
				t.Errorf("%s: %q is not on the page", what, sample)
			}
		}
	}
}
