package solo

import (
	"encoding/binary"
	"time"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/web/templates/cards"
)

const (
	diaryVersion = 1
	diaryHead    = 9 // bytes before the game
	oneDay       = 24 * time.Hour
)

// diary is a player's history with the daily match. The zero value has none.
type diary struct {
	streak, bestStreak uint16
	lastFinished       uint32    // a day
	try                game.Solo // the latest first try, as far as it got
}

// dayOf counts UTC days since 1970.
func dayOf(date time.Time) uint32 { return uint32(max(date.Unix(), 0) / int64(oneDay.Seconds())) }

// with counts a finished try for the day that dealt it, even after midnight.
func (d diary) with(try game.Solo) diary {
	d.try = try
	if day := dayOf(try.View().Date); try.Over() && day != d.lastFinished {
		if day != d.lastFinished+1 {
			d.streak = 0
		}
		d.streak++
		d.lastFinished, d.bestStreak = day, max(d.bestStreak, d.streak)
	}
	return d
}

// isOvernight reports whether midnight has just come in the middle of a first try.
func (d diary) isOvernight(now time.Time) bool {
	return d != diary{} && !d.try.Over() && dayOf(d.try.View().Date)+1 == dayOf(now)
}

func (d diary) on(now time.Time) cards.Daily {
	midnight := now.UTC().Truncate(oneDay)
	today := cards.Daily{Date: midnight, UntilNext: midnight.Add(oneDay).Sub(now), BestStreak: int(d.bestStreak)}
	if d.lastFinished+1 >= dayOf(now) || d.lastFinished+2 == dayOf(now) && d.isOvernight(now) {
		today.Streak = int(d.streak)
	}
	if d == (diary{}) {
		return today
	}
	if view := d.try.View(); view.Date.Equal(midnight) {
		today.Started, today.Finished = true, d.try.Over()
		today.Place, today.Coins = view.Match.Place(0), view.Match.Totals[0]
	}
	return today
}

func (d diary) MarshalBinary() ([]byte, error) {
	try, err := d.try.MarshalBinary()
	data := binary.BigEndian.AppendUint16([]byte{diaryVersion}, d.streak)
	data = binary.BigEndian.AppendUint16(data, d.bestStreak)
	return append(binary.BigEndian.AppendUint32(data, d.lastFinished), try...), err
}

func unpackDiary(data []byte) (d diary, err error) {
	if len(data) < diaryHead || data[0] != diaryVersion || d.try.UnmarshalBinary(data[diaryHead:]) != nil || d.try.Origin() != game.Daily {
		return diary{}, game.ErrDamaged
	}
	d.streak, d.bestStreak, d.lastFinished = binary.BigEndian.Uint16(data[1:]), binary.BigEndian.Uint16(data[3:]), binary.BigEndian.Uint32(data[5:])
	return d, nil
}
