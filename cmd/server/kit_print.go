package main

import (
	"encoding/json"
	"fmt"
	"io"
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
		"seed: %s": "种子：%s", "note: %s": "提示：%s", " Try: %s": "可以试试：%s",
		"mean %s, deviation %s": "平均 %s，标准差 %s", " (estimate)": "（估算）",
		"critical": "大成功", "extreme": "极难成功", "hard": "困难成功", "success": "成功", "failure": "失败", "fumble": "大失败",
	}[english]
}

type diceNotes []struct{ Text, Hint string }

func (notes diceNotes) lines(words wording) (lines []string) {
	for _, note := range notes {
		if note.Hint != "" {
			note.Text += fmt.Sprintf(words.of(" Try: %s"), note.Hint)
		}
		lines = append(lines, fmt.Sprintf(words.of("note: %s"), note.Text))
	}
	return lines
}

func printLines(out io.Writer, lines []string) error {
	_, err := fmt.Fprintln(out, strings.Join(lines, "\n"))
	return err
}

// number has up to four decimals, as a total on a page has.
func number(value float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'f', 4, 64), 64)
	return strconv.FormatFloat(rounded+0, 'f', -1, 64) // adding 0 turns -0 into 0
}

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
		} else if line != strconv.FormatFloat(roll.Total+0, 'f', -1, 64) {
			line = "≈" + line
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
	return printLines(out, append(append(lines, rolled.Notes.lines(words)...), fmt.Sprintf(words.of("seed: %s"), rolled.Seed)))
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
	summary := fmt.Sprintf(words.of("mean %s, deviation %s"), number(odds.Mean), number(odds.Deviation))
	if !odds.Exact {
		summary += words.of(" (estimate)")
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
		lines = append(lines, fmt.Sprintf(words.of("note: %s"), g.Note))
	}
	return printLines(out, append(lines, fmt.Sprintf(words.of("seed: %s"), g.Seed)))
}
