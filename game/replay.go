package game

import (
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/game/internal/rules"
)

// A replay code of version 1 is version-rivals-moves-seed, as in "1-3-ssl-" and 32
// hex digits. A move is s for stay or l for leave. Version 2 adds the rivals' style,
// and t for a stay made by the clock, as in "2-sharp-3-stl-". Version 3 is a
// match: the number of hands, and the moves of each, as in "3-3-ssl-sts-l-". A game takes the
// lowest version that holds it, so that its link opens on the most servers. The seed
// has a fixed length and comes last, so a code that is cut short never opens as
// another game.
const replayVersion = 3

func (s *Solo) replayCode() string {
	fields := []string{"1", strconv.Itoa(s.options.Rivals)}
	switch {
	case s.isMatch():
		fields = []string{"3", strconv.Itoa(s.options.Hands)}
	case s.options.Sharp:
		fields[0] = "2-sharp"
	case s.timeouts != 0:
		fields[0] = "2-classic"
	}
	for _, made := range s.endedHands() {
		fields = append(fields, made.letters())
	}
	return strings.Join(append(fields, s.seed.String()), "-")
}

func (m moves) letters() string {
	letters := []byte(strings.Repeat("s", m.stays))
	for i := range letters {
		if m.timeouts.has(i + 1) {
			letters[i] = 't'
		}
	}
	if m.left {
		letters = append(letters, 'l')
	}
	return string(letters)
}

func parseMoves(letters string) moves {
	stays, left := strings.CutSuffix(letters, "l")
	made := moves{stays: len(stays), left: left}
	for i, move := range stays {
		if move == 't' {
			made.timeouts |= roundSet(i + 1)
		}
	}
	return made
}

// ParseReplay opens the finished game that a View's Replay code describes. The
// code holds no secret, so it opens anywhere. Its errors are ErrDamaged and
// ErrNewerVersion.
func ParseReplay(code string) (Solo, error) {
	return new(Dealer).ParseReplay(code)
}

// ParseReplay is the function ParseReplay, with the dealer's solved tables.
func (d *Dealer) ParseReplay(code string) (Solo, error) {
	code = strings.ToLower(code)
	const mostFields = 3 + rules.MaxHands
	fields := strings.SplitN(code, "-", mostFields)
	if version, err := strconv.Atoi(fields[0]); err == nil && version > replayVersion && len(fields) > 1 {
		return Solo{}, ErrNewerVersion
	}
	if len(fields) < 4 {
		return Solo{}, ErrDamaged
	}
	last := len(fields) - 1
	rivals, _ := strconv.Atoi(fields[last-2])
	options, letters := Options{Rivals: rivals, Sharp: fields[1] == "sharp"}, fields[last-1:last]
	if fields[0] == "3" && last > 3 {
		letters = fields[2:last]
		options = Options{Rivals: matchRivals, Hands: len(letters)}
	}
	seed, err := ParseSeed(fields[last])
	if err != nil || options.Validate() != nil {
		return Solo{}, ErrDamaged
	}
	var hands []moves
	for _, hand := range letters {
		hands = append(hands, parseMoves(hand))
	}
	s := Solo{seed: seed, options: options, solver: d.solverFor(options)}
	// Writing the code again catches every other stray character at once.
	if !s.replayHands(hands) || s.replayCode() != code {
		return Solo{}, ErrDamaged
	}
	return s, nil
}
