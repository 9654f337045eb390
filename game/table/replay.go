package table

import (
	"encoding/base64"
	"strconv"
	"strings"
)

// A replay code is its version, a dash, and in base64url the number of seats, each
// seat's face and name, and the game's course. Every part gives its own length, so a
// code that is cut short never opens as another game. Version 2 has longer names, and matches.
const replayVersion = 2

func (m *match) replayCode() string {
	version, data := 1, []byte{byte(m.position.Seats)}
	for _, seat := range m.seats[:m.position.Seats] {
		data = appendLook(data, seat.face, seat.name)
		if len(seat.name) > MaxNameBytes || m.hasHands() {
			version = replayVersion
		}
	}
	return strconv.Itoa(version) + "-" + base64.RawURLEncoding.EncodeToString(m.appendCourse(data))
}

// ParseReplay returns the game that a Replay code describes, as it stood at each card.
// The last is its end. The code holds no secret, so it opens anywhere. Its errors
// are ErrDamaged and ErrNewerVersion.
func ParseReplay(code string) ([]*Game, error) {
	var moments []*Game
	if _, err := parseReplay(code, func(m *match) { moments = append(moments, m.view(false)) }); err != nil {
		return nil, err
	}
	return moments, nil
}

func parseReplay(code string, visit func(*match)) (*match, error) {
	version, packed, found := strings.Cut(code, "-")
	if number, err := strconv.Atoi(version); err == nil && found && number > replayVersion {
		return nil, ErrNewerVersion
	}
	data, err := base64.RawURLEncoding.DecodeString(packed)
	r := reader{data: data, damaged: err != nil}
	var m match
	size := r.upTo(MaxSeats)
	for i := range size {
		m.seats[i].face, m.seats[i].name = r.look()
		r.require(m.seats[i].face < faceCount)
	}
	r.course(&m, size, func() { visit(&m) })
	if r.damaged || m.running() || m.replayCode() != code {
		return nil, ErrDamaged
	}
	return &m, nil
}
