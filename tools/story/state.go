package story

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"math"
	"slices"
)

// Why a saved Play cannot be resumed.
var (
	ErrChanged      = errors.New("story: the script has changed since this was saved")
	ErrDamaged      = errors.New("story: the saved state is damaged")
	ErrNewerVersion = errors.New("story: the saved state is from a newer version")
)

// docs/formats.md gives the layout. Places are saved as line numbers, so that it
// does not depend on how scripts are compiled.
const (
	stateVersion = 2
	// maxStateBytes fits a cookie once sealed. The fullest variables and calls take
	// about half, which always leaves room for the newest line of the transcript.
	maxStateBytes = 1550
	pcgPrefix     = "pcg:"
	pcgBytes      = 16
)

// MarshalBinary saves the Play in at most 1,550 bytes, with as much of its transcript as fits.
func (p *Play) MarshalBinary() ([]byte, error) {
	s := p.story
	random, err := p.random.MarshalBinary()
	if err != nil {
		return nil, err
	}
	state := append(append(make([]byte, 0, 256), 1), s.fingerprint[:]...)
	state = append(state, random[len(pcgPrefix):]...)
	for _, count := range [...]int{p.turn, p.quietSteps, len(p.calls)} {
		state = binary.AppendUvarint(state, uint64(count))
	}
	state = s.appendPlaces(s.appendPlaces(state, p.calls...), p.at, p.speaker, p.scene, p.backdrop)
	state = appendValues(state, p.values, math.MaxUint64)
	for _, m := range slices.Backward(p.past) {
		inSpeaker := s.shownBy(s.instruction(m.speaker))
		longer := appendValues(s.appendPlaces(state, m.at, m.speaker), m.values, s.shownBy(s.instruction(m.at))|inSpeaker)
		if len(longer) > maxStateBytes {
			break
		}
		// Version 1 is enough until a speaker shows a variable.
		if state = longer; inSpeaker != 0 {
			state[0] = stateVersion
		}
	}
	return state, nil
}

func (s *Story) appendPlaces(state []byte, places ...place) []byte {
	for _, at := range places {
		state = binary.AppendUvarint(binary.AppendUvarint(state, uint64(at.script)), uint64(s.instruction(at).line))
	}
	return state
}

func appendValues(state []byte, values []int64, slots uint64) []byte {
	for slot, value := range values {
		if slots>>slot&1 != 0 {
			state = binary.AppendVarint(state, value)
		}
	}
	return state
}

// Resume opens what MarshalBinary saved. Its errors are ErrChanged, ErrDamaged and ErrNewerVersion.
func (s *Story) Resume(state []byte) (*Play, error) {
	const header = 1 + len(s.fingerprint) + pcgBytes
	switch {
	case len(state) > 0 && state[0] > stateVersion:
		return nil, ErrNewerVersion
	case len(state) < header || state[0] == 0:
		return nil, ErrDamaged
	case !bytes.HasPrefix(state[1:], s.fingerprint[:]):
		return nil, ErrChanged
	}
	p, r := &Play{story: s}, stateReader{story: s, rest: state[header:]}
	r.require(p.random.UnmarshalBinary(append([]byte(pcgPrefix), state[header-pcgBytes:header]...)) == nil)
	p.turn, p.quietSteps = r.number(math.MaxInt32), r.number(math.MaxInt32)
	for range r.number(maxCalls) {
		p.calls = append(p.calls, r.place())
	}
	p.at, p.speaker, p.scene, p.backdrop = r.place(), r.place(), r.place(), r.place()
	p.values = r.values(math.MaxUint64, make([]int64, len(s.slots)))
	r.require(p.current().shows != "")
	for len(r.rest) > 0 && len(p.past) < maxTranscript {
		m := memory{at: r.place(), speaker: r.place()}
		slots := s.shownBy(s.instruction(m.at))
		if state[0] > 1 {
			slots |= s.shownBy(s.instruction(m.speaker))
		}
		m.values = r.values(slots, p.values)
		p.past = append(p.past, m)
	}
	slices.Reverse(p.past)
	if r.damaged || len(r.rest) > 0 {
		return nil, ErrDamaged
	}
	if p.current().shows == Menu {
		if err := p.openMenu(); err != nil {
			return nil, cmp.Or(s.shared.Err(), ErrDamaged)
		}
	}
	return p, nil
}

// stateReader returns only zeros after the first thing that is wrong.
type stateReader struct {
	story   *Story
	rest    []byte
	damaged bool
}

func (r *stateReader) require(sound bool) bool {
	if !sound {
		r.damaged, r.rest = true, nil
	}
	return sound
}

func (r *stateReader) number(most int) int {
	value, size := binary.Uvarint(r.rest)
	if !r.require(size > 0 && value <= uint64(most)) {
		return 0
	}
	r.rest = r.rest[size:]
	return int(value)
}

func (r *stateReader) place() place {
	script, line := r.number(len(r.story.scripts)-1), r.number(MaxBytes)
	index, found := slices.BinarySearchFunc(r.story.scripts[script].code, line, func(in instruction, line int) int { return in.line - line })
	if !r.require(found) {
		return place{}
	}
	return place{script, index}
}

// values reads some slots, and takes the rest from others.
func (r *stateReader) values(slots uint64, others []int64) []int64 {
	values := slices.Clone(others)
	for slot := range values {
		if slots>>slot&1 == 0 {
			continue
		}
		if value, size := binary.Varint(r.rest); r.require(size > 0) {
			values[slot], r.rest = value, r.rest[size:]
		}
	}
	return values
}
