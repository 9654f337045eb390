package game

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Version 2 of the saved state is 39 bytes, with numbers big-endian. These are
// the offsets of its fields. Its size is fixed, so its length tells nothing.
// Version 1 ends before the timeouts, and has flagLate for the last of them.
// A game takes version 2 if that holds it, so that it opens on the most replicas.
const (
	stateVersion = 2

	atSeed     = 1
	atRivals   = 17
	atTimer    = 18
	atFlags    = 19
	atStays    = 20
	atDeadline = 21
	atPlayed   = 29
	atWon      = 33
	atTimeouts = 37
	stateSize  = 39
)

const (
	flagHideCoins = 1 << iota
	flagLeft
	flagLate
	flagSharp
	flagCoach
	version1Flags = flagHideCoins | flagLeft | flagLate
	knownFlags    = flagHideCoins | flagLeft | flagSharp | flagCoach
)

// MarshalBinary packs the game. The result holds the seed, so it must be
// encrypted before a player gets it.
func (s Solo) MarshalBinary() ([]byte, error) {
	return s.pack(), nil
}

func (s *Solo) pack() []byte {
	data := make([]byte, matchStateSize)
	data[0] = stateVersion
	copy(data[atSeed:], s.seed[:])
	data[atRivals] = byte(s.options.Rivals)
	data[atTimer] = byte(s.options.Timer)
	data[atFlags] = flagIf(s.options.HideCoins, flagHideCoins) | flagIf(s.left, flagLeft) |
		flagIf(s.options.Sharp, flagSharp) | flagIf(s.options.Coach, flagCoach)
	data[atStays] = byte(s.stays)
	binary.BigEndian.PutUint64(data[atDeadline:], uint64(s.deadline))
	binary.BigEndian.PutUint32(data[atPlayed:], s.tally.Played)
	binary.BigEndian.PutUint32(data[atWon:], s.tally.Won)
	binary.BigEndian.PutUint16(data[atTimeouts:], uint16(s.timeouts))
	if !s.isMatch() && s.origin == Shuffled {
		return data[:stateSize]
	}
	s.packMatch(data)
	return data
}

// UnmarshalBinary replays a game that MarshalBinary packed. It returns ErrDamaged
// or ErrNewerVersion, and leaves s alone, if it cannot.
func (s *Solo) UnmarshalBinary(data []byte) error {
	saved, err := new(Dealer).Open(data)
	if err == nil {
		*s = saved
	}
	return err
}

// Open is Solo.UnmarshalBinary, with the dealer's solved tables.
func (d *Dealer) Open(data []byte) (Solo, error) {
	if len(data) > 0 && data[0] > matchVersion {
		return Solo{}, ErrNewerVersion
	}
	if len(data) == atTimeouts && data[0] == 1 && data[atFlags]&^version1Flags == 0 {
		data = fromVersion1(data)
	}
	isLong := len(data) == matchStateSize && data[0] == matchVersion
	if !isLong && (len(data) != stateSize || data[0] != stateVersion) || data[atFlags]&^knownFlags != 0 {
		return Solo{}, ErrDamaged
	}
	flags := data[atFlags]
	options := Options{
		Rivals:    int(data[atRivals]),
		Timer:     int(data[atTimer]),
		HideCoins: flags&flagHideCoins != 0,
		Sharp:     flags&flagSharp != 0,
		Coach:     flags&flagCoach != 0,
	}
	saved := Solo{
		seed:     Seed(data[atSeed:atRivals]),
		options:  options,
		deadline: int64(binary.BigEndian.Uint64(data[atDeadline:])),
		tally:    Tally{Played: binary.BigEndian.Uint32(data[atPlayed:]), Won: binary.BigEndian.Uint32(data[atWon:])},
		solver:   d.solverFor(options),
	}
	made := moves{stays: int(data[atStays]), left: flags&flagLeft != 0, timeouts: rounds(binary.BigEndian.Uint16(data[atTimeouts:]))}
	if options.Validate() != nil || isLong && !saved.unpackMatch(data) || !saved.replay(made, nil) {
		return Solo{}, ErrDamaged
	}
	// Packing it again catches every stray byte at once.
	if isLong && (!bytes.Equal(saved.pack(), data) || !saved.addsUp()) {
		return Solo{}, ErrDamaged
	}
	return saved, nil
}

func fromVersion1(old []byte) []byte {
	var timeouts rounds
	if old[atFlags]&flagLate != 0 {
		timeouts = roundSet(int(old[atStays]))
	}
	data := binary.BigEndian.AppendUint16(slices.Clone(old), uint16(timeouts))
	data[0] = stateVersion
	data[atFlags] &^= flagLate
	return data
}

func flagIf(set bool, flag byte) byte {
	if set {
		return flag
	}
	return 0
}
