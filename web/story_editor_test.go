package web

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/archdemon/archdemon/tools/story"
	"github.com/archdemon/archdemon/web/internal/pool"
)

// sendScript posts the editor's form as a browser does. More fields come in pairs of name and value.
func (v *visitor) sendScript(script string, more []string, headers ...string) reply {
	v.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	_ = form.WriteField("script", strings.ReplaceAll(script, "\n", "\r\n"))
	for i := 0; i < len(more); i += 2 {
		_ = form.WriteField(more[i], more[i+1])
	}
	_ = form.Close()
	return v.send(http.MethodPost, "/story/edit", &body, append([]string{"Content-Type", form.FormDataContentType()}, headers...)...)
}

func (r reply) wantScript(want string) reply {
	r.t.Helper()
	if got := r.find("#script").Text(); got != want {
		r.t.Errorf("the editor holds %d bytes, %.80q, want %d, %.80q", len(got), got, len(want), want)
	}
	return r
}

func TestTheEditorPlaysAScriptAndKeepsNothing(t *testing.T) {
	const script = "\n* </textarea>\nSET: coins = 3\nMB: <b>&amp;</b> {coins}\nCALL: last-lantern/shop\n"
	v := newSite(t, Config{}).visit(t)
	page := v.sendScript(script, []string{"start", ""}).wantStatus(http.StatusOK).wantScript(script).wantText("#message", "<b>&amp;</b> 3")
	equal(t, "cookie", page.header.Get("Set-Cookie"), "")
	equal(t, "language link", page.attr(".language", "href"), "/story/edit?lang=zh")
	step := func(more ...string) reply {
		return v.sendScript(script, append(more, "state", page.attr("[name=state]", "value"))).wantScript(script)
	}
	page = step().wantText(".speaker", "Bao")
	page = step()
	step("choice", "9").wantStatus(http.StatusBadRequest).find(".menu")
	page = step("choice", "1")
	page = step()
	contains(t, "menu", page.text(".menu button"), "Leave (purse: 1)")

	edited := v.sendScript("MB: new", []string{"state", page.attr("[name=state]", "value")}, "X-Fragment", "true").wantText("#message", "new")
	contains(t, "notice", edited.text(".notice"), "has changed")
	equal(t, "boxes in a fragment", edited.page.Find("#script").Length(), 0)
}

func TestTheEditorsOwnScriptsHaveNoFaults(t *testing.T) {
	s := newSite(t, Config{})
	for language, title := range map[string]string{"en": "TITLE: How to play", "zh": "TITLE: 怎么玩"} {
		v := s.visit(t)
		v.sendScript(v.get("/story/edit?lang="+language).find("#script").Text(), []string{"check", ""}).find("#sound")
		shipped := v.get("/story/edit?from=how-to-play").find("#script").Text()
		contains(t, "script", shipped, title)
		v.sendScript(shipped, []string{"check", ""}).find("#sound")
		v.get("/story/edit?from=../names").wantStatus(http.StatusNotFound)
	}
}

func TestTheEditorListsEveryFault(t *testing.T) {
	const script = "MESAGE BOX: a\nSET: a = 2 coins\n\nGOTO: ende\nLABEL: end"
	newSite(t, Config{}).visit(t).sendScript(script, []string{"start", ""}).wantStatus(http.StatusBadRequest).wantScript(script).
		wantText(".faults h2, .faults a, .faults span", "3 faults | Line 1 | “MESAGE BOX” is not a keyword. Did you mean “MESSAGE BOX”? | "+
			"Line 2 | In “2 coins”: An operator is missing before “coins”. | Line 4 | This script has no label “ende”. Did you mean “end”?")
}

func TestTheEditorsTextSurvivesEveryRefusal(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	const mine = "MB: mine\n"
	for _, c := range []struct {
		script string
		more   []string
		status int
		says   string
	}{
		{" \n", nil, 400, "The script is empty."},
		{"LABEL: a\nGOTO: a", nil, 400, "This loop showed nothing"},
		{strings.Repeat("?\n", 1200), nil, 400, "And 200 more."},
		{"*" + strings.Repeat("a", story.MaxBytes), nil, 413, "The limit is 1 MiB."},
		{mine, []string{"state", "junk"}, 400, "damaged"},
		{mine, []string{"file", "PK\x03\x04\x00\x00"}, 400, "not a text file"},
		{mine, []string{"file", strings.Repeat("a", story.MaxBytes+1)}, 413, "The limit is 1 MiB."},
	} {
		contains(t, "message", v.sendScript(c.script, c.more).wantStatus(c.status).wantScript(c.script).text(".alert"), c.says)
	}
}

// The server answers these before it has read the body, so they go straight to its handler.
func TestTheEditorsTextSurvivesAFormTooLargeToRead(t *testing.T) {
	s := newSite(t, Config{})
	v := s.visit(t)
	v.client.Transport = storyTransport{s.server.Server}
	huge := strings.Repeat("a", maxStoryBody)
	page := v.sendScript("MB: mine\n", []string{"file", huge}).wantStatus(http.StatusRequestEntityTooLarge).wantScript("MB: mine\n")
	contains(t, "message", page.text(".alert"), "The limit is 1 MiB.")
	contains(t, "message", v.sendScript(huge, nil).wantStatus(http.StatusRequestEntityTooLarge).text(".detail"), "Press Back")
}

func TestTheEditorsTextSurvivesABusyServer(t *testing.T) {
	s, _ := withBusyPool(t, pool.Limits{})
	script := strings.Repeat("MB: mine\n", 3000)
	s.visit(t).sendScript(script, nil).wantStatus(http.StatusServiceUnavailable).wantScript(script).find(".alert")
}

type storyTransport struct{ http.Handler }

func (s storyTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	s.ServeHTTP(recorder, r)
	response := recorder.Result()
	response.Request = r
	return response, nil
}

func TestTheEditorOpensAndSavesFiles(t *testing.T) {
	v := newSite(t, Config{}).visit(t)
	file, _ := simplifiedchinese.GB18030.NewEncoder().String("*注释\r\nMB：你好，船夫。\r\n")
	for _, fragment := range []string{"false", "true"} {
		v.sendScript("old", []string{"start", "", "file", file}, "X-Fragment", fragment).wantScript("*注释\nMB：你好，船夫。\n").
			wantText(".notice, #message", "This is not UTF-8, so it was read as GB18030. | 你好，船夫。")
	}
	v.sendScript("old", []string{"file", "what"}).wantStatus(http.StatusBadRequest).wantScript("what")

	saved := v.sendScript("<b>half done\n", []string{"save", ""}).wantStatus(http.StatusOK)
	equal(t, "file", saved.header.Get("Content-Disposition")+saved.header.Get("Content-Type")+saved.body,
		"attachment; filename=\"story.txt\"text/plain; charset=utf-8<b>half done\n")
}

func TestEveryCauseOfAStoryFaultHasWords(t *testing.T) {
	source, err := os.ReadFile("../tools/story/fault.go")
	causes := regexp.MustCompile(`Cause = "(\w+)"`).FindAllStringSubmatch(string(source), -1)
	if err != nil || len(causes) == 0 {
		t.Fatal("found no causes: ", err)
	}
	for _, language := range newSite(t, Config{}).server.site.Languages {
		for _, cause := range causes {
			if words := language.T("story.cause."+cause[1], "text", "a", "limit", 1, "cause", "b"); strings.Contains(words, "[[") {
				t.Errorf("%s: %s", language.Code, words)
			}
		}
	}
}
