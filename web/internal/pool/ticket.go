package pool

import (
	"bytes"
	"context"
	"io"
	"slices"
	"time"
)

// Ticket is what one request holds of a pool. Its steps go in order: Upload, Work,
// Reserve, Send, and always Close. No step that waits for its own client holds a worker.
type Ticket struct {
	Pool *Pool
	// Lane is what kind of request it is. Lanes share the workers evenly, and must be few.
	Lane string

	waited        time.Duration
	workingSince  time.Time
	upload, reply *place
}

// Upload reads a large body of at most size bytes, once there is room for it. If its client
// stalls while others wait, cut is called to make the read fail, and the error is ErrTransit.
func (t *Ticket) Upload(ctx context.Context, body io.Reader, size int64, cut func()) (data []byte, err error) {
	room, start := &t.Pool.uploads, time.Now()
	t.upload, err = room.enter(ctx, size, cut, t.patience())
	if t.waited += time.Since(start); err != nil {
		return nil, err
	}
	buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	for err == nil {
		_, err = io.CopyN(buffer, body, size/steps+1)
		if !room.noteStep(t.upload, err != nil) {
			return nil, ErrTransit
		}
	}
	if err == io.EOF { //nolint:errorlint // a wrapped EOF is a body that was cut short
		err = nil
	}
	return buffer.Bytes(), err
}

func (t *Ticket) patience() time.Duration { return t.Pool.Wait - t.waited }

// Work waits for a worker. In one lane, the first to come is served first.
func (t *Ticket) Work(ctx context.Context) error {
	start := time.Now()
	err := t.Pool.workers.take(ctx, t.Lane, t.patience())
	if t.waited += time.Since(start); err == nil {
		t.workingSince = time.Now()
	}
	return err
}

// IsWorking reports whether the ticket holds a worker.
func (t *Ticket) IsWorking() bool { return !t.workingSince.IsZero() }

// Reserve finds room for a reply. Only a ticket at work waits for it, since that keeps the
// next reply from being made meanwhile. cut is as for Upload.
func (t *Ticket) Reserve(ctx context.Context, size int, cut func()) (err error) {
	if size <= SmallBody {
		return nil
	}
	var patience time.Duration
	if t.IsWorking() {
		patience = max(t.patience(), t.Pool.Stall)
	}
	t.reply, err = t.Pool.replies.enter(ctx, int64(size), cut, patience)
	return err
}

// Send gives the worker back, and writes the reply.
func (t *Ticket) Send(w io.Writer, body []byte) error {
	t.Rest()
	t.Pool.uploads.leave(t.upload)
	if t.reply == nil {
		_, err := w.Write(body)
		return err
	}
	for part := range slices.Chunk(body, len(body)/steps+1) {
		if _, err := w.Write(part); err != nil {
			return err
		}
		t.Pool.replies.noteStep(t.reply, false)
	}
	return nil
}

// Rest gives the worker back.
func (t *Ticket) Rest() {
	if t.IsWorking() {
		t.Pool.workers.giveBack(t.Lane, time.Since(t.workingSince))
		t.workingSince = time.Time{}
	}
}

// Close gives back all that the ticket still holds.
func (t *Ticket) Close() {
	t.Rest()
	t.Pool.uploads.leave(t.upload)
	t.Pool.replies.leave(t.reply)
}
