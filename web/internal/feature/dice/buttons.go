package dice

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	ui "github.com/archdemon/archdemon/web/templates/dice"
)

// addDie is what a die's button does to the box without a script. dice.js does the
// same. The box may hold half an expression, so this cannot use the parser.
func addDie(text, sides string) string {
	if !slices.Contains(ui.ButtonDice(), sides) {
		return "" // the Clear button
	}
	// The die goes before a label or comment at the end.
	label := regexp.MustCompile(`(?i)\s*#.*$|(\s*\p{Han}|\s+[a-z]{3,}(\s|$))[^\]]*$`).FindString(text)
	text = strings.TrimSpace(strings.TrimSuffix(text, label))
	if same := regexp.MustCompile(`(?i)^(|.*\+\s*|\d+x\s+)(\d{0,4})d` + sides + `$`).FindStringSubmatch(text); same != nil {
		count, err := strconv.Atoi(same[2])
		if err != nil {
			count = 1
		}
		return same[1] + strconv.Itoa(count+1) + "d" + sides + label
	}
	switch {
	case regexp.MustCompile(`(?i)(x|^/r|^/roll)$`).MatchString(text):
		text += " "
	case text != "" && !strings.ContainsAny(text[len(text)-1:], "+-*/({,"):
		text += "+"
	}
	return text + "1d" + sides + label
}
