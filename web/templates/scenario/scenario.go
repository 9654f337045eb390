// Package scenario shows a scenario, with its locks.
//
// Like all of web/templates, it is not part of the Go API.
package scenario

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/tools/scenario"
	"github.com/archdemon/archdemon/web/templates/layout"
	pasteui "github.com/archdemon/archdemon/web/templates/paste"
)

// Scenario is the scenario page.
type Scenario struct {
	layout.Page
	Packs               []string
	Pack, Complications string // as in the form
	Rolled              *Rolled
	Problem             string
	Own                 Own
}

// Own is the form for the visitor's own table, and its result.
type Own struct {
	Sent   bool
	Box    pasteui.Box
	Result string
}

// Rolled is a scenario, and all that it takes to get it again.
type Rolled struct {
	Pack, Seed    string
	Complications int // as asked for
	Parts         []scenario.Part
	// Locks is how many of the held parts are locked. The rest are only kept until the next roll.
	Locks int
	// SpareLocks and Spare are the locked and the kept parts that fewer complications have left no room for.
	SpareLocks, Spare []string
}

// isLocked reports whether a part will outlast the next roll.
func (s *Rolled) isLocked(part scenario.Part) bool {
	return part.Locked >= 0 && part.Locked < s.Locks
}

// Address is the path that gives this scenario again, with its locks.
func (s *Rolled) Address() string {
	query := url.Values{"pack": {s.Pack}, "complications": {strconv.Itoa(s.Complications)}, "seed": {s.Seed}}
	for _, part := range s.Parts {
		if s.isLocked(part) {
			query.Add("lock", part.Lock)
		} else if part.Locked >= 0 {
			query.Add("keep", part.Lock)
		}
	}
	query["lock"], query["keep"] = append(query["lock"], s.SpareLocks...), append(query["keep"], s.Spare...)
	return "/scenario?" + query.Encode()
}

// Shortfall says that the pack has fewer complications than were asked for, or is "".
func (s *Rolled) Shortfall(p layout.Page) string {
	got := 0
	for _, part := range s.Parts {
		if partKind(part) == "complications" {
			got++
		}
	}
	// A pack may do without complications, and the default of one is no request for them.
	if got >= s.Complications || s.Complications == 1 {
		return ""
	}
	return p.T("scenario.few", "asked", s.Complications, "got", got)
}

// partKind is the name of one of the four usual parts, or "other".
func partKind(part scenario.Part) string {
	if name := strings.ToLower(part.Name); slices.Contains([]string{"settings", "objectives", "antagonists", "complications"}, name) {
		return name
	}
	return "other"
}

// partLabel translates a usual part's name. Any other goes by its file.
func partLabel(p layout.Page, part scenario.Part) string {
	if kind := partKind(part); kind != "other" {
		return p.T("scenario.part." + kind)
	}
	// A number in front only puts the file in order.
	name := strings.TrimLeft(part.Name, "0123456789")
	if name == part.Name || len(name) < 2 || !strings.ContainsAny(name[:1], "-_. ") {
		name = part.Name
	}
	return upperFirst(strings.TrimSpace(strings.TrimLeft(strings.ReplaceAll(name, "_", " "), "-.")))
}

// lockLabel is a part's label, with its number if there are several of its kind.
func (s *Rolled) lockLabel(p layout.Page, i int) string {
	part := s.Parts[i]
	first := slices.IndexFunc(s.Parts, func(other scenario.Part) bool { return other.Name == part.Name })
	if first == i && (i+1 == len(s.Parts) || s.Parts[i+1].Name != part.Name) {
		return partLabel(p, part)
	}
	return partLabel(p, part) + " " + strconv.Itoa(i-first+1)
}

// packLabel translates a shipped pack's name. An operator's own goes by its folder.
func packLabel(p layout.Page, pack string) string {
	if slices.Contains(ShippedPacks(), pack) {
		return p.T("scenario.pack." + pack)
	}
	return pack
}

// ShippedPacks are the packs that have a label and a picture, in the menu's order.
func ShippedPacks() []string {
	return []string{"fantasy", "space", "mystery", "jianghu", "qihuan", "minguo"}
}
