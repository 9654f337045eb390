package story

import (
	"cmp"
	"strings"
)

type backdrop struct{ name, words string }

// backdropIn returns the backdrop whose word comes last in a caption, or "". The broad
// kinds of place give way to the others, so that "a tavern room" is a shop.
func backdropIn(caption string) string {
	// An English name must be a whole word. Chinese has no spaces to tell by.
	words := " " + strings.Join(strings.FieldsFunc(fold(caption), isSeparator), " ") + " "
	return cmp.Or(lastIn(words, []backdrop{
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
	}), lastIn(words, []backdrop{
		{"starship", " starship | spaceship | cockpit | airlock |飞船|星舰|舰桥|太空"},
	}), lastIn(words, []backdrop{
		{"street", " street | city | alley |街|巷|城市|都市"},
		{"room", " room | office | study | library | bedroom |房间|书房|卧室|客厅|办公室"},
		{"hills", " hills | mountains |群山|山岭|荒野"},
	}))
}

func lastIn(words string, backdrops []backdrop) (name string) {
	last := -1
	for _, known := range backdrops {
		for word := range strings.SplitSeq(known.words, "|") {
			if at := strings.LastIndex(words, word); at > last {
				name, last = known.name, at
			}
		}
	}
	return name
}
