package relay

import (
	"context"
	"errors"
	"time"
)

// ErrGuessing means that too many wrong tickets or pairing numbers have come lately.
var ErrGuessing = errors.New("relay: too many wrong guesses")

// freeGuesses are honest slips, which are answered at once.
const freeGuesses = 5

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
