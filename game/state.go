package game

import "encoding/binary"

// Version 1 of the saved state is 37 bytes, with numbers big-endian. These are
// the offsets of its fields. Its size is fixed, so its length tells nothing.
const (
	stateVersion = 1

	atSeed     = 1
	atRivals   = 17
	atTimer    = 18
	atFlags    = 19
	atStays    = 20
	atDeadline = 21
	atPlayed   = 29
	atWon      = 33
	stateSize  = 37
)

const (
	flagHideCoins = 1 << iota
	flagLeft
	flagLate
	knownFlags = flagHideCoins | flagLeft | flagLate
)

// MarshalBinary packs the game. The result holds the seed, so it must be
// encrypted before a player gets it.
func (s Solo) MarshalBinary() ([]byte, error) {
	data := make([]byte, stateSize)
	data[0] = stateVersion
	copy(data[atSeed:], s.seed[:])
	data[atRivals] = byte(s.options.Rivals)
	data[atTimer] = byte(s.options.Timer)
	data[atFlags] = flagIf(s.options.HideCoins, flagHideCoins) | flagIf(s.left, flagLeft) | flagIf(s.late, flagLate)
	data[atStays] = byte(s.stays)
	binary.BigEndian.PutUint64(data[atDeadline:], uint64(s.deadline))
	binary.BigEndian.PutUint32(data[atPlayed:], s.tally.Played)
	binary.BigEndian.PutUint32(data[atWon:], s.tally.Won)
	return data, nil
}

// UnmarshalBinary replays a game that MarshalBinary packed. It returns ErrDamaged
// or ErrNewerVersion, and leaves s alone, if it cannot.
func (s *Solo) UnmarshalBinary(data []byte) error {
	if len(data) > 0 && data[0] > stateVersion {
		return ErrNewerVersion
	}
	if len(data) != stateSize || data[0] != stateVersion || data[atFlags]&^knownFlags != 0 {
		return ErrDamaged
	}
	flags := data[atFlags]
	saved := Solo{
		seed:     Seed(data[atSeed:atRivals]),
		options:  Options{Rivals: int(data[atRivals]), Timer: int(data[atTimer]), HideCoins: flags&flagHideCoins != 0},
		deadline: int64(binary.BigEndian.Uint64(data[atDeadline:])),
		late:     flags&flagLate != 0,
		tally:    Tally{Played: binary.BigEndian.Uint32(data[atPlayed:]), Won: binary.BigEndian.Uint32(data[atWon:])},
	}
	if saved.options.Validate() != nil || !saved.replay(int(data[atStays]), flags&flagLeft != 0, nil) {
		return ErrDamaged
	}
	*s = saved
	return nil
}

func flagIf(set bool, flag byte) byte {
	if set {
		return flag
	}
	return 0
}
