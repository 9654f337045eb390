package web

import (
	"encoding/json"
	"net/http"
	"slices"
	"strconv"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/web/internal/relay"
	"github.com/archdemon/archdemon/web/internal/view"
)

// tableViewJSON is what a phone and the screen both get, besides "game". In all of these,
// fields may be added, and never changed.
type tableViewJSON struct {
	Step       uint64  `json:"step"`
	Seat       *int    `json:"seat"`
	QueuePlace *int    `json:"queue_place"`
	Choice     *string `json:"choice"`
	Phase      string  `json:"phase"`
	MsLeft     *int64  `json:"ms_left"`
	Paused     bool    `json:"paused"`
	Locked     bool    `json:"locked"`
}

type tablePhoneJSON struct {
	tableViewJSON
	Name    *string `json:"name"`
	Next    bool    `json:"next"`
	Pending bool    `json:"pending"`
	Notice  *string `json:"notice"`
	Message *string `json:"message"`
}

type tableScreenJSON struct {
	tableViewJSON
	Code   string           `json:"code"`
	Chosen []int            `json:"chosen"`
	Queue  []string         `json:"queue"`
	Top    []tableScoreJSON `json:"top"`
}

type tableScoreJSON struct {
	Name  string `json:"name"`
	Coins int    `json:"coins"`
}

type tableGameJSON struct {
	Round      int             `json:"round"`
	Cards      []string        `json:"cards"`
	Pool       int             `json:"pool"`
	Over       bool            `json:"over"`
	Seats      []tableSeatJSON `json:"seats"`
	Winners    []int           `json:"winners"`
	Commitment string          `json:"commitment"`
	Seed       *string         `json:"seed"`
	Advice     *struct{}       `json:"advice"` // a table has no coach
	Remaining  map[string]int  `json:"remaining"`
	EndChance  float64         `json:"end_chance"`
	Replay     *string         `json:"replay"`
}

type tableSeatJSON struct {
	seatJSON
	Rival bool `json:"rival"`
}

func newTableViewJSON(t *view.Table) tableViewJSON {
	return tableViewJSON{
		Step:   t.Step,
		Phase:  t.PhaseName(),
		MsLeft: nullUnless(t.Timed(), t.TimeLeft().Milliseconds()),
		Paused: t.Paused,
		Locked: t.Locked,
	}
}

func (req *request) sendTablePhoneJSON(p *view.TablePhone, snapshot *relay.Snapshot) error {
	out := tablePhoneJSON{
		tableViewJSON: newTableViewJSON(&p.Table),
		Name:          nullUnless(p.You.Name != "", p.You.Name),
		Next:          p.You.Next,
		Pending:       p.Pending,
		Notice:        nullUnless(p.Notice != "", p.Notice),
		Message:       nullUnless(p.Notice != "", p.Message()),
	}
	out.Seat, out.QueuePlace = nullUnless(p.You.Seat >= 0, p.You.Seat), nullUnless(p.You.Place > 0, p.You.Place)
	out.Choice = nullUnless(p.You.Chosen, p.ChoiceName())
	return req.sendTableJSON(out, snapshot, p.You)
}

func (req *request) sendTableScreenJSON(snapshot *relay.Snapshot) error {
	t := req.viewTable(snapshot)
	out := tableScreenJSON{tableViewJSON: newTableViewJSON(t), Code: t.Code, Chosen: []int{}, Queue: []string{}, Top: []tableScoreJSON{}}
	if t.Game != nil {
		for i, seat := range t.Game.Seats {
			if seat.Chosen {
				out.Chosen = append(out.Chosen, i)
			}
		}
	}
	for _, person := range t.Queue {
		out.Queue = append(out.Queue, person.Name)
	}
	for _, score := range t.Top {
		out.Top = append(out.Top, tableScoreJSON{Name: score.Name, Coins: score.Coins})
	}
	return req.sendTableJSON(out, snapshot, table.Standing{Seat: -1})
}

func (req *request) viewTable(snapshot *relay.Snapshot) *view.Table {
	return &view.Table{Page: req.page, View: &snapshot.View, Now: req.Now()}
}

// sendTableJSON adds "game" to an object. That is most of the work, and is done once for a whole table.
func (req *request) sendTableJSON(object any, snapshot *relay.Snapshot, you table.Standing) error {
	body, err := json.Marshal(object)
	if err != nil {
		return err
	}
	shown := []byte("null")
	if snapshot != nil && snapshot.View.Game != nil {
		board := view.TableBoard{Page: req.page, Game: snapshot.View.Game}
		key := req.page.Code
		if you.Seat >= 0 && board.Seats[you.Seat].Hidden {
			key += strconv.Itoa(you.Seat)
		}
		if shown, err = snapshot.Once(key, func() ([]byte, error) { return json.Marshal(newTableGameJSON(board, you)) }); err != nil {
			return err
		}
	}
	body = slices.Concat(body[:len(body)-1], []byte(`,"game":`), shown, []byte("}\n"))
	req.send(http.StatusOK, "application/json", "no-store", body)
	return nil
}

func newTableGameJSON(b view.TableBoard, you table.Standing) tableGameJSON {
	out := tableGameJSON{
		Round:      b.Round(),
		Pool:       b.Pool,
		Over:       b.Over,
		Winners:    append([]int{}, b.Winners...),
		Commitment: b.Commitment,
		Seed:       nullUnless(b.Over, b.Seed),
		Remaining:  map[string]int{},
		EndChance:  b.Remaining.EndChance(),
		Replay:     nullUnless(b.Over, b.ReplayURL()),
	}
	for _, card := range b.Cards {
		out.Cards = append(out.Cards, card.String())
	}
	for card, count := range b.Remaining {
		out.Remaining[game.Card(card).String()] = count
	}
	for i, seat := range b.Seats {
		if i == you.Seat {
			seat.Coins, seat.Hidden = you.Coins, false
		}
		out.Seats = append(out.Seats, tableSeatJSON{Rival: seat.Name == "", seatJSON: seatJSON{
			ID:        seat.Face,
			Name:      b.SeatName(i),
			Coins:     nullUnless(!seat.Hidden, seat.Coins),
			LeftAfter: nullUnless(seat.LeftAfter > 0, seat.LeftAfter),
		}})
	}
	return out
}

type seatJSON struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Coins     *int   `json:"coins"`
	LeftAfter *int   `json:"left_after"`
}

func nullUnless[T any](present bool, value T) *T {
	if !present {
		return nil
	}
	return &value
}
