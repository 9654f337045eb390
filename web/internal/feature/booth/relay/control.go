package relay

import (
	"context"
	"slices"
	"time"

	"github.com/archdemon/archdemon/game/table"
)

// mostRequests is how many of the hosts' presses a room remembers, for when one is sent again.
const mostRequests = 64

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

// Control puts one of the host's intents in the inbox, unless it has a Request that came lately.
// A Start that was sent again would otherwise end a pause that came after it.
func (r *Relay) Control(id table.ID, intent table.Intent) error {
	room, err := r.enterScreen(id.Code())
	if err != nil {
		return err
	}
	defer r.exitScreen(room)
	room.mutex.Lock()
	defer room.mutex.Unlock()
	if room.published != nil && room.published.Table.ID() != id {
		return ErrCodeTaken
	}
	if slices.Contains(room.requests, intent.Request) {
		return nil
	}
	if err = room.postControl(intent); err == nil && intent.Request != 0 {
		room.requests = append(room.requests[max(0, len(room.requests)+1-mostRequests):], intent.Request)
	}
	return err
}

func (r *room) postControl(intent table.Intent) error {
	r.dropStale()
	controls := 0
	for i := range r.inbox {
		if r.inbox[i].fromHost {
			controls++
		}
	}
	if controls >= r.limits.Controls {
		return ErrInboxFull
	}
	r.post(letter{Intent: intent, fromHost: true, sent: time.Now()})
	return nil
}
