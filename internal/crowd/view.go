package crowd

import (
	"bytes"
	"errors"
	"strconv"
	"strings"
)

// view is what play needs of a screen's or a phone's fragment.
type view struct {
	step           uint64
	seat, place    int // -1 and 0 for none
	choice, notice string
	game           string // its commitment's start
	round          int
	over           bool
	leftAfter      []int // by seat
}

// turn is one round of one game.
type turn struct {
	game  string
	round int
}

// turn is zero between games.
func (v *view) turn() turn {
	if v.over {
		return turn{}
	}
	return turn{v.game, v.round}
}

func (v *view) hasPlace() bool { return v.seat >= 0 || v.place > 0 }

func (v *view) mustChoose() bool {
	return v.turn() != turn{} && v.seat >= 0 && v.leftAfter[v.seat] == 0
}

// readView looks for attributes, since parsing the HTML would take more CPU than the server does to write it.
func readView(html []byte) (*view, error) {
	step, err := strconv.ParseUint(attribute(html, ` data-step="`), 10, 64)
	if err != nil {
		return nil, errors.New("the reply shows no step")
	}
	v := &view{
		step: step, seat: number(html, ` data-seat="`), place: number(html, ` data-place="`),
		choice: attribute(html, ` data-chosen="`), notice: attribute(html, ` data-notice="`),
	}
	_, board, found := bytes.Cut(html, []byte(`<div class="board"`))
	if !found {
		return v, nil
	}
	tag, _, _ := bytes.Cut(board, []byte(">"))
	v.round, v.over = number(tag, ` data-round="`), bytes.Contains(tag, []byte(" data-over"))
	v.game, _, _ = strings.Cut(attribute(board, ` data-key="`), " ")
	for _, seat := range bytes.Split(board, []byte(` data-left=`))[1:] {
		v.leftAfter = append(v.leftAfter, number(seat, `"`))
	}
	return v, nil
}

func attribute(html []byte, opening string) string {
	_, rest, _ := bytes.Cut(html, []byte(opening))
	value, _, _ := bytes.Cut(rest, []byte(`"`))
	return string(value)
}

func number(html []byte, opening string) int {
	value, _ := strconv.Atoi(attribute(html, opening))
	return value
}
