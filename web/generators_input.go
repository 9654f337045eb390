package web

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/archdemon/archdemon/web/internal/view"
)

// The JSON routes always default to the first of each pair. Pages in Chinese take the second.
const (
	defaultSet, chineseSet   = "english", "chinese"
	defaultPack, chinesePack = "fantasy", "jianghu"
)

// numberBetween reads an optional whole number.
func (f fields) numberBetween(name string, least, most, otherwise int) (int, error) {
	text := f.text(name)
	if text == "" {
		return otherwise, nil
	}
	number, err := strconv.Atoi(width.Narrow.String(text))
	if err != nil || number < least || number > most {
		return 0, refuse(http.StatusBadRequest, "generators.number", name, strconv.Itoa(least), strconv.Itoa(most), view.Excerpt(text))
	}
	return number, nil
}

// oneOf reads an optional choice, in any letter case, and returns it as the menu spells it.
func (f fields) oneOf(name string, menu []string, otherwise string) (string, error) {
	text := f.raw(name)
	if text == "" {
		text = otherwise
	}
	if slices.Contains(menu, text) {
		return text, nil
	}
	if at := slices.IndexFunc(menu, func(item string) bool { return strings.EqualFold(item, strings.TrimSpace(text)) }); at >= 0 {
		return menu[at], nil
	}
	return "", refuse(http.StatusBadRequest, "generators.choice", name, strings.Join(menu, ", "), view.Excerpt(text))
}

// inLanguage chooses between two defaults by the page's language.
func (req *request) inLanguage(usual, chinese string) string {
	if req.page.Code == "zh" {
		return chinese
	}
	return usual
}

// needsPinning reports whether a page's address leaves some of its result to chance or
// to the language. A bare address is let be, to spare a first visit the round trip.
func (req *request) needsPinning(menu string) bool {
	bare := len(req.query) == 0 || len(req.query) == 1 && req.query["lang"] != nil
	return !bare && !req.wantsFragment() && (req.query.raw("seed") == "" || req.query.raw(menu) == "" || req.query["from"] != nil)
}
