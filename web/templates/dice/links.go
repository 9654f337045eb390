package dice

import (
	"net/url"
	"slices"
	"strings"
)

// ParseRecent reads an earlier roll from the address: its escaped seed, a colon and its expression.
func ParseRecent(entry string) (text, seed string, ok bool) {
	escaped, text, found := strings.Cut(entry, ":")
	seed, err := url.QueryUnescape(escaped)
	return text, seed, found && err == nil && len(entry) <= maxRecentBytes
}

func (d *Dice) recentEntries(rolls []*Roll) (entries []string) {
	size := len(d.Sheet.Code) / 2 // a long code leaves less room in the address
	for _, roll := range rolls {
		entry := url.QueryEscape(roll.Seed) + ":" + roll.Text
		if cost := len(url.QueryEscape(entry)); size+cost <= maxRecentBytes && len(entries) < MaxRecent {
			entries, size = append(entries, entry), size+cost
		}
	}
	return entries
}

// Earlier is the rolls before this one, as the address carries them.
func (d *Dice) Earlier() []string { return d.recentEntries(d.Recent) }

// EarlierNextTime is what Earlier becomes after another roll.
func (d *Dice) EarlierNextTime() []string {
	if d.Roll == nil {
		return d.Earlier()
	}
	return d.recentEntries(slices.Concat([]*Roll{d.Roll}, d.Recent))
}

func dicePath(text, seed string, others, earlier []string) string {
	query := url.Values{"expr": {text}, "vs": others, "was": earlier}
	if seed != "" {
		query.Set("seed", seed)
	}
	return "/dice?" + query.Encode()
}

// path is dicePath for a link that keeps the way back to the sheet.
func (d *Dice) path(text, seed string, others, earlier []string) string {
	if d.Sheet.Code == "" {
		return dicePath(text, seed, others, earlier)
	}
	return dicePath(text, seed, others, earlier) + "&character=" + d.Sheet.Code
}

// RollPath rolls an expression afresh.
func RollPath(text string) string { return dicePath(text, "", nil, nil) }

// Address is the path of this whole page, below Base.
func (d *Dice) Address() string {
	if d.Roll == nil {
		return d.path(d.Box.Text, "", d.Others(), d.Earlier())
	}
	return d.path(d.Roll.Text, d.Roll.Seed, d.Others(), d.Earlier())
}

// LinkTo opens one roll, without the rolls before it.
func (d *Dice) LinkTo(roll *Roll) string {
	return d.URL(dicePath(roll.Text, roll.Seed, d.Others(), nil))
}

// LinkToRoll rolls another expression.
func (d *Dice) LinkToRoll(text string) string {
	return d.URL(d.path(text, "", d.Others(), d.EarlierNextTime()))
}

// LinkToFix puts a hint in the box that it was meant for.
func (d *Dice) LinkToFix(box *Box, hint string) string {
	if box == &d.Box {
		return d.LinkToRoll(hint)
	}
	others := d.Others()
	others[slices.Index(others, box.Text)] = hint
	return d.URL(d.path(d.Roll.Text, d.Roll.Seed, others, d.Earlier()))
}
