package paste

import (
	"math/rand/v2"

	"github.com/archdemon/archdemon/tools/names"
)

// Namer is what {name} draws on: the preferred set, or else the one for the text's script. It is nil if the server has neither.
func Namer(sets *Menu[names.Set], preferred string, isChinese bool) func(*rand.Rand) string {
	set := sets.First(preferred, sets.Usual)
	if isChinese {
		set = sets.First(preferred, sets.Chinese, sets.Usual)
	}
	if set == nil {
		return nil
	}
	return set.Pick
}
