package names

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Seeded links depend on these lists, so a new word changes the links that gave it.
const (
	// offensiveAnywhere are refused even inside a word, or across two.
	offensiveAnywhere = `anus arse bastard bitch boob chink clit cock coon cunt dick dildo dyke fag fuck fuk gook
		hitler homo jizz kike nazi negro nigg niga niger penis piss porn puss rape rapist retard semen shit
		slut sperm tits turd twat vagin wank whore
		屄 屌 肏 屎 尿 屁 妓 娼 婊 奸 淫 贱 傻 蠢 操你 你妈 他妈 尼玛 妈的 王八 混蛋 白痴 鸡巴 去死
		智障 脑残 支那 阳痿 杨伟 史珍香 范统 杜子腾 吴能 秦寿`
	// offensiveAlone are part of too many harmless names to refuse anywhere. Some offend only as a made-up name.
	offensiveAlone = `allah anal ass butt christ crap cum dago damn god gyp halal haram jap jihad kafir
		paki pedo poo poop satan sex spic tit wog wop`
)

type filter struct{ anywhere, alone []string }

func newFilter() filter {
	return filter{anywhere: strings.Fields(offensiveAnywhere), alone: strings.Fields(offensiveAlone)}
}

// allows looks past letter case, accents and punctuation.
func (f filter) allows(name string) bool {
	plain := strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
	words := strings.FieldsFunc(plain, func(r rune) bool { return !unicode.IsLetter(r) })
	joined := strings.Join(words, "")
	return !slices.ContainsFunc(f.anywhere, func(bad string) bool { return strings.Contains(joined, bad) }) &&
		!slices.ContainsFunc(f.alone, func(bad string) bool { return joined == bad || slices.Contains(words, bad) })
}
