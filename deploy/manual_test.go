package deploy_test

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/internal/launch/launchtest"
)

func TestEachSetUpPassesLongLinksAndATablesCookies(t *testing.T) {
	nginx, binary := launchtest.Need(t, "nginx"), launchtest.Build(t)
	for name, config := range map[string]func(*site, *testing.T, string, string) string{
		"nginx.conf": (*site).shippedConfig, "the manual": (*site).manualsConfig,
	} {
		t.Run(name+", links", func(t *testing.T) {
			s := newSite(t)
			s.startReplicas(t, binary)
			s.startNginx(t, nginx, config(s, t, s.replicas[0].Addr, s.replicas[1].Addr))
			b := newBrowser(t, s)
			for _, letters := range []int{500, 990} {
				roll := b.get(s.url+"/dice?expr="+url.QueryEscape("d6["+strings.Repeat("火", letters)+"]"), http.StatusSeeOther)
				b.get("https://"+s.addr+roll.header.Get("Location"), http.StatusOK)
			}
			b.send(http.MethodPost, s.url+"/api/v1/story/run", `{"script": "MB: hello"}`+strings.Repeat(" ", 4<<20), http.StatusOK)
		})
		t.Run(name+", cookies", func(t *testing.T) {
			// This stands in for a table at its fullest, beside another site's cookie.
			table := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				for _, name := range []string{"first", "second", "foreign"} {
					http.SetCookie(w, &http.Cookie{Name: name, Value: strings.Repeat("x", 3500)})
				}
				_, _ = w.Write([]byte(strconv.Itoa(len(r.Cookies()))))
			}))
			defer table.Close()
			s, addr := newSite(t), table.Listener.Addr().String()
			s.startNginx(t, nginx, config(s, t, addr, addr))
			b := newBrowser(t, s)
			for _, want := range []string{"0", "3"} {
				if got := b.send(http.MethodPost, s.url+"/table/ACDE/step", "", http.StatusOK).body; got != want {
					t.Errorf("%s cookies came, want %s", got, want)
				}
			}
		})
	}
}

func TestTheManualNamesEachOfTheUnitsPaths(t *testing.T) {
	unit := read(t, "archdemon.service")
	paths := regexp.MustCompile(`=-?(/\S+)`).FindAllStringSubmatch(unit, -1)
	if len(paths) != 3 || !strings.Contains(unit, "StateDirectory=archdemon\n") || !strings.Contains(unit, "=/var/lib/archdemon/secret\n") {
		t.Errorf("the unit must keep its secret in its state directory; its paths are %q", paths)
	}
	for _, path := range paths {
		if !strings.Contains(read(t, manual), path[1]) {
			t.Errorf("the manual does not name %s", path[1])
		}
	}
}
