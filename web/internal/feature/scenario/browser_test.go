package scenario_test

import (
	"fmt"
	"testing"

	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func TestBrowserTheNumberOfComplicationsChangesNothingElse(t *testing.T) {
	b := NewTab(t, NewSite(t, Config{}))
	choose := func(count int) {
		b.Eval(fmt.Sprintf(`document.querySelector("[name=complications][value='%d']").click()`, count))
		b.WaitFor(fmt.Sprintf(".hook .telling span:nth-child(%d):last-child", 3+count))
	}
	b.Open("/scenario")
	one := b.Text(".telling span")
	choose(2)
	two := b.Text(".telling span")
	Equal(t, "one more", two[:len(one)], one)
	b.Eval("lock4.click()")
	choose(0)
	b.Reload()
	choose(2)
	Equal(t, "there and back", b.Text(".telling span"), two)
	Equal(t, "locks", b.Eval(`[...document.querySelectorAll(".locks :checked")].map(lock => lock.id).join()`), "lock4")
}
