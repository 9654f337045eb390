package game

import (
	"strconv"
	"strings"
)

// A replay code is version-rivals-moves-seed, as in "1-3-ssl-" and 32 hex digits.
// A move is s for stay or l for leave. The seed has a fixed length and comes
// last, so a code that is cut short never opens as another game.
const replayVersion = 1

func (s *Solo) replayCode() string {
	moves := strings.Repeat("s", s.stays)
	if s.left {
		moves += "l"
	}
	return strings.Join([]string{strconv.Itoa(replayVersion), strconv.Itoa(s.options.Rivals), moves, s.seed.String()}, "-")
}

// ParseReplay opens the finished game that a View's Replay code describes. The
// code holds no secret, so it opens anywhere. Its errors are ErrDamaged and
// ErrNewerVersion.
func ParseReplay(code string) (Solo, error) {
	code = strings.ToLower(code)
	fields := strings.SplitN(code, "-", 4)
	if version, err := strconv.Atoi(fields[0]); err == nil && version > replayVersion && len(fields) > 1 {
		return Solo{}, ErrNewerVersion
	}
	if len(fields) != 4 {
		return Solo{}, ErrDamaged
	}
	rivals, rivalsErr := strconv.Atoi(fields[1])
	seed, seedErr := ParseSeed(fields[3])
	s := Solo{seed: seed, options: Options{Rivals: rivals}}
	if rivalsErr != nil || seedErr != nil || s.options.Validate() != nil {
		return Solo{}, ErrDamaged
	}
	stays, left := strings.CutSuffix(fields[2], "l")
	// Writing the code again catches every other stray character at once.
	if !s.replay(len(stays), left, nil) || !s.table.Over() || s.replayCode() != code {
		return Solo{}, ErrDamaged
	}
	return s, nil
}
