package booth

import (
	"cmp"
	"crypto/rand"
	"encoding/binary"
	"encoding/json"
	"net/http"
	"slices"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/httpx"
)

const (
	playerVersion = 2
	mostWins      = 10
	// mostPassBytes fits one cookie once sealed.
	mostPassBytes = 1500
)

var errNoPlayer = httpx.Refuse(http.StatusForbidden, "table.problem.no_player")

// pass makes a phone one player at one table.
type pass struct {
	player table.Player
	code   string
	keepsakes
}

// keepsakes are what the table forgets, and the phone does not.
type keepsakes struct {
	Name string    `json:"n,omitempty"` // the last that it had, where names are typed
	Wins []keptWin `json:"w,omitempty"` // oldest first
}

type keptWin struct {
	Game   int    `json:"g"`
	Coins  int    `json:"c"`
	Replay string `json:"r"`
}

// MarshalBinary writes the version, the player's 8 bytes and the table's code, which are all of
// version 1, and then the keepsakes as JSON.
func (p pass) MarshalBinary() ([]byte, error) {
	kept, err := json.Marshal(p.keepsakes)
	return slices.Concat(binary.BigEndian.AppendUint64([]byte{playerVersion}, uint64(p.player)), []byte(p.code), kept), err
}

func unpackPass(packed []byte) (p pass, err error) {
	const atCode, atKeepsakes = 9, 9 + table.CodeLength
	if len(packed) < atKeepsakes || packed[0] == 0 || packed[0] > playerVersion {
		return pass{}, errNoPlayer
	}
	p = pass{player: table.Player(binary.BigEndian.Uint64(packed[1:])), code: string(packed[atCode:atKeepsakes])}
	if packed[0] > 1 && json.Unmarshal(packed[atKeepsakes:], &p.keepsakes) != nil {
		return pass{}, errNoPlayer
	}
	return p, nil
}

func passes(code string) httpx.State[pass] {
	return httpx.State[pass]{Name: "player", Path: tablePath(code), Unpack: unpackPass, Missing: errNoPlayer, Damaged: errNoPlayer}
}

func loadPass(r *httpx.Request, code string) (pass, error) {
	held, err := passes(code).Load(r)
	if err != nil || held.code != code {
		return pass{}, errNoPlayer
	}
	return held, nil
}

func issuePass(r *httpx.Request, code string) (pass, error) {
	var id [8]byte
	_, _ = rand.Read(id[:]) // documented never to fail
	id[0] |= 0x80           // the low numbers are keyboard seats
	issued := pass{player: table.Player(binary.BigEndian.Uint64(id[:])), code: code}
	_, err := passes(code).Save(r, issued)
	return issued, err
}

// latestWin is the number of its game, or 0.
func (p *pass) latestWin() int {
	if len(p.Wins) == 0 {
		return 0
	}
	return p.Wins[len(p.Wins)-1].Game
}

// collect takes the phone's name and wins from the table, and saves the cookie if they are new.
func (p *pass) collect(r *httpx.Request, state *table.Table, name string) error {
	before := keepsakes{Name: p.Name, Wins: slices.Clone(p.Wins)}
	p.Name = cmp.Or(name, p.Name)
	for _, win := range state.Wins(p.player) {
		p.Wins = append(slices.DeleteFunc(p.Wins, func(kept keptWin) bool { return kept.Game == win.Game }), keptWin(win))
	}
	if p.Name == before.Name && slices.Equal(p.Wins, before.Wins) {
		return nil
	}
	slices.SortFunc(p.Wins, func(a, b keptWin) int { return a.Game - b.Game })
	p.fit()
	_, err := passes(p.code).Save(r, *p)
	return err
}

// fit abridges the older replays before it drops any win.
func (p *pass) fit() {
	p.Wins = p.Wins[max(0, len(p.Wins)-mostWins):]
	isOver := func() bool {
		packed, _ := p.MarshalBinary()
		return len(packed) > mostPassBytes
	}
	for i := 0; i < len(p.Wins)-1 && isOver(); i++ {
		p.Wins[i] = keptWin(table.Win(p.Wins[i]).Abridged())
	}
	for isOver() {
		p.Wins = p.Wins[1:]
	}
}
