package table

import (
	"cmp"
	"time"
)

const (
	// interval is the wait for a game to start, and how long its result stays up.
	interval = 10 * time.Second
	// pace is a round with nobody to wait for, slow enough for a crowd to follow.
	pace = 1500 * time.Millisecond
	// standingsTime is the wait between a match's hands.
	standingsTime = 4 * time.Second
)

// keepTime carries the timer over from the table before this step.
func (t *Table) keepTime(before *Table, now time.Time) {
	limit := t.timeLimit()
	switch {
	case t.phase() != before.phase() || limit != before.timeLimit():
		t.startTimer(now)
	case t.paused && t.deadline != 0:
		// A pause that comes at the last moment leaves time to look up again.
		t.deadline, t.spare = 0, min(max(t.deadline-now.UnixMilli(), time.Second.Milliseconds()), limit.Milliseconds())
	case t.paused:
	case t.spare != 0:
		t.deadline, t.spare = now.UnixMilli()+t.spare, 0
	// A deadline further off than a whole timer means that the clock was set back.
	case t.epoch != before.epoch || t.deadline == 0 || t.deadline > now.Add(limit).UnixMilli():
		t.startTimer(now)
	}
}

// timeLimit is the full length of the timer that should be running but for a pause, or 0 for none.
func (t *Table) timeLimit() time.Duration {
	present, _ := t.match.attendance()
	switch phase := t.phase(); {
	case phase == Idle, phase != Playing && t.options.Friends:
		return 0
	case phase != Playing:
		return t.beats() + interval
	case !t.match.inHand():
		return t.beats() + standingsTime
	case present == 0:
		return t.beats() + pace
	case t.options.Timer == 0:
		return 0
	default:
		return t.beats() + time.Duration(t.options.Timer)*time.Second
	}
}

// beats is how long screens take to reveal the last round: who left, and then a card that hangs
// for longer as the risk grows. The script that plays them has the same figures.
func (t *Table) beats() time.Duration {
	p := &t.match.position
	if !t.options.Beats || !t.showing && !t.match.running() || p.Round() == 1 && !p.Over() {
		return 0
	}
	beats := 900 * time.Millisecond
	if !p.Over() || p.Busted() {
		before := p.Remaining
		before[t.match.deck[p.Round()-1]]++
		if risk := before.EndChance(); risk > 0 {
			beats += time.Duration(500+1500*risk) * time.Millisecond
		}
	}
	return beats
}

func (t *Table) startTimer(now time.Time) {
	t.deadline, t.spare = 0, 0
	if limit := t.timeLimit(); limit > 0 && !t.paused {
		t.deadline = now.Add(limit).UnixMilli()
	}
}

// gameTime is how long a game is likely to take.
func (t *Table) gameTime() time.Duration {
	const handSeconds = 25
	return time.Duration(cmp.Or(int(t.usualSeconds), handSeconds*max(1, t.options.Hands))) * time.Second
}

// timeGame lets a game that has just ended move that estimate, but only so far, since it may have been paused.
func (t *Table) timeGame(now time.Time) {
	usual := int64(t.gameTime().Seconds())
	took := min(max(now.Unix()-int64(t.began), 1), 3*usual, 3600)
	t.usualSeconds = uint16((2*usual + took) / 3)
}

// likelyWait is for someone with so many people ahead of them in the queue.
func (t *Table) likelyWait(ahead int) time.Duration {
	wait := time.Duration(ahead/t.options.Seats)*(t.gameTime()+interval) + interval
	if m := &t.match; m.running() {
		hands := max(1, m.score.Hands)
		wait += t.gameTime() * time.Duration(2*(hands-m.hand)-1) / time.Duration(2*hands)
	}
	return wait
}
