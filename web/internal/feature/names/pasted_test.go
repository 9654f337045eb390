package names_test

import (
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestEachBoxOfNamesHasItsOwnNotesAndCorrections(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	form := map[string]string{"given": "Ann, Bo, Cy", "family": "surname\nPike"}
	page := v.PasteLists("/names", form).WantText("#family-reading td", "surname | 50% | Pike | 50%")
	page.WantText(".own-result > #given-notes:first-child li", "Given names, or whole names | Line 1: This line was cut into entries at its commas.")

	form["family_1_id"], form["family_1_header"] = page.Attr("[name=family_1_id]", "value"), "true"
	v.PasteLists("/names", form).WantText("#family-reading td", "Pike | 100%").WantText("#given-reading td:first-child", "Ann | Bo | Cy")
}
