package web_test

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

	"github.com/archdemon/archdemon/internal/textlink"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// Each of these would leave a trace named zz if it were taken for anything but text.
// They are short enough for the shortest field, a player's name.
func markupSamples() []string {
	return []string{`"'><zz zz=1>`, "</textarea><zz>", "a\r\nZz: 1", "=ZZ(1)", "javascript:zz", "//zz.test", "{1}&lt;zz%s"}
}

func wantOnlyText(r Reply, what string) {
	r.T.Helper()
	if r.Status >= http.StatusInternalServerError || r.Header.Get("Zz") != "" || strings.Contains(r.URL.Host, "zz") {
		r.T.Errorf("%s: status %d at %s, with %v", what, r.Status, r.URL, r.Header)
	}
	if strings.Contains(r.Header.Get("Content-Type"), "json") {
		r.JSON()
	} else if strings.HasPrefix(r.Header.Get("Content-Type"), "text/html") {
		if r.Page.Find(`zz, [zz], [href^="javascript:"], [href^="//"], [action^="//"], [src^="//"], [data-url^="//"]`).Length() > 0 {
			r.T.Errorf("%s became markup", what)
		}
	}
}

// submit sends a form as a browser would, with one field changed.
func submit(v *Visitor, form, button *goquery.Selection, values url.Values, headers ...string) Reply {
	v.T.Helper()
	setting := func(name string) string { return button.AttrOr("form"+name, form.AttrOr(name, "")) }
	action, _, _ := strings.Cut(setting("action"), "#")
	switch {
	case setting("method") != "post":
		return v.Get(action+"?"+values.Encode(), headers...)
	case setting("enctype") == "":
		return v.Post(action, values.Encode(), headers...)
	}
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for name := range values {
		_ = parts.WriteField(name, values.Get(name))
	}
	_ = parts.Close()
	return v.Post(action, body.String(), append(headers, "Content-Type", parts.FormDataContentType())...)
}

// controlsOf returns a form's fields as they stand, and one button for each thing that it can do.
func controlsOf(page Reply, form *goquery.Selection) (values url.Values, buttons map[string]*goquery.Selection) {
	values, buttons = url.Values{}, map[string]*goquery.Selection{}
	controls := form.Find("input, select, textarea, button").Not("[form]").AddSelection(page.Page.Find(`[form="` + form.AttrOr("id", "-") + `"]`))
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
	s := NewSite(t, Config{})
	v := s.Visit(t)
	v.Post("/game/new", "timer=0")
	v.Post("/deck/deal", "")
	screen := v.Post("/table/new", "names=typed").URL.Path
	sent, kept := 0, map[string]bool{}
	for _, path := range []string{
		"/game", "/game/check", "/game/daily", "/game/challenge/3-3-l-l-l-" + ZeroSeed, "/table", screen, "/dice?expr=2d6&seed=a", "/names", "/scenario", "/deck",
		"/story/last-lantern", "/story/edit", "/character", "/character?seed=a",
	} {
		page := v.Get(path).WantStatus(http.StatusOK)
		for _, form := range page.Find("form[action]").EachIter() {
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
						answer := submit(v, form, buttons[which], changed, "X-Fragment", []string{"true", "false"}[sent%2])
						wantOnlyText(answer, path+" "+name+"="+sample)
						if strings.Contains(answer.Body, "&lt;zz zz=1&gt;") {
							kept[name] = true
						}
					}
				}
			}
		}
	}
	for _, name := range []string{"seed", "code", "address", "expr", "given", "table", "faces", "script", "name"} {
		Equal(t, "what was typed in "+name+" came back", kept[name], true)
	}
}

func TestEveryFieldOfTheAPIStaysText(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t).Loosely()
	stateOf := func(path string) string { return v.PostJSON(path, "").JSON()["state"].(string) }
	game, deck := stateOf("/api/v1/game/new"), stateOf("/api/v1/deck/new")
	for route, good := range map[string]map[string]any{
		"GET dice/roll":      {"expr": "2d6", "seed": ""},
		"GET dice/odds":      {"expr": "2d6", "lang": ""},
		"GET names":          {"set": "", "gender": "", "count": "", "seed": "", "invent": ""},
		"GET scenario":       {"pack": "", "complications": "", "seed": ""},
		"GET character":      {"code": ""},
		"POST game/new":      {"rivals": nil, "timer": nil, "coins": nil, "style": nil, "coach": nil, "hands": nil, "daily": nil, "challenge": nil},
		"POST game/next":     {"state": game, "hand": 1},
		"POST game/move":     {"state": game, "round": 1, "choice": "stay", "game": nil, "hand": nil},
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
				answer := v.Send(method, "/api/v1/"+path+"?"+query.Encode(), bytes.NewReader(body))
				wantOnlyText(answer, route+" "+name+"="+sample)
				if seed, echoed := answer.JSON()["seed"].(string); name == "seed" && echoed {
					Equal(t, route+": seed", seed, sample)
				}
			}
		}
	}
}

func TestTextThatIsTakenComesBackAsItWasTyped(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for _, sample := range markupSamples() {
		if strings.ContainsAny(sample, "\n{") {
			continue // these part entries, or refer to them
		}
		typed := url.QueryEscape(sample)
		v.Post("/deck/new", "preset=suitless&faces="+typed)
		for what, page := range map[string]Reply{
			"a dice label":       v.Get("/dice?expr=d6%23" + typed),
			"a pasted name":      v.Post("/names", "given="+typed),
			"a pasted table":     v.Post("/scenario", "table=x"+typed),
			"a card":             v.Post("/deck/draw", ""),
			"a card's text":      v.Post("/deck", "list=Card:+x"+typed),
			"a linked story":     v.Get("/story?text=" + textlink.Pack("MB: "+sample)),
			"a character's note": v.Post("/character/edit", "code=10L0L13Tim3162432521122112g3311110c5seg12pxbdWq&notes="+typed),
			"a story's message":  v.Post("/story/edit", "script=MB:"+typed),
			"a story's speaker":  v.Post("/story/edit", "script=SPEAKER:"+typed+"%0AMB:a"),
			"a character's name": v.Get("/character?name=" + typed),
		} {
			wantOnlyText(page.WantStatus(http.StatusOK), what)
			page.Page.Find("textarea").Remove()
			if !strings.Contains(page.Find("main").Text(), sample) {
				t.Errorf("%s: %q is not on the page", what, sample)
			}
		}
	}
}
