package cardlist

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	countedLine = regexp.MustCompile(`^([1-9]\d{0,2}) +(\pL[^\t]*)$`)
	sectionLine = regexp.MustCompile(`(?i)^(?:#+\s*(\D+)|(\D{1,40})[:：]|(deck|main ?deck|main|sideboard|commander|companion|主牌|备牌))$`)
)

// markCounts writes a deck list's "4 Bolt" as "4x Bolt", and its "Sideboard" as a heading. The
// list reader would take numbers that happen to rise for rolls. Any other text stays as it is.
func markCounts(text string) (marked string, isDeckList bool) {
	lines := strings.Split(text, "\n")
	previous, mayRestart := 0, true
	for i, line := range lines {
		line = strings.TrimSpace(line)
		if card := countedLine.FindStringSubmatch(line); card != nil && !strings.HasPrefix(card[2], "of ") && !countAfter.MatchString(line) && !countBefore.MatchString(line) {
			count, _ := strconv.Atoi(card[1]) // the pattern has matched digits
			isNumbered := count == previous+1 || count == 1 && mayRestart
			lines[i], isDeckList, previous, mayRestart = card[1]+"x "+card[2], isDeckList || !isNumbered, count, false
			continue
		}
		if section := sectionLine.FindStringSubmatch(line); section != nil {
			lines[i] = "# " + section[1] + section[2] + section[3]
		} else if line != "" {
			return text, false
		}
		mayRestart = true
	}
	if !isDeckList {
		return text, false
	}
	return strings.Join(lines, "\n"), true
}
