package table

import (
	"encoding/base64"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/game"
)

// A replay code is its version, a dash, and in base64url the number of seats, each
// seat's face and name, and the game's course. Every part gives its own length, so a
// code that is cut short never opens as another game.
const replayVersion = 1

func (m *match) replayCode() string {
	data := []byte{byte(m.position.Seats)}
	for _, seat := range m.seats[:m.position.Seats] {
		data = appendLook(data, seat.face, seat.name)
	}
	return strconv.Itoa(replayVersion) + "-" + base64.RawURLEncoding.EncodeToString(m.appendCourse(data))
}

// ParseReplay returns the game that a Replay code describes, as it stood at each card.
// The last is its end. The code holds no secret, so it opens anywhere. Its errors
// are ErrDamaged and ErrNewerVersion.
func ParseReplay(code string) ([]*Game, error) {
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
	}
	var moments []*Game
	r.course(&m, size, func() { moments = append(moments, m.view(false)) })
	if r.damaged || m.running() || m.replayCode() != code {
		return nil, ErrDamaged
	}
	return moments, nil
}

// Demo is a game among rivals alone, in the form that ParseReplay gives.
func Demo(seed game.Seed) []*Game {
	const size = 5
	m := deal(seed, nil, size, false)
	moments := []*Game{m.view(false)}
	for m.running() {
		m.reveal(false)
		moments = append(moments, m.view(false))
	}
	return moments
}
