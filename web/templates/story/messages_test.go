package story

import (
	"strings"
	"testing"

	"github.com/archdemon/archdemon/web/internal/i18n/i18ntest"
)

func TestMessages(t *testing.T) {
	i18ntest.Check(t, i18ntest.Families{
		"story.cause.*":   i18ntest.Varied(i18ntest.Constants(t, "tools/story", "Cause"), "-bad_expression -near_variable"),
		"story.example.*": keywords(),
		"story.guess.*":   strings.Fields("no_colon unknown_keyword missing_label unset_variable missing_script near_variable"),
		"story.keyword.*": keywords(),
		"story.mood.*":    strings.Fields("safe won caught"),
	})
}
