package web

// The JSON routes always default to the first of each pair. Pages in Chinese take the second.
const (
	defaultSet, chineseSet   = "english", "chinese"
	defaultPack, chinesePack = "fantasy", "jianghu"
)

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
