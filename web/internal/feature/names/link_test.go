package names_test

import (
	"net/http"
	"strings"
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestALinkGivesTheSameNamesOnAnotherServer(t *testing.T) {
	drawn := NewSite(t, Config{}).Visit(t).PasteLists("/names", map[string]string{"given": "# A\nAda\n<b>Bo\nCy\n# B\nZed", "given_list": "1 A", "family": "Oak\nElm\nAsh", "count": "9"})
	other := NewSite(t, Config{Secrets: []string{strings.Repeat("other", 8)}}).Visit(t)
	link := drawn.Attr(".own-result a.pill", "href")
	other.Get(link).WantStatus(http.StatusOK).WantText("#own .batch b", drawn.Text("#own .batch b"))
	Contains(t, "a cut link", other.Get(link[:len(link)-3]).WantStatus(http.StatusBadRequest).Text(".detail"), "cut short")
}

func TestASavedFileKeepsGivenAndFamilyNamesApart(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	Equal(t, "one box", v.PasteLists("/names", map[string]string{"given": "Ada", "save": ""}).Body, "Ada\n")
	file := v.PasteLists("/names", map[string]string{"given": "Ada", "family": "Oak", "save": ""}).Body
	fields := map[string]string{"given": file, "family": file}
	opened := v.PasteLists("/names", fields)
	fields["given_list"], fields["family_list"] = opened.Attr("#given_list option:nth-child(2)", "value"), opened.Attr("#family_list option:nth-child(3)", "value")
	v.PasteLists("/names", fields).WantText("#own .batch b", "Ada Oak")
}
