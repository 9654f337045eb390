package table

import (
	"errors"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/archdemon/archdemon/game"
)

// ErrNameTooLong means that a name has more than MaxNameBytes bytes.
var ErrNameTooLong = errors.New("table: name too long")

// Player names one person at one table. 1 to MaxSeats are the pairs of keys on the big
// screen's keyboard, and any larger number is a phone.
type Player uint64

// rival is the Player of every seat that the table plays itself.
const rival Player = 0

// faceCount is the rivals' portraits and the solo player's, which is face 0.
const faceCount = 14

type person struct {
	player Player
	name   string
	face   uint8
}

func faceID(face uint8) string {
	if face == 0 {
		return "you"
	}
	return game.Cast()[face-1]
}

// faceSet has a bit for each face.
type faceSet uint16

func (s *faceSet) add(face uint8) { *s |= 1 << face }

// take adds and returns the first free face from the wanted one on. If none is free, it is the wanted one.
func (s *faceSet) take(wanted uint8) uint8 {
	for i := range uint8(faceCount) {
		if face := (wanted + i) % faceCount; *s&(1<<face) == 0 {
			s.add(face)
			return face
		}
	}
	return wanted
}

// CleanName returns a name as the table would keep it: one line, with nothing unseen
// in it. A name with nothing to see comes back empty. Its error is ErrNameTooLong.
func CleanName(typed string) (string, error) {
	const joiner, koreanBlanks, brailleBlank = '\u200d', "\u115f\u1160\u3164\uffa0", '\u2800'
	name := strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r), strings.ContainsRune(koreanBlanks, r), r == brailleBlank:
			return ' '
		case r == unicode.ReplacementChar, r != joiner && unicode.In(r, unicode.Cc, unicode.Cf):
			return -1
		default:
			return r
		}
	}, typed)), " ")
	if !strings.ContainsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.Z, unicode.M, unicode.Cf) }) {
		return "", nil
	}
	if len(name) > MaxNameBytes {
		return "", ErrNameTooLong
	}
	return name, nil
}

func isName(text string) bool {
	clean, _ := CleanName(text)
	return text != "" && clean == text
}

// people yields the seats, then the queue. Someone who queued after a game comes twice.
func (t *Table) people() iter.Seq[*person] {
	return func(yield func(*person) bool) {
		for i := range t.match.position.Seats {
			if seat := &t.match.seats[i]; seat.player != rival && !yield(&seat.person) {
				return
			}
		}
		for i := range t.queued {
			if !yield(&t.queue[i]) {
				return
			}
		}
	}
}

// nameFor returns the wanted name, or a nickname if that is blank or someone else has it.
func (t *Table) nameFor(player Player, wanted string, world World) string {
	name, _ := CleanName(wanted)
	const nicknameTries = 50
	for try := 0; name == "" || t.isTaken(name, player); try++ {
		if try >= nicknameTries {
			name = "#" + strconv.Itoa(try)
		} else if name, _ = CleanName(world.Nickname(uint64(player) + uint64(try))); t.isFamous(name, player) {
			name = ""
		}
	}
	return name
}

func (t *Table) isTaken(name string, by Player) bool {
	for p := range t.people() {
		if p.player != by && strings.EqualFold(p.name, name) {
			return true
		}
	}
	return false
}

// isFamous reports whether someone else is in the top ten by this name.
func (t *Table) isFamous(name string, to Player) bool {
	return slices.ContainsFunc(t.top[:t.ranked], func(win score) bool { return win.name == name && win.owner != uint16(to) })
}

// playerNamed returns rival if nobody has the name.
func (t *Table) playerNamed(name string) Player {
	for p := range t.people() {
		if p.name == name {
			return p.player
		}
	}
	return rival
}

// rename reaches the top ten too, where a rude name would otherwise stay all day.
func (t *Table) rename(from, to string, world World) {
	to = t.nameFor(t.playerNamed(from), to, world)
	for p := range t.people() {
		if p.name == from {
			p.name = to
		}
	}
	for i := range t.ranked {
		if t.top[i].name == from {
			t.top[i].name = to
		}
	}
}
