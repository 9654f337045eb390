// Package relay passes intents from phones to a table's big screen, and views back.
//
// It can be thrown away at any moment. The screen's cookie is the table, and phones
// repeat an intent until they see it, so a new relay is whole again within one poll.
// It leaves no goroutine running.
package relay

import (
	"errors"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"github.com/archdemon/archdemon/internal/heap"
)

// Refusals for want of room.
var (
	ErrTooManyTables = errors.New("relay: too many tables")
	ErrTooManyPolls  = errors.New("relay: too many open polls")
	ErrTableCrowded  = errors.New("relay: too many open polls at one table")
	ErrPhoneBusy     = errors.New("relay: too many open polls from one phone")
	ErrInboxFull     = errors.New("relay: too many controls are waiting")
)

// Limits bound a relay's memory and its waits.
type Limits struct {
	Tables     int
	Polls      int // phones' open polls. Screens, seats and the queue get through even so, and a crowd cannot stop a game.
	TablePolls int // the same, at one table
	PhonePolls int // from one phone, which may not know that its last few were cut off
	Controls   int // waiting in one inbox

	Poll   time.Duration // the longest that a request waits
	Gather time.Duration // the longest that a choice which cannot end its round waits for others to share its step
	Lease  time.Duration // a screen that is silent this long has gone
	Absent time.Duration // a phone that is silent this long has gone. It outlasts one lost request.
	Guess  time.Duration // what each wrong ticket or pairing number adds to the wait for the next
	Stale  time.Duration // an intent that waits this long is dropped
	Idle   time.Duration // a table whose screen is silent this long is forgotten
}

// defaultLimits fit the server's memory. With enough of it, they are well above a large convention's needs.
func defaultLimits() Limits {
	capacity := heap.Fit()
	return Limits{
		Tables: capacity.Tables, Polls: capacity.Polls, TablePolls: 256, PhonePolls: 4, Controls: 64,
		Poll:   4500 * time.Millisecond,
		Gather: time.Second,
		Lease:  10 * time.Second,
		Absent: 8 * time.Second,
		Guess:  500 * time.Millisecond,
		Stale:  30 * time.Second,
		Idle:   5 * time.Minute,
	}
}

// Relay serves any number of tables. It is safe for concurrent use.
type Relay struct {
	// Limits may be changed before the first request.
	Limits Limits

	stopping <-chan struct{}
	games    atomic.Uint64

	mutex                   sync.Mutex // taken before any room's
	rooms                   map[string]*room
	tables, phones, screens int
}

// New returns a relay whose waits all end once stopping is closed. That may be nil.
func New(stopping <-chan struct{}) *Relay {
	return &Relay{Limits: defaultLimits(), stopping: stopping, rooms: map[string]*room{}}
}

// Tables is the number of tables in memory.
func (r *Relay) Tables() int {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.tables
}

// Polls is the number of open requests, from phones and screens.
func (r *Relay) Polls() int {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.phones + r.screens
}

// Games is the number of games that have finished here.
func (r *Relay) Games() uint64 { return r.games.Load() }

// Published returns what a table's phones may see, or nil for a table that is not here.
func (r *Relay) Published(code string) (published *Snapshot) {
	r.inRoom(code, func(room *room) { published = room.published })
	return published
}

// inRoom calls visit with the room locked, if there is one.
func (r *Relay) inRoom(code string, visit func(*room)) {
	r.mutex.Lock()
	room := r.rooms[code]
	r.mutex.Unlock()
	if room != nil {
		room.mutex.Lock()
		defer room.mutex.Unlock()
		visit(room)
	}
}

// gather grows with the number of tables. One booth shows each choice at once, while a
// busy server saves its time for the reveals.
func (r *Relay) gather() time.Duration {
	const perTable = 2 * time.Millisecond
	return min(time.Duration(r.Tables())*perTable, r.Limits.Gather)
}

func (r *Relay) roomFor(code string) *room {
	if r.rooms[code] == nil {
		r.rooms[code] = newRoom(code, &r.Limits)
	}
	return r.rooms[code]
}

// dropIfEmpty is why a code that no screen has shown holds memory only while a poll for it is open.
func (r *Relay) dropIfEmpty(room *room) {
	if room.expiry == nil && room.phones == 0 {
		delete(r.rooms, room.code)
	}
}

// enterPhone always enters. Its error says that a phone which the table does not expect must leave again at once.
func (r *Relay) enterPhone(code string) (entered *room, crowded error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	entered = r.roomFor(code)
	if r.phones >= r.Limits.Polls {
		crowded = ErrTooManyPolls
	} else if entered.phones >= r.Limits.TablePolls {
		crowded = ErrTableCrowded
	}
	r.phones++
	entered.phones++
	return entered, crowded
}

func (r *Relay) exitPhone(room *room) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.phones--
	room.phones--
	r.dropIfEmpty(room)
}

func (r *Relay) enterScreen(code string) (*room, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	room := r.roomFor(code)
	if room.expiry == nil {
		if r.tables >= r.Limits.Tables {
			r.dropIfEmpty(room)
			return nil, ErrTooManyTables
		}
		r.tables++
		room.expiry = time.AfterFunc(r.Limits.Idle, func() { r.expire(room) })
	}
	r.screens++
	room.screens++
	return room, nil
}

func (r *Relay) exitScreen(room *room) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.screens--
	room.screens--
	room.lastUsed = time.Now()
}

func (r *Relay) expire(room *room) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if room.screens > 0 {
		room.lastUsed = time.Now()
	}
	if left := r.Limits.Idle - time.Since(room.lastUsed); left > 0 {
		room.expiry.Reset(left)
		return
	}
	r.tables--
	room.expiry = nil
	r.dropIfEmpty(room)
	room.mutex.Lock()
	defer room.mutex.Unlock()
	room.hosting = hosting{}
	maps.DeleteFunc(room.visits, room.canForget)
}
