package list

import (
	"encoding/json"
	"fmt"
	"html"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// printed is a table as a book might print it.
type printed struct {
	die  string
	rows []printedRow
}

type printedRow struct {
	low, high  int
	roll, text string
	ways       float64
}

// throws counts the ways to each total by throwing the dice in every way, apart from tools/dice.
func throws(sides ...int) map[int]float64 {
	ways := map[int]float64{0: 1}
	for _, n := range sides {
		next := map[int]float64{}
		for total, count := range ways {
			for face := 1; face <= n; face++ {
				next[total+face] += count
			}
		}
		ways = next
	}
	return ways
}

func drawTable(t *rapid.T) printed {
	dice := map[string][]int{"d6": {6}, "1d8": {8}, "d20": {20}, "D100": {100}, "2d6": {6, 6}, "3d6": {6, 6, 6}, "d12 + d8": {12, 8}}
	p := printed{die: rapid.SampledFrom([]string{"d6", "1d8", "d20", "D100", "2d6", "3d6", "d12 + d8"}).Draw(t, "die")}
	ways, lowest := throws(dice[p.die]...), len(dice[p.die])
	highest := lowest + len(ways) - 1
	dash := rapid.SampledFrom([]string{"-", "–", " to ", "~"}).Draw(t, "dash")
	ends := rapid.SampledFrom([][2]string{{}, {"%d or less", "%d or more"}, {"%d-", "%d+"}, {"≤%d", "≥%d"}, {"%d以下", "%d以上"}}).Draw(t, "ends")
	for low := lowest; low <= highest; {
		row := printedRow{low: low, high: min(highest, low+rapid.IntRange(0, len(ways)/4).Draw(t, "width"))}
		switch {
		case low == lowest && ends[0] != "":
			row.roll = fmt.Sprintf(ends[0], row.high)
		case row.high == highest && ends[1] != "":
			row.roll = fmt.Sprintf(ends[1], low)
		case row.high == low:
			row.roll = fmt.Sprint(low)
		default:
			row.roll = fmt.Sprint(low, dash, row.high)
		}
		// The last word keeps the texts apart.
		row.text = rapid.StringMatching(`[A-CÉ雾][a-z]{2,6}( [a-z]{3,5}| & co| <i>){0,2}`).Draw(t, "text") + " " + strings.Repeat("x", len(p.rows)+1)
		for ; low <= row.high; low++ {
			row.ways += ways[low]
		}
		p.rows = append(p.rows, row)
	}
	return p
}

// layouts writes one table in every layout that can hold it.
func (p printed) layouts() map[string]string {
	out := map[string]string{}
	each := func(name, top, format, bottom string, escape func(string) string) {
		out[name] = strings.ReplaceAll(top, "DIE", p.die)
		for _, row := range p.rows {
			out[name] += strings.NewReplacer("ROLL", row.roll, "TEXT", escape(row.text)).Replace(format)
		}
		out[name] += bottom
	}
	for name, l := range map[string][3]string{
		"bare":            {"DIE Omen\n", "ROLL TEXT\n"},
		"title":           {"Omens (DIE)\nRoll Omen\n", "ROLL TEXT\n", "\n1. See page 4.\n2. See page 9.\n"},
		"heading":         {"# Book\nThis is what the book is for.\n## Omens, DIE\n", "ROLL: TEXT\n"},
		"bullets":         {"Roll DIE:\n", "- **ROLL:** TEXT\n"},
		"a cell a line":   {"DIE\nOmen\n", "ROLL\nTEXT\n"},
		"tabs":            {"DIE\tOmen\n", "ROLL\tTEXT\n"},
		"tabs, no header": {"Omens (DIE)\n", "ROLL\tTEXT\n"},
		"commas":          {"Omens,\nDIE,Omen\n", "ROLL,\"TEXT\"\n"},
		"roll last":       {"Omen;DIE\n", "TEXT;ROLL\n"},
		"markdown":        {"Some words first.\n\n| DIE | Omen |\n|:-:|---|\n", "| ROLL | TEXT |\n"},
		"markdown, last":  {"| Omen | DIE |\n|---|---|\n", "| TEXT | ROLL |\n"},
		"quoted":          {"> [!note] Omens\n> | DIE | Omen |\n> |---|---|\n", "> | ROLL | TEXT |\n"},
		"no dashes":       {"| DIE | Omen |\n", "| ROLL | TEXT |\n"},
		"inner pipes":     {"DIE | Omen\n", "ROLL | TEXT\n"},
	} {
		each(name, l[0], l[1], l[2], strings.Clone)
	}
	each("html", "<table>\n<tr><th>DIE</th><th>Omen</th></tr>\n", "<tr><td>ROLL</td><td><p>TEXT</p></td></tr>\n", "</table>", html.EscapeString)
	each("wrapped", "DIE Omen\n", "ROLL TEXT\n", "", func(text string) string { return strings.Replace(text, " ", "\n", 1) })

	half := (len(p.rows) + 1) / 2
	out["down"], out["across"] = p.die+" Omen\n", p.die+" Omen\n"
	out["halves"] = fmt.Sprintf("|%s|Omen|%[1]s|Omen|\n|-|-|-|-|\n", p.die)
	rows := slices.Concat(p.rows, []printedRow{{}})
	for i := range half {
		left, right := rows[i], rows[half+i]
		out["down"] += fmt.Sprintf("%s %s    %s %s\n", left.roll, left.text, right.roll, right.text)
		out["halves"] += fmt.Sprintf("|%s|%s|%s|%s|\n", left.roll, left.text, right.roll, right.text)
		left, right = rows[2*i], rows[2*i+1]
		out["across"] += fmt.Sprintf("%s %s    %s %s\n", left.roll, left.text, right.roll, right.text)
	}

	var results []map[string]any
	out["chances"] = "| Omen | Probability |\n|---|---|\n"
	for _, row := range p.rows {
		results = append(results, map[string]any{"text": row.text, "weight": 1, "range": []int{row.low, row.high}})
		out["chances"] += fmt.Sprintf("| %s | %v |\n", row.text, row.ways)
	}
	foundry, _ := json.MarshalIndent(map[string]any{"name": "Omens", "formula": p.die, "results": results}, "", " ")
	out["foundry"] = string(foundry)
	return out
}

func TestOneTableReadsTheSameInEveryLayout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := drawTable(t)
		for layout, text := range want.layouts() {
			file, err := Read([]byte(text))
			if err != nil || len(file.Lists) != 1 || len(file.Lists[0].Entries) != len(want.rows) {
				t.Fatalf("%s: %q\ngot %s", layout, text, summary(text))
			}
			for i, got := range file.Lists[0].Entries {
				if got.Text != want.rows[i].text || math.Abs(got.Weight-want.rows[i].ways) > 1e-9 {
					t.Fatalf("%s: %q\ngot %+v, want %+v", layout, text, got, want.rows[i])
				}
			}
		}
	})
}
