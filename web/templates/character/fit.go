package character

import (
	"strings"
	"unicode/utf8"

	"github.com/archdemon/archdemon/tools/character"
)

// printWidth is in letters. Chinese and emoji are about twice as wide, and take three bytes or more.
func printWidth(text string) int { return (len(text) + utf8.RuneCountInString(text)) / 2 }

// textSize is "short", "long" or "longest", for text that must shrink to fit its box.
func textSize(text string, long, longest int) string {
	switch width := printWidth(text); {
	case width >= longest:
		return "longest"
	case width >= long:
		return "long"
	default:
		return "short"
	}
}

// codeSize is the textSize of the code, which sets the size of its QR code.
func (p *Desk) codeSize() string { return textSize(p.Code, 200, 800) }

// density is "airy", "full", "packed" or "bare": how much must give to print the sheet on
// one page. CSS cannot fit text to a page, and the sheet prints without scripts too.
func (p *Desk) density() string {
	switch lines := p.printLines(); {
	case lines <= 21:
		return "airy"
	case lines <= 27:
		return "full"
	case lines <= 64:
		return "packed"
	default:
		return "bare"
	}
}

// printLines estimates the lines that the parts which grow would take in the largest type.
func (p *Desk) printLines() int {
	const (
		column, skillColumn = 44, 24 // letters in half the page, and in a skill's name
		headings            = 6      // lines beside the skills that are always there
		nameRow, moneyRow   = 40, 90 // letters of a long name, and digits of a long amount
		traitLines          = 3
		shortAmount         = 6 // digits that five coins can have on one line
	)
	linesOf := func(text string) int { return 1 + printWidth(text)/column }
	left, right, below := 0, headings, 0
	for _, skill := range p.sheetSkills() {
		left += 1 + printWidth(p.local(skill.Name))/skillColumn
	}
	for _, ability := range p.held(character.Ability) {
		right += linesOf(p.local(ability.Name) + p.local(ability.About) + p.effects(ability))
	}
	for _, id := range p.Character.Career {
		right += linesOf(p.NameOf(character.Career, id) + p.aboutOf(character.Career, id))
	}
	for _, item := range p.held(character.Item) {
		below += 1 + linesOf(p.local(item.Name)+item.Damage+p.itemNote(item))
	}
	// Items are two to a row, and a row's padding is half a line.
	lines := max(left, right) + (3*below+7)/8 + printWidth(p.Character.Name)/nameRow
	lines += traitLines
	for _, own := range [][]string{p.Character.Belongings, p.Character.Notes} {
		if len(own) > 0 {
			lines += 3 + printWidth(strings.Join(own, " · "))/(2*column) // they run on in print, below a heading
		}
	}
	if p.Sheet.Load > p.Sheet.Capacity {
		lines++
	}
	switch p.codeSize() {
	case "longest":
		return lines + 10 // for the largest QR code, which has the purse beside it
	case "long":
		lines += 4
	}
	for coin := range p.Character.Money {
		if digits := len(p.Character.Money.Amount(coin).String()); digits > shortAmount {
			lines += 1 + digits/moneyRow
		}
	}
	return lines
}
