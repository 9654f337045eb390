// Package cardlist reads any list as the cards of a deck. docs/playing/deck.md has the rules.
package cardlist

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/archdemon/archdemon/internal/fullwidth"
	"github.com/archdemon/archdemon/tools/deck"
	"github.com/archdemon/archdemon/tools/list"
)

// MaxBytes is the most for a list, which goes to the server with every action.
const MaxBytes = 256 << 10

// longestFace is the most letters before a colon that are taken for a name.
const longestFace = 40

var (
	countAfter  = regexp.MustCompile(`^(.*?\S)(?:\s+[xXｘ]|\s*[×＊]\s*|\s+\*\s*)([0-9０-９]{1,9})$|^(.*\p{Han})[xX*](\d{1,9})$|^(.*?\S)\s*[(（][xX×](\d{1,9})[)）]$`)
	countBefore = regexp.MustCompile(`^(\d{1,9})(?:\s?[xX]\s+|\s*×\s*)(\S.*)$`)
	bareCount   = regexp.MustCompile(`^(\d{1,9})\s+(\S.*)$`)
	onlyNumbers = regexp.MustCompile(`^(?:\s*[-+]?\d+(?:[ \t]+[xX×]\d+)?[ \t\r]*(?:\n|$))+\s*$`)
	beforeText  = regexp.MustCompile(`:\s+|：\s*|\s+[-–—|]\s+|——`)

	faceHeading  = regexp.MustCompile(`(?i)^(?:name|card|card name|title|face|名称|名字|牌名|卡名|牌面)$`)
	suitHeading  = regexp.MustCompile(`(?i)^(?:suit|type|kind|category|花色|类型|类别|种类)$`)
	countHeading = regexp.MustCompile(`(?i)^(?:count|copies|qty\.?|quantity|数量|张数|份数)$`)
)

// Cards is a list as it was read.
type Cards struct {
	Entries []deck.Entry
	Notes   []list.Note
	// At most one of these tells what became of the numbers that start its lines.
	CountedNumbers, KeptNumbers bool
}

// CountError is a count that is no whole number.
type CountError struct {
	Line int
	Text string
}

func (e *CountError) Error() string {
	return fmt.Sprintf("cardlist: line %d has the count %q", e.Line, e.Text)
}

// Read makes a card of each row. Its errors are a *CountError, or those of list.ReadContext.
func Read(ctx context.Context, text string) (cards Cards, err error) {
	text, cards.CountedNumbers = markCounts(text)
	file, err := readTables(ctx, text)
	if err != nil {
		return Cards{}, err
	}
	// These are about rolling on the list, which a deck does not do.
	cards.Notes = slices.DeleteFunc(file.Notes, func(note list.Note) bool {
		return slices.Contains([]list.Cause{"digits", "skipped_column", "shared_weights", "count", "unused_rolls"}, note.Cause)
	})
	for _, table := range file.Tables {
		counted := startsWithCounts(table)
		if len(file.Tables) == 1 {
			table.Name = "" // a title, and not a suit
		}
		for _, row := range table.Rows {
			entry, err := cards.entryOf(table, row, counted)
			if err != nil {
				return Cards{}, err
			}
			if entry.Count > 0 && entry.Face != "" {
				cards.Entries = append(cards.Entries, entry)
			}
		}
	}
	if cards.Entries == nil {
		return cards, &list.Error{Cause: list.Empty}
	}
	return cards, nil
}

// readTables takes a list of bare numbers for faces, where the list reader would see rolls.
func readTables(ctx context.Context, text string) (list.File, error) {
	if !onlyNumbers.MatchString(text) {
		return readWithCounts(ctx, []byte(text))
	}
	table := list.Table{Columns: []list.Column{{Role: list.Text}}}
	for i, line := range strings.Split(text, "\n") {
		table.Rows = append(table.Rows, list.Row{Line: i + 1, Weight: 1, Cells: []list.Cell{{Text: line}}})
	}
	return list.File{Tables: []list.Table{table}}, nil
}

// readWithCounts reads again if a column of counts was taken for rolls, as a first one may be.
func readWithCounts(ctx context.Context, text []byte) (list.File, error) {
	file, err := list.ReadContext(ctx, text, nil)
	rulings := map[string]list.Ruling{}
	for _, table := range file.Tables {
		for i, column := range table.Columns {
			if countHeading.MatchString(column.Name) && (column.Role == list.Rolls || column.Role == list.Unused) {
				rulings[table.ID] = list.Ruling{HasHeader: new(true), Roles: map[int]list.Role{i: list.Detail}}
			}
		}
	}
	if len(rulings) == 0 {
		return file, err
	}
	return list.ReadContext(ctx, text, rulings)
}

// startsWithCounts tells "4 Bolt" in a deck list from a numbered line, and from "4 of Cups".
func startsWithCounts(table list.Table) bool {
	if len(table.Columns) == 2 && table.Die == "" && len(table.Rows) > 0 && !slices.Contains([]string{"0", "1", ""}, strings.TrimLeft(table.Rows[0].Roll, "0")) {
		return !slices.ContainsFunc(table.Rows, func(row list.Row) bool {
			_, err := strconv.Atoi(row.Roll)
			return err != nil || len(row.Cells) == 0 || strings.HasPrefix(row.Cells[0].Text, "of ")
		})
	}
	return len(table.Columns) == 1 && !slices.ContainsFunc(table.Rows, func(row list.Row) bool {
		if len(row.Cells) == 0 {
			return true
		}
		match := bareCount.FindStringSubmatch(row.Cells[0].Text)
		return match == nil || strings.HasPrefix(match[2], "of ") || countAfter.MatchString(match[0]) || countBefore.MatchString(match[0])
	})
}

func (c *Cards) entryOf(table list.Table, row list.Row, startsWithCount bool) (deck.Entry, error) {
	entry, copies := deck.Entry{Suit: oneLine(table.Name)}, row.Weight
	var lines []string
	faceColumn := slices.IndexFunc(table.Columns, func(column list.Column) bool { return faceHeading.MatchString(column.Name) })
	for _, cell := range row.Cells {
		switch heading, text := table.Columns[cell.Column].Name, oneLine(cell.Text); {
		case countHeading.MatchString(heading):
			count, err := strconv.ParseUint(strings.Trim(strings.Map(fullwidth.Narrow, text), "xX× "), 10, 30)
			if err != nil {
				return entry, &CountError{row.Line, text}
			}
			copies = float64(count)
		case suitHeading.MatchString(heading) && len(row.Cells) > 1:
			entry.Suit = text
		case cell.Column == faceColumn || faceColumn < 0 && entry.Face == "":
			entry.Face = text
		case heading != "" && utf8.RuneCountInString(text) <= 3: // such as a cost, which means nothing alone
			lines = append(lines, oneLine(heading)+" "+text)
		default:
			lines = append(lines, text)
		}
	}
	if entry.Face == "" && lines != nil {
		entry.Face, lines = lines[0], lines[1:]
	}
	if startsWithCount {
		number := row.Roll
		if number == "" {
			number, entry.Face, _ = strings.Cut(entry.Face, " ")
		}
		copies, c.CountedNumbers = copies*numberIn(number), true
	}
	entry.Text = strings.Join(lines, "\n")
	marked := takeFace(&entry, hasCounts(table) || startsWithCount)
	c.KeptNumbers = !c.CountedNumbers && (c.KeptNumbers || marked == 1 && bareCount.MatchString(entry.Face) && !strings.Contains(entry.Face, " of "))
	if copies *= marked; copies != math.Trunc(copies) {
		return entry, &CountError{row.Line, strconv.FormatFloat(copies, 'g', 4, 64)}
	}
	entry.Count = int(min(copies, math.MaxInt32))
	return entry, nil
}

func hasCounts(table list.Table) bool {
	return slices.ContainsFunc(table.Columns, func(column list.Column) bool {
		return countHeading.MatchString(column.Name) || column.Role == list.Weights && column.Name != ""
	})
}

// takeFace moves a line's text out of its face, and gives its count. A card has one
// count, so any other "x2" is a part of what it says.
func takeFace(entry *deck.Entry, isCounted bool) (count float64) {
	line := entry.Face
	isAllInLine := entry.Text == ""
	if isAllInLine {
		entry.Face, entry.Text = cutText(line)
	}
	if isCounted {
		return 1
	}
	if face, count := cutCount(entry.Face); face != entry.Face || !isAllInLine {
		entry.Face = face
		return count
	}
	line, count = cutCount(line)
	entry.Face, entry.Text = cutText(line)
	return count
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func numberIn(digits string) float64 {
	number, _ := strconv.ParseFloat(strings.Map(fullwidth.Narrow, digits), 64) // a pattern has matched them
	return number
}

// cutCount takes "x24" off either end. Without one, the count is 1.
func cutCount(text string) (rest string, count float64) {
	if match := countBefore.FindStringSubmatch(text); match != nil {
		return match[2], numberIn(match[1])
	}
	if match := countAfter.FindStringSubmatch(text); match != nil {
		return cmp.Or(match[1], match[3], match[5]), numberIn(cmp.Or(match[2], match[4], match[6]))
	}
	return text, 1
}

// cutText parts "Storm: Lose a turn".
func cutText(line string) (face, text string) {
	if at := beforeText.FindStringIndex(line); at != nil && at[0] > 0 && at[1] < len(line) && utf8.RuneCountInString(line[:at[0]]) <= longestFace {
		return strings.TrimSpace(line[:at[0]]), line[at[1]:]
	}
	return line, ""
}
