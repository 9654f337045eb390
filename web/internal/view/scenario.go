package view

import (
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/tools/dice"
	"github.com/archdemon/archdemon/tools/scenario"
)

// Scenario is the scenario page.
type Scenario struct {
	Page
	Packs               []string
	Pack, Complications string // as in the form
	Rolled              *RolledScenario
	Problem             string
	Own                 OwnTable
}

// OwnTable is the form for the visitor's own table, and its result.
type OwnTable struct {
	Sent   bool
	Box    PasteBox
	Result string
}

// RolledScenario is a scenario, and all that it takes to get it again.
type RolledScenario struct {
	Pack, Seed    string
	Complications int // as asked for
	Parts         []scenario.Part
	// Locks is how many of the held parts are locked. The rest are only kept until the next roll.
	Locks int
}

// IsLocked reports whether a part will outlast the next roll.
func (s *RolledScenario) IsLocked(part scenario.Part) bool {
	return part.Locked >= 0 && part.Locked < s.Locks
}

// Address is the path that gives this scenario again, with its locks.
func (s *RolledScenario) Address() string {
	query := url.Values{"pack": {s.Pack}, "complications": {strconv.Itoa(s.Complications)}, "seed": {s.Seed}}
	for _, part := range s.Parts {
		if s.IsLocked(part) {
			query.Add("lock", part.Lock)
		} else if part.Locked >= 0 {
			query.Add("keep", part.Lock)
		}
	}
	return "/scenario?" + query.Encode()
}

// Shortfall says that the pack has fewer complications than were asked for, or is "".
func (s *RolledScenario) Shortfall(p Page) string {
	got := 0
	for _, part := range s.Parts {
		if PartKind(part) == "complications" {
			got++
		}
	}
	// A pack may do without complications, and the default of one is no request for them.
	if got >= s.Complications || s.Complications == 1 {
		return ""
	}
	return p.T("scenario.few", "asked", s.Complications, "got", got)
}

// PartKind is the name of one of the four usual parts, or "other".
func PartKind(part scenario.Part) string {
	if name := strings.ToLower(part.Name); slices.Contains([]string{"settings", "objectives", "antagonists", "complications"}, name) {
		return name
	}
	return "other"
}

// PartLabel translates a usual part's name. Any other goes by its file.
func (p Page) PartLabel(part scenario.Part) string {
	if kind := PartKind(part); kind != "other" {
		return p.T("scenario.part." + kind)
	}
	// A number in front only puts the file in order.
	name := strings.TrimLeft(part.Name, "0123456789")
	if name == part.Name || len(name) < 2 || !strings.ContainsAny(name[:1], "-_. ") {
		name = part.Name
	}
	return upperFirst(strings.TrimSpace(strings.TrimLeft(strings.ReplaceAll(name, "_", " "), "-.")))
}

// LockLabel is a part's label, with its number if there are several of its kind.
func (s *RolledScenario) LockLabel(p Page, i int) string {
	part := s.Parts[i]
	first := slices.IndexFunc(s.Parts, func(other scenario.Part) bool { return other.Name == part.Name })
	if first == i && (i+1 == len(s.Parts) || s.Parts[i+1].Name != part.Name) {
		return p.PartLabel(part)
	}
	return p.PartLabel(part) + " " + strconv.Itoa(i-first+1)
}

// PackLabel translates a shipped pack's name. An operator's own goes by its folder.
func (p Page) PackLabel(pack string) string {
	if slices.Contains(ShippedPacks(), pack) {
		return p.T("scenario.pack." + pack)
	}
	return pack
}

// ScenarioCause words a fault in a pack, without its file or line.
func (p Page) ScenarioCause(fault *scenario.Error) string {
	detail := strconv.Itoa(fault.Limit)
	if bad, ok := errors.AsType[*dice.Error](fault.Err); ok {
		detail = p.DiceCause(bad)
	}
	return p.T("scenario.cause."+string(fault.Cause), "text", Excerpt(fault.Text), "detail", detail, "brace", "{{", "dice", "{2d6}")
}
