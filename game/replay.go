package game

import (
	"strconv"
	"strings"
)

// A replay code of version 1 is version-rivals-moves-seed, as in "1-3-ssl-" and 32
// hex digits. A move is s for stay or l for leave. Version 2 adds the rivals' style,
// and t for a stay made by the clock, as in "2-sharp-3-stl-". A game takes the
// lowest version that holds it, so that its link opens on the most servers. The seed
// has a fixed length and comes last, so a code that is cut short never opens as
// another game.
const replayVersion = 2

func (s *Solo) replayCode() string {
	start := "1"
	if s.options.Sharp {
		start = "2-sharp"
	} else if s.timeouts != 0 {
		start = "2-classic"
	}
	moves := []byte(strings.Repeat("s", s.stays))
	for i := range moves {
		if s.timeouts.has(i + 1) {
			moves[i] = 't'
		}
	}
	if s.left {
		moves = append(moves, 'l')
	}
	return strings.Join([]string{start, strconv.Itoa(s.options.Rivals), string(moves), s.seed.String()}, "-")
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
	fields := strings.SplitN(code, "-", 5)
	if version, err := strconv.Atoi(fields[0]); err == nil && version > replayVersion && len(fields) > 1 {
		return Solo{}, ErrNewerVersion
	}
	if len(fields) < 4 {
		return Solo{}, ErrDamaged
	}
	shared := fields[len(fields)-3:] // both versions end alike
	rivals, rivalsErr := strconv.Atoi(shared[0])
	stays, left := strings.CutSuffix(shared[1], "l")
	seed, seedErr := ParseSeed(shared[2])
	options := Options{Rivals: rivals, Sharp: fields[1] == "sharp"}
	if rivalsErr != nil || seedErr != nil || options.Validate() != nil {
		return Solo{}, ErrDamaged
	}
	s := Solo{seed: seed, options: options, solver: d.solverFor(options)}
	for i, move := range stays {
		if move == 't' {
			s.timeouts |= roundSet(i + 1)
		}
	}
	// Writing the code again catches every other stray character at once.
	if !s.replay(len(stays), left, nil) || !s.table.Over() || s.replayCode() != code {
		return Solo{}, ErrDamaged
	}
	return s, nil
}
