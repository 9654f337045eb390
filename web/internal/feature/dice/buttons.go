package dice

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	ui "github.com/archdemon/archdemon/web/templates/dice"
)

//nolint:gochecknoglobals // never assigned again
var (
	// A piece is a [label], a repeat's sign, a separator, a comment's sign, or a word.
	pieces     = regexp.MustCompile(`\[[^\]]*\]?|^\s*(?:[/.!]r\w*\s+)?\d+#|[;；#]|\p{Han}+|[^\s\[;；#\p{Han}]+`)
	isNotation = regexp.MustCompile(`(?i)^(?:[^\p{L}]|[dkp][hl]|df?|k|r[ro]?|x|!p|(?:f|m[ia]|min|max)[\d<>=]|(?:min|max|floor|ceil|round|abs)\()+$`)
	awaitsDice = regexp.MustCompile(`(?i)(?:(?:^|[\d\s])x|^[/.!]r|^[/.!]roll|[;；]|\b(?:if|then|else)|\s=)$`)
	endsOpen   = regexp.MustCompile(`[-+*/({,<>=#]$`)
)

// labelStart finds the words or the comment at the end, before which a die must go.
func labelStart(text string) int {
	start, afterValue, previousEnd := len(text), false, 0
	for _, at := range pieces.FindAllStringIndex(text, -1) {
		switch piece := text[at[0]:at[1]]; {
		case piece == "#":
			return min(start, previousEnd)
		case piece[0] == '[':
		case slices.Contains([]string{";", "；", "then", "else"}, piece):
			start, afterValue = len(text), false
		case afterValue && !isNotation.MatchString(piece):
			start = min(start, previousEnd)
		default:
			afterValue = !endsOpen.MatchString(piece) && !awaitsDice.MatchString(piece)
		}
		previousEnd = at[1]
	}
	return start
}

// addDie is what a die's button does to the box without a script. buttons.js does the
// same. The box may hold half an expression, so this cannot use the parser.
func addDie(text, sides string) string {
	if !slices.Contains(ui.ButtonDice(), sides) {
		return "" // the Clear button
	}
	start := labelStart(text)
	label := text[start:]
	text = strings.TrimSpace(text[:start])
	if same := regexp.MustCompile(`(?i)^(|.*[+;#]\s*|\d+x\s+|[/.!]r(?:oll)?\s*)(\d{0,4})d` + sides + `$`).FindStringSubmatch(text); same != nil {
		count, err := strconv.Atoi(same[2])
		if err != nil {
			count = 1
		}
		return same[1] + strconv.Itoa(count+1) + "d" + sides + label
	}
	switch {
	case awaitsDice.MatchString(text):
		text += " "
	case text != "" && !endsOpen.MatchString(text):
		text += "+"
	}
	return text + "1d" + sides + label
}
