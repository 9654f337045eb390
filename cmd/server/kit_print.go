package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
)

// wording is a language, for the few words that the routes' answers lack.
type wording string

func (w wording) of(english string) string {
	if w != "zh" {
		return english
	}
	return map[string]string{
		"seed": "种子", "note": "提示", "mean": "平均", "deviation": "标准差", "estimate": "估算",
		"critical": "大成功", "extreme": "极难成功", "hard": "困难成功", "success": "成功", "failure": "失败", "fumble": "大失败",
	}[english]
}

type diceNotes []struct{ Text, Hint string }

func (notes diceNotes) lines(words wording) (lines []string) {
	for _, note := range notes {
		lines = append(lines, strings.TrimSpace(words.of("note")+": "+note.Text+" "+note.Hint))
	}
	return lines
}

func printLines(out io.Writer, lines []string) error {
	_, err := fmt.Fprintln(out, strings.Join(lines, "\n"))
	return err
}

func number(value float64) string { return strconv.FormatFloat(math.Round(100*value)/100, 'f', -1, 64) }

// printRoll puts a die that does not count in brackets.
func printRoll(out io.Writer, answer []byte, words wording) error {
	var rolled struct {
		Reading, Seed string
		Notes         diceNotes
		Rolls         []struct {
			Text, Verdict string
			Total         float64
			Dice          []struct {
				Value int64
				Kept  bool
			}
		}
	}
	if err := json.Unmarshal(answer, &rolled); err != nil {
		return err
	}
	lines := []string{rolled.Reading}
	for _, roll := range rolled.Rolls {
		line := number(roll.Total)
		if roll.Verdict != "" {
			line = words.of(roll.Verdict)
		}
		if roll.Text != "" {
			line = roll.Text + " = " + line
		}
		if len(roll.Dice) > 0 {
			line += "  ←"
		}
		for _, die := range roll.Dice {
			if die.Kept {
				line += fmt.Sprintf(" %d", die.Value)
			} else {
				line += fmt.Sprintf(" (%d)", die.Value)
			}
		}
		lines = append(lines, line)
	}
	return printLines(out, append(append(lines, rolled.Notes.lines(words)...), words.of("seed")+": "+rolled.Seed))
}

type outcome struct{ Value, P float64 }

type bar struct {
	label  string
	chance float64
}

func printOdds(out io.Writer, answer []byte, words wording) error {
	var odds struct {
		Exact           bool
		Mean, Deviation float64
		Notes           diceNotes
		Outcomes        []outcome
		Grades          []struct {
			Verdict   string
			Low, High float64
			P         float64
		}
	}
	if err := json.Unmarshal(answer, &odds); err != nil {
		return err
	}
	summary := fmt.Sprintf("%s %s, %s %s", words.of("mean"), number(odds.Mean), words.of("deviation"), number(odds.Deviation))
	if !odds.Exact {
		summary += " (" + words.of("estimate") + ")"
	}
	lines := append(chart(barsOf(odds.Outcomes)), summary)
	if len(odds.Grades) > 0 {
		var bars []bar
		for _, grade := range odds.Grades {
			bars = append(bars, bar{span(grade.Low, grade.High), grade.P})
		}
		lines = chart(bars)
		for i, grade := range odds.Grades {
			lines[i] += " " + words.of(grade.Verdict)
		}
	}
	return printLines(out, append(lines, odds.Notes.lines(words)...))
}

// barsOf fits a screen: it puts neighbouring totals together, and a long thin tail in the bar at its end.
func barsOf(outcomes []outcome) (bars []bar) {
	const mostBars, tail = 24, 0.0005
	first, last := 0, len(outcomes)-1
	if len(outcomes) > mostBars {
		for sum := outcomes[first].P; sum < tail; sum += outcomes[first].P {
			first++
		}
		for sum := outcomes[last].P; sum < tail; sum += outcomes[last].P {
			last--
		}
	}
	each := (last - first + mostBars) / mostBars
	for from, to := 0, first+each; from < len(outcomes); from, to = to, to+each {
		if to > last {
			to = len(outcomes)
		}
		joined := bar{label: span(outcomes[from].Value, outcomes[to-1].Value)}
		for _, o := range outcomes[from:to] {
			joined.chance += o.P
		}
		bars = append(bars, joined)
	}
	return bars
}

func span(low, high float64) string {
	if low == high {
		return number(low)
	}
	return number(low) + ".." + number(high)
}

func chart(bars []bar) (lines []string) {
	const longest = 40
	width, most := 0, 0.0
	for _, b := range bars {
		width, most = max(width, len(b.label)), max(most, b.chance)
	}
	for _, b := range bars {
		line := fmt.Sprintf("%*s %6.2f%% %s", width, b.label, 100*b.chance, strings.Repeat("█", int(math.Round(longest*b.chance/most))))
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return lines
}

// printGenerated prints names or a scenario.
func printGenerated(out io.Writer, answer []byte, words wording) error {
	var g struct {
		Seed, Note, Paragraph string
		Names                 []string
	}
	if err := json.Unmarshal(answer, &g); err != nil {
		return err
	}
	lines := []string{g.Paragraph + strings.Join(g.Names, "\n"), ""}
	if g.Note != "" {
		lines = append(lines, words.of("note")+": "+g.Note)
	}
	return printLines(out, append(lines, words.of("seed")+": "+g.Seed))
}
