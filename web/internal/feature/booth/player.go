package booth

import (
	"crypto/rand"
	"encoding/binary"
	"net/http"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/httpx"
)

// Version 1 of a player's cookie is this byte, the player's 8 bytes and the table's code.
const playerVersion = 1

var errNoPlayer = httpx.Refuse(http.StatusForbidden, "table.problem.no_player")

// pass makes a phone one player at one table.
type pass struct {
	player table.Player
	code   string
}

func (p pass) MarshalBinary() ([]byte, error) {
	return append(binary.BigEndian.AppendUint64([]byte{playerVersion}, uint64(p.player)), p.code...), nil
}

func unpackPass(packed []byte) (pass, error) {
	const atCode = 9
	if len(packed) < atCode || packed[0] != playerVersion {
		return pass{}, errNoPlayer
	}
	return pass{player: table.Player(binary.BigEndian.Uint64(packed[1:])), code: string(packed[atCode:])}, nil
}

func passes(code string) httpx.State[pass] {
	return httpx.State[pass]{Name: "player", Path: tablePath(code), Unpack: unpackPass, Missing: errNoPlayer, Damaged: errNoPlayer}
}

func loadPlayer(r *httpx.Request, code string) (table.Player, error) {
	held, err := passes(code).Load(r)
	if err != nil || held.code != code {
		return 0, errNoPlayer
	}
	return held.player, nil
}

func issuePlayer(r *httpx.Request, code string) (table.Player, error) {
	var id [8]byte
	_, _ = rand.Read(id[:]) // documented never to fail
	id[0] |= 0x80           // the low numbers are keyboard seats
	issued := pass{player: table.Player(binary.BigEndian.Uint64(id[:])), code: code}
	_, err := passes(code).Save(r, issued)
	return issued.player, err
}
