package story_test

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/archdemon/archdemon/tools/story"
	"github.com/archdemon/archdemon/web/internal/pool"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

// sendScript posts the editor's form as a browser does. More fields come in pairs of name and value.
func sendScript(v *Visitor, script string, more []string, headers ...string) Reply {
	v.T.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	_ = form.WriteField("script", strings.ReplaceAll(script, "\n", "\r\n"))
	for i := 0; i < len(more); i += 2 {
		_ = form.WriteField(more[i], more[i+1])
	}
	_ = form.Close()
	return v.Send(http.MethodPost, "/story/edit", &body, append([]string{"Content-Type", form.FormDataContentType()}, headers...)...)
}

func wantScript(r Reply, want string) Reply {
	r.T.Helper()
	if got := r.Find("#script").Text(); got != want {
		r.T.Errorf("the editor holds %d bytes, %.80q, want %d, %.80q", len(got), got, len(want), want)
	}
	return r
}

func TestTheEditorPlaysAScriptAndKeepsNothing(t *testing.T) {
	const script = "\n* </textarea>\nSET: coins = 3\nMB: <b>&amp;</b> {coins}\nCALL: last-lantern/shop\n"
	v := NewSite(t, Config{}).Visit(t)
	page := wantScript(sendScript(v, script, []string{"start", ""}).WantStatus(http.StatusOK), script).WantText("#message", "<b>&amp;</b> 3")
	Equal(t, "cookie", page.Header.Get("Set-Cookie"), "")
	Equal(t, "language link", page.Attr(".language", "href"), "/story/edit?lang=zh")
	step := func(more ...string) Reply {
		return wantScript(sendScript(v, script, append(more, "state", page.Attr("[name=state]", "value"))), script)
	}
	page = step().WantText(".speaker", "Bao")
	page = step()
	step("choice", "9").WantStatus(http.StatusBadRequest).Find(".menu")
	page = step("choice", "1")
	page = step()
	Contains(t, "menu", page.Text(".menu button"), "Leave (purse: 1)")

	edited := sendScript(v, "MB: new", []string{"state", page.Attr("[name=state]", "value")}, "X-Fragment", "true").WantText("#message", "new")
	Contains(t, "notice", edited.Text(".notice"), "has changed")
	Equal(t, "boxes in a fragment", edited.Page.Find("#script").Length(), 0)
}

func TestTheEditorsOwnScriptsHaveNoFaults(t *testing.T) {
	s := NewSite(t, Config{})
	for language, title := range map[string]string{"en": "TITLE: How to play", "zh": "TITLE: 怎么玩"} {
		v := s.Visit(t)
		sendScript(v, v.Get("/story/edit?lang="+language).Find("#script").Text(), []string{"check", ""}).Find("#sound")
		shipped := v.Get("/story/edit?from=how-to-play").Find("#script").Text()
		Contains(t, "script", shipped, title)
		sendScript(v, shipped, []string{"check", ""}).Find("#sound")
		v.Get("/story/edit?from=../names").WantStatus(http.StatusNotFound)
	}
}

func TestTheEditorListsEveryFault(t *testing.T) {
	const script = "MESAGE BOX: a\nSET: a = 2 coins\n\nGOTO: ende\nLABEL: end"
	wantScript(sendScript(NewSite(t, Config{}).Visit(t), script, []string{"start", ""}).WantStatus(http.StatusBadRequest), script).
		WantText(".faults h2, .faults a, .faults span", "3 faults | Line 1 | “MESAGE BOX” is not a keyword. Did you mean “MESSAGE BOX”? | "+
			"Line 2 | In “2 coins”: An operator is missing before “coins”. | Line 4 | This script has no label “ende”. Did you mean “end”?")
}

func TestTheEditorsTextSurvivesEveryRefusal(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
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
		{mine, []string{"state", "junk"}, 400, "damaged"},
		{mine, []string{"file", "PK\x03\x04\x00\x00"}, 400, "not a text file"},
		{mine, []string{"file", strings.Repeat("a", story.MaxBytes+1)}, 413, "The limit is 1 MiB."},
	} {
		Contains(t, "message", wantScript(sendScript(v, c.script, c.more).WantStatus(c.status), c.script).Text(".alert"), c.says)
	}
}

// The server answers these before it has read the body, so they go straight to its handler.
func TestTheEditorsTextSurvivesAFormTooLargeToRead(t *testing.T) {
	s := NewSite(t, Config{})
	v := s.Visit(t)
	v.Client.Transport = storyTransport{s.Router}
	huge := strings.Repeat("a", 5<<20)
	page := wantScript(sendScript(v, "MB: mine\n", []string{"file", huge}).WantStatus(http.StatusRequestEntityTooLarge), "MB: mine\n")
	Contains(t, "message", page.Text(".alert"), "The limit is 1 MiB.")
	Contains(t, "message", sendScript(v, huge, nil).WantStatus(http.StatusRequestEntityTooLarge).Text(".detail"), "Press Back")
}

func TestTheEditorsTextSurvivesABusyServer(t *testing.T) {
	s, _ := WithBusyPool(t, pool.Limits{})
	script := strings.Repeat("MB: mine\n", 3000)
	wantScript(sendScript(s.Visit(t), script, nil).WantStatus(http.StatusServiceUnavailable), script).Find(".alert")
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
	v := NewSite(t, Config{}).Visit(t)
	file, _ := simplifiedchinese.GB18030.NewEncoder().String("*注释\r\nMB：你好，船夫。\r\n")
	for _, fragment := range []string{"false", "true"} {
		wantScript(sendScript(v, "old", []string{"start", "", "file", file}, "X-Fragment", fragment), "*注释\nMB：你好，船夫。\n").
			WantText(".notice, #message", "This is not UTF-8, so it was read as GB18030. | 你好，船夫。")
	}
	wantScript(sendScript(v, "old", []string{"file", "what"}).WantStatus(http.StatusBadRequest), "what")

	saved := sendScript(v, "<b>half done\n", []string{"save", ""}).WantStatus(http.StatusOK)
	Equal(t, "file", saved.Header.Get("Content-Disposition")+saved.Header.Get("Content-Type")+saved.Body,
		"attachment; filename=\"story.txt\"text/plain; charset=utf-8<b>half done\n")
}
