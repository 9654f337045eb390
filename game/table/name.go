package table

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Why a name is refused.
var (
	ErrNameTooLong = errors.New("table: name too long")
	ErrNameTaken   = errors.New("table: someone else has that name")
)

// nameRoom holds 24 Latin, Greek or Cyrillic letters, 16 others or 12 Chinese characters. No character
// takes less room than it has bytes, so this is also the most bytes in a name.
const nameRoom = 48

func roomFor(name string) (room int) {
	const firstWide = '\u2e80'
	for _, r := range name {
		switch {
		case utf8.RuneLen(r) <= 2:
			room += 2
		case r < firstWide:
			room += 3
		default:
			room += 4
		}
	}
	return room
}

// CleanName returns a name as the table would keep it: one line, with nothing unseen
// in it. A name with nothing to see comes back empty. There is room for 24 Latin, Greek or Cyrillic letters,
// 16 others or 12 Chinese characters. Its error is ErrNameTooLong.
func CleanName(typed string) (string, error) {
	name := visible(typed)
	// A few characters grow when they are composed.
	if composed := norm.NFC.String(name); roomFor(composed) <= roomFor(name) {
		name = composed
	}
	if roomFor(name) > nameRoom {
		return "", ErrNameTooLong
	}
	return name, nil
}

func visible(typed string) string {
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
		return ""
	}
	return name
}

func isName(text string) bool {
	return text != "" && visible(text) == text && roomFor(text) <= nameRoom
}

// look is how a name appears from across a room. Case is folded both before and after
// look-alikes are, since Cyrillic В looks like B, and its lower case does not look like b.
type look [2]string

func lookOf(name string) look {
	name = strings.Join(strings.Fields(norm.NFKC.String(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, name))), " ")
	fold := cases.Fold().String
	return look{confusables.Skeleton(fold(name)), confusables.Skeleton(fold(confusables.Skeleton(name)))}
}

func (l look) passesFor(name string) bool {
	other := lookOf(name)
	return l[0] == other[0] || l[1] == other[1]
}

// isTaken reports whether the name passes for that of someone else who is at the table, or whom the host has named.
func (t *Table) isTaken(name string, by Player) bool {
	wanted := lookOf(name)
	for p := range t.people() {
		if p.player != by && wanted.passesFor(p.name) {
			return true
		}
	}
	return t.rulings.find(func(r ruling) bool { return !r.player.is(by) && !r.player.isKeys() && wanted.passesFor(r.name) }) != nil
}

// nicknameFor avoids the top ten's names too, which only a typed name may share.
func (t *Table) nicknameFor(player Player, world World) string {
	const nicknameTries = 50
	first := uint64(player)
	if player.isKeys() {
		first = uint64(player.pair()) + t.step // the next person at these keys is someone else
	}
	for try := uint64(0); ; try++ {
		name := "#" + strconv.FormatUint(try, 10)
		if try < nicknameTries {
			name, _ = CleanName(world.Nickname(first + try))
		}
		isFamous := t.line(func(line score) bool { return line.name == name && line.player != player }) != nil
		if name != "" && !isFamous && !t.isTaken(name, player) {
			return name
		}
	}
}
