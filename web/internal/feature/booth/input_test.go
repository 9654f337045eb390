package booth

import (
	"net/url"
	"testing"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/httpx"
)

func FuzzBoothFields(f *testing.F) {
	f.Add("action=rename&player=Ann&name=%00B&seen=3&intent=leave&round=2&game=AB&seats=8&keys=1")
	state, _ := table.New(table.ID{}, table.DefaultOptions())
	f.Fuzz(func(t *testing.T, form string) {
		values, _ := url.ParseQuery(form)
		phone, err := parsePoll(httpx.Fields(values))
		if err == nil && (phone.Intent.Action > table.Leave || len(phone.Intent.Name) > 2*table.MaxNameBytes) {
			t.Fatalf("a phone may ask for %+v", phone.Intent)
		}
		intent, err := parseControl(httpx.Fields(values), &state)
		if err == nil && (intent.Action <= table.Leave && intent.Player > table.MaxSeats || intent.Action == table.Configure && intent.Options.Validate() != nil) {
			t.Fatalf("a host may ask for %+v", intent)
		}
	})
}

func FuzzPass(f *testing.F) {
	packed, _ := pass{player: 9, code: "924JXKM", keepsakes: keepsakes{Name: "Ann", Wins: []keptWin{{1, 8, "1-A", "AAAJ"}}}}.MarshalBinary()
	f.Add(packed)
	f.Fuzz(func(t *testing.T, packed []byte) {
		if p, err := unpackPass(packed); err == nil && len(p.code) != table.CodeLength {
			t.Fatalf("opened as %+v", p)
		}
	})
}

func FuzzShadow(f *testing.F) {
	f.Add([]byte(`{"v":1,"g":"37","h":{"2":[3,9]}}`))
	f.Fuzz(func(t *testing.T, packed []byte) {
		if s, err := unpackShadow(packed); err == nil && (s.Hands == nil || s.latest().Hand < 0) {
			t.Fatalf("opened as %+v", s)
		}
	})
}
