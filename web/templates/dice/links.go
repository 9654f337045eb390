package dice

import (
	"fmt"
	"hash/fnv"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// ParseRecent reads an earlier roll from the address: its escaped seed, a colon and its expression.
func ParseRecent(entry string) (text, seed string, ok bool) {
	escaped, text, found := strings.Cut(entry, ":")
	seed, err := url.QueryUnescape(escaped)
	return text, seed, found && err == nil && seed != "" && len(entry) <= maxRecentBytes
}

func (d *Dice) recentEntries(rolls []*Roll, most int) (entries []string) {
	size := len(d.Sheet.Code) / 2 // a long code leaves less room in the address
	for _, roll := range rolls {
		entry := url.QueryEscape(roll.Seed) + ":" + roll.Text
		if cost := len(url.QueryEscape(entry)); size+cost <= maxRecentBytes && len(entries) < most {
			entries, size = append(entries, entry), size+cost
		}
	}
	return entries
}

// Earlier is the rolls before this one, as the address carries them.
func (d *Dice) Earlier() []string { return d.recentEntries(d.Recent, MaxRecent) }

// EarlierNextTime is what Earlier becomes after another roll. It has one to spare, in case this roll is kept.
func (d *Dice) EarlierNextTime() []string {
	if d.Roll == nil {
		return d.Earlier()
	}
	return d.recentEntries(slices.Concat([]*Roll{d.Roll}, d.Recent), MaxRecent+1)
}

// Fingerprint lets the form say what the page showed, without sending it all twice.
func Fingerprint(texts ...string) string {
	hash := fnv.New64a()
	_, _ = fmt.Fprintf(hash, "%q", texts) // a hash takes any write
	return strconv.FormatUint(hash.Sum64(), 36)
}

// comparedInPlace keeps an empty box before a full one, so that a text stays in the box that has its draft.
func (d *Dice) comparedInPlace() (texts []string) {
	for _, box := range d.Compared {
		texts = append(texts, box.Text)
	}
	for len(texts) > 0 && texts[len(texts)-1] == "" {
		texts = texts[:len(texts)-1]
	}
	return texts
}

func dicePath(text, seed string, others, earlier []string, mode Mode) string {
	query := url.Values{"expr": {text}, "vs": others, "was": earlier}
	if seed != "" {
		query.Set("seed", seed)
	}
	if mode != Exactly {
		query.Set("mode", mode.String())
	}
	return "/dice?" + query.Encode()
}

// path is dicePath for a link that keeps the way back to the sheet.
func (d *Dice) path(text, seed string, others, earlier []string) string {
	if d.Sheet.Code == "" {
		return dicePath(text, seed, others, earlier, d.Mode)
	}
	return dicePath(text, seed, others, earlier, d.Mode) + "&character=" + d.Sheet.Code
}

// RollPath rolls an expression afresh.
func RollPath(text string) string { return dicePath(text, "", nil, nil, Exactly) }

// Address is the path of this whole page, below Base.
func (d *Dice) Address() string {
	if d.Roll == nil {
		return d.path(d.Box.Text, "", d.comparedInPlace(), d.Earlier())
	}
	return d.path(d.Roll.Text, d.Roll.Seed, d.comparedInPlace(), d.Earlier())
}

// LinkTo opens one roll, without the rolls before it.
func (d *Dice) LinkTo(roll *Roll) string { return d.linkIn(d.Mode, roll) }

func (d *Dice) linkIn(mode Mode, roll *Roll) string {
	return d.URL(dicePath(roll.Text, roll.Seed, d.comparedInPlace(), nil, mode))
}

// LinkToRoll rolls another expression.
func (d *Dice) LinkToRoll(text string) string {
	return d.URL(d.path(text, "", d.comparedInPlace(), d.EarlierNextTime()))
}

// LinkToFix puts a hint in the box that it was meant for.
func (d *Dice) LinkToFix(box *Box, hint string) string {
	if box == &d.Box {
		return d.LinkToRoll(hint)
	}
	others := d.comparedInPlace()
	for i := range others {
		if box == &d.Compared[i] {
			others[i] = hint
		}
	}
	return d.URL(d.path(d.Roll.Text, d.Roll.Seed, others, d.Earlier()))
}
