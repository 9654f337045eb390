package relay

import (
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/archdemon/archdemon/game/table"
)

// seatsHeadStart lets the seats have their news before a crowd is woken, and takes the cores.
const seatsHeadStart = 10 * time.Millisecond

// room is where one code's screen and phones meet.
type room struct {
	code   string
	limits *Limits

	// The relay's mutex guards these.
	phones, screens int
	expiry          *time.Timer // nil until a screen comes
	lastUsed        time.Time

	mutex   sync.Mutex
	waiters []*waiter
	visits  map[table.Player]*visit
	hosting
}

// hosting is what a room knows of its table.
type hosting struct {
	epoch     uint64
	listening time.Time // when that epoch began
	published *Snapshot
	offer     *offer
	inbox     []letter
	requests  []uint32 // of the latest controls

	// The steps at which every phone, and single phones since then, last had news.
	newsForAll uint64
	newsFor    map[table.Player]uint64

	crowd       guests[ShadowMove]
	suitors     guests[struct{}] // phones that show a pairing number
	guessesPaid time.Time        // when the wrong guesses so far will have been waited out

	tab      string        // holds the lease
	stepping chan struct{} // wakes the step that is waiting, or is nil
	heard    time.Time     // when a step last began or ended
}

// offer is a step that the screen was sent, and has not yet shown that it stored.
type offer struct {
	*Snapshot
	from *Snapshot
	made time.Time
}

type letter struct {
	table.Intent
	fromHost bool
	sent     time.Time
}

func newRoom(code string, limits *Limits) *room {
	return &room{code: code, limits: limits, visits: map[table.Player]*visit{}}
}

func signal(wake chan struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

// publish wakes only the phones that have news, and never waits for one.
func (r *room) publish(next *Snapshot) {
	all, some := true, []table.Player(nil)
	// After a gap, a phone may have seen steps on another relay that this one has not.
	if r.published != nil && next.View.Step == r.published.View.Step+1 {
		all, some = next.Table.Changes(&r.published.Table)
	}
	// People can come and go without end while nothing else changes.
	const mostRemembered = 4 * table.MaxQueue
	if all || len(r.newsFor) > mostRemembered {
		r.newsForAll, r.newsFor = next.View.Step, map[table.Player]uint64{}
	}
	for _, player := range some {
		r.newsFor[player] = next.View.Step
	}
	r.published = next
	var crowd []*waiter
	for _, w := range r.waiters {
		r.forward(w.Phone)
		switch {
		case !r.hasNews(w.Phone):
		case w.IsHost || next.seats(w.Player) || len(r.waiters) <= 2*table.MaxSeats:
			signal(w.wake)
		default:
			crowd = append(crowd, w)
		}
	}
	if len(crowd) > 0 {
		time.AfterFunc(seatsHeadStart, func() {
			for _, w := range crowd {
				signal(w.wake)
			}
		})
	}
	r.forgetStrangers()
}

func (r *room) hasNews(phone Phone) bool {
	if max(r.newsForAll, r.newsFor[phone.Player]) > phone.Seen || phone.IsHost && r.published != nil && r.published.View.Step > phone.Seen {
		return true
	}
	if phone.AsShadow {
		return r.published != nil && r.published.View.Step >= phone.Seen && r.hasScreen()
	}
	return r.refusesJoin(phone)
}

// refusesJoin is news that no step would bring, since such a join changes nothing.
func (r *room) refusesJoin(phone Phone) bool {
	if phone.Intent.Action != table.Join || r.published == nil || r.published.View.Step < phone.Seen {
		return false
	}
	_, refusal := r.published.Table.Pending(phone.intent())
	return refusal != nil
}

func (r *room) hasLetterFrom(player table.Player) bool {
	return slices.ContainsFunc(r.inbox, func(l letter) bool { return l.Player == player })
}

// forward puts a phone's intent in the inbox if it can still count. Only people at the
// table and a queue's worth of newcomers get in, once each, so the inbox stays small.
func (r *room) forward(phone Phone) {
	intent := phone.intent()
	if intent.Action == 0 || r.published == nil {
		return
	}
	pending, refusal := r.published.Table.Pending(intent)
	// A press that came too late still shows that someone is there.
	if errors.Is(refusal, table.ErrTooLate) {
		intent.Action = table.Return
		pending, _ = r.published.Table.Pending(intent)
	}
	if !pending {
		return
	}
	if game := r.published.View.Game; game != nil && intent.Round != 0 {
		intent.Game, intent.Hand = game.Commitment, game.Hand()
	}
	joins := 0
	for i := range r.inbox {
		waiting := &r.inbox[i]
		if waiting.Player == intent.Player && waiting.Action == intent.Action && waiting.Game == intent.Game && waiting.Hand == intent.Hand && waiting.Round == intent.Round {
			waiting.Name, waiting.sent = intent.Name, time.Now()
			return
		}
		if waiting.Action == table.Join {
			joins++
		}
	}
	if intent.Action != table.Join || joins < table.MaxQueue {
		r.post(letter{Intent: intent, sent: time.Now()})
	}
}

func (r *room) post(l letter) {
	r.inbox = append(r.inbox, l)
	signal(r.stepping)
}

func isChoice(intent table.Intent) bool {
	return intent.Action == table.Stay || intent.Action == table.Leave
}

// gathering is how much longer the inbox may wait. A choice that leaves others to choose
// only lights a mark on the screen, so several can share a step.
func (r *room) gathering(gather time.Duration) time.Duration {
	if len(r.inbox) == 0 || len(r.inbox) >= r.published.View.Awaited ||
		slices.ContainsFunc(r.inbox, func(l letter) bool { return l.fromHost || !isChoice(l.Intent) }) {
		return 0
	}
	return gather - time.Since(r.inbox[0].sent)
}

func (r *room) dropStale() {
	r.inbox = slices.DeleteFunc(r.inbox, func(l letter) bool { return time.Since(l.sent) > r.limits.Stale })
}

func (r *room) takeInbox() []table.Intent {
	r.dropStale()
	intents := make([]table.Intent, len(r.inbox))
	for i := range r.inbox {
		intents[i] = r.inbox[i].Intent
	}
	r.inbox = r.inbox[:0]
	return intents
}
