package crowd

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"time"
)

// leaveOneIn sets the chance of leaving, so that games run for about six cards.
const leaveOneIn = 6

// phone joins, then presses once for each card. Like the real page, it hangs up
// its poll to press, and repeats its intent until a view shows it.
type phone struct {
	device
	table  *table
	number int

	latest *view
	turn   turn      // the one that it last had to choose in
	due    time.Time // when it will press, or zero
	press  *press    // the one that it made in that turn
	shown  bool      // whether a view has shown that press
}

func (p *phone) play(ctx context.Context) {
	defer p.hangUp()
	p.latest = &view{seat: -1}
	p.insist(ctx, http.MethodGet, p.table.path+"/join", "")
	for ctx.Err() == nil {
		if !p.due.IsZero() && !time.Now().Before(p.due) {
			p.choose()
		}
		form := "seen=" + strconv.FormatUint(p.latest.step, 10) + p.intent()
		if v := p.watch(ctx, p.table.path+"/poll", form, p.due); v != nil && v.notice != "no_table" {
			p.see(v)
		}
	}
}

func (p *phone) choose() {
	made := &press{seat: p.latest.seat, leave: rand.N(leaveOneIn) == 0}
	// The press is timed from when it was due, so that a slow client cannot hide a delay.
	if p.table.press(p.latest, made, p.due) {
		p.press, p.shown = made, false
	}
	p.due = time.Time{}
}

func (p *phone) intent() string {
	switch {
	case p.press != nil && !p.shown:
		return fmt.Sprintf("&intent=%s&game=%s&round=%d", p.press.word(), p.turn.game, p.turn.round)
	case !p.latest.hasPlace():
		return "&intent=join"
	default:
		return ""
	}
}

func (p *phone) see(v *view) {
	p.latest = v
	if p.press != nil {
		sameTurn := v.turn() == p.turn
		takenBack := sameTurn && p.shown && v.choice == ""
		if takenBack || v.notice == "too_late" || v.notice == "not_in" {
			p.table.lose(p.press)
		}
		p.shown = !sameTurn || v.choice != ""
	}
	if v.turn() != p.turn {
		if !p.due.IsZero() { // the round went on without this phone
			p.crowd.note(func(r *Report) { r.Presses++; r.Lost++ })
		}
		p.turn, p.press, p.due = v.turn(), nil, time.Time{}
		if v.mustChoose() {
			think := p.crowd.config.Think
			p.due = time.Now().Add(think - rand.N(think*3/4))
		}
	}
	p.table.see(p.number, v)
}
