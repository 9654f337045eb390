package cards

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/internal/i18n"
)

// Contestant is one seat of a match.
type Contestant struct {
	Who, Name string // Who is a portrait
	IsYou     bool
}

type standing struct {
	Contestant
	seat  int
	mood  string
	climb int // the rows gained in the last hand
}

// ranked lists the seats by their totals. At least one hand must have ended.
func ranked(match *game.Standings, seats []Contestant) []standing {
	last := match.Banked[len(match.Banked)-1]
	rows := make([]standing, len(seats))
	for seat, contestant := range seats {
		rows[seat] = standing{Contestant: contestant, seat: seat, mood: Mood(slices.Contains(match.Winners, seat), last[seat] > 0, true)}
	}
	before := func(row standing) int { return match.Totals[row.seat] - last[row.seat] }
	slices.SortStableFunc(rows, func(a, b standing) int { return cmp.Compare(before(b), before(a)) })
	for i := range rows {
		rows[i].climb = i
	}
	slices.SortStableFunc(rows, func(a, b standing) int { return cmp.Compare(match.Totals[b.seat], match.Totals[a.seat]) })
	const furthest = 3 // that the styles know
	for i := range rows {
		rows[i].climb = min(max(rows[i].climb-i, -furthest), furthest)
	}
	return rows
}

// HandName says how far a match has come.
func HandName(l *i18n.Language, match *game.Standings) string {
	if match.Hand == match.Hands {
		return l.T("match.last_hand")
	}
	return l.T("match.hand", "hand", match.Hand, "hands", match.Hands)
}

// PlaceName is a place among four, such as "2nd".
func PlaceName(l *i18n.Language, place int) string { return l.T("match.place." + strconv.Itoa(place)) }
