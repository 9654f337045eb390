package story

import "strings"

// backdropIn returns the backdrop whose name comes last in a caption, or "".
func backdropIn(caption string) (backdrop string) {
	// An English name must be a whole word. Chinese has no spaces to tell by.
	words, last := " "+strings.Join(strings.FieldsFunc(fold(caption), isSeparator), " ")+" ", -1
	for _, known := range [...]struct{ backdrop, names string }{
		{"stage", " stage | table |舞台|牌桌"},
		{"three", " three star |三星"},
		{"four", " four star |四星"},
		{"archdemon", " archdemon |大恶魔"},
		{"town", " town | village | market |镇|村|集市"},
		{"shop", " shop | tavern | inn |店|酒馆|客栈"},
		{"river", " river | ferry | lake |河|渡口|湖"},
		{"forest", " forest | woods |森林|树林"},
		{"cave", " cave | dungeon |洞|地牢"},
		{"castle", " castle | tower |城堡|塔"},
	} {
		for name := range strings.SplitSeq(known.names, "|") {
			if at := strings.LastIndex(words, name); at > last {
				backdrop, last = known.backdrop, at
			}
		}
	}
	return backdrop
}
