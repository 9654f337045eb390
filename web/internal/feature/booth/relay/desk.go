package relay

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/archdemon/archdemon/game/table"
)

// ErrGuessing means that too many wrong tickets or pairing numbers have come lately.
var ErrGuessing = errors.New("relay: too many wrong guesses")

const (
	mostSuitors = 64
	// suitorTime is how long a phone can be paired after it last showed its number.
	suitorTime = 2 * time.Minute
	// freeGuesses are honest slips, which are answered at once.
	freeGuesses = 5
)

// Claim passes on a claim, and waits until the screen has stored its outcome. Its error is
// ErrScreenAway if that takes too long. The same request may then be sent again.
func (r *Relay) Claim(ctx context.Context, id table.ID, serial int, request uint32) (table.ClaimResult, error) {
	room, err := r.enterScreen(id.Code())
	if err != nil {
		return 0, err
	}
	defer r.exitScreen(room)
	room.mutex.Lock()
	defer room.mutex.Unlock()

	claim := table.Intent{Action: table.Claim, Serial: serial, Request: request}
	isOwn := func(l letter) bool { return l.Intent == claim }
	// Staff who are told to try again must not find that the first try went through later.
	defer func() { room.inbox = slices.DeleteFunc(room.inbox, isOwn) }()
	for end := time.Now().Add(r.Limits.Poll); ; {
		desk := Phone{IsHost: true}
		if room.published != nil {
			if room.published.Table.ID() != id {
				return 0, ErrCodeTaken
			}
			if result := room.published.Table.ClaimResult(serial, request); result != table.Unmarked {
				return result, nil
			}
			if desk.Seen = room.published.View.Step; !slices.ContainsFunc(room.inbox, isOwn) {
				if err := room.postControl(claim); err != nil {
					return 0, err
				}
			}
		}
		if !r.wait(ctx, room, desk, time.Until(end)) {
			return 0, ErrScreenAway
		}
	}
}

// Guess slows wrong guesses at one table. While too many are waiting it refuses right ones
// too, or their speed would give them away.
func (r *Relay) Guess(ctx context.Context, code string, isRight bool) error {
	room, err := r.enterScreen(code)
	if err != nil {
		return err
	}
	defer r.exitScreen(room)
	room.mutex.Lock()
	debt := max(time.Until(room.guessesPaid), 0)
	wait := debt + (1-freeGuesses)*r.Limits.Guess
	if wait <= r.Limits.Poll && !isRight {
		room.guessesPaid = time.Now().Add(debt + r.Limits.Guess)
	}
	room.mutex.Unlock()
	if wait > r.Limits.Poll {
		return ErrGuessing
	} else if isRight {
		return nil
	}
	select {
	case <-time.After(wait):
	case <-ctx.Done():
	case <-r.stopping:
	}
	return nil
}

// PairingNumber is what a phone shows, for the host to type on the big screen.
func PairingNumber(remote table.Remote) int { return 100_000 + int(remote%900_000) }

// Announce makes a phone known as one that shows its pairing number. Its polls do that too.
func (r *Relay) Announce(code string, remote table.Remote) {
	r.inRoom(code, func(room *room) { room.notice(Phone{Player: table.Player(remote), IsRemote: true}) })
}

// FindRemote returns the one phone that shows a number.
func (r *Relay) FindRemote(code string, number int) (remote table.Remote, found bool) {
	matches := 0
	r.inRoom(code, func(room *room) {
		for player, suitor := range room.suitors {
			if PairingNumber(table.Remote(player)) == number && time.Since(suitor.seen) < suitorTime {
				remote, matches = table.Remote(player), matches+1
			}
		}
	})
	return remote, matches == 1
}
