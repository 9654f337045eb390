// Package pool bounds the cores and the memory that costly requests can take,
// so that a flood of them leaves room for games.
package pool

import (
	"context"
	"errors"
	"io"
	"sync/atomic"
	"time"
)

// smallBody is the part of each body that is not counted.
const smallBody = 64 << 10

// The ways to be turned away.
var (
	ErrQueueFull = errors.New("pool: the queue is full")
	ErrWaited    = errors.New("pool: no worker came free in time")
	ErrTransit   = errors.New("pool: too many bytes are on their way")
)

// Limits size a pool.
type Limits struct {
	Workers int           // requests that work at once
	Queue   int           // requests that wait for them
	Wait    time.Duration // how long one may wait
	// Uploads and Replies are the bytes of large bodies that may be held for slow
	// clients. Small bodies are never counted, so slow clients stop only other large ones.
	Uploads, Replies int64
}

// Pool is safe for concurrent use.
type Pool struct {
	Limits
	workers                   chan struct{}
	waiting, uploads, replies atomic.Int64
}

// New returns an idle pool.
func New(limits Limits) *Pool {
	return &Pool{Limits: limits, workers: make(chan struct{}, limits.Workers)}
}

// Busy is the number of requests at work.
func (p *Pool) Busy() int { return len(p.workers) }

// Waiting is the number of requests in the queue.
func (p *Pool) Waiting() int { return int(p.waiting.Load()) }

// Uploading is the number of bytes that are held of large bodies.
func (p *Pool) Uploading() int { return int(p.uploads.Load()) }

// Ticket is what one request holds of a pool. Its steps go in order: Upload, Work,
// Reply, Rest, and always Close. No step that waits for the client holds a worker.
// The zero ticket is for a request outside the pool, and allows any reply.
type Ticket struct {
	Pool          *Pool
	working       bool
	upload, reply int64
}

// Upload counts a body as it arrives. Reading fails with ErrTransit once there is no room.
func (t *Ticket) Upload(body io.Reader) io.Reader {
	return &countingReader{body: body, ticket: t}
}

type countingReader struct {
	body   io.Reader
	ticket *Ticket
	read   int64
}

func (r *countingReader) Read(p []byte) (int, error) {
	n, err := r.body.Read(p)
	if r.read += int64(n); r.read > smallBody {
		r.ticket.upload += int64(n)
		if pool := r.ticket.Pool; pool.uploads.Add(int64(n)) > pool.Uploads {
			return n, ErrTransit
		}
	}
	return n, err
}

// Work waits for a worker, first come first served.
func (t *Ticket) Work(ctx context.Context) error {
	select {
	case t.Pool.workers <- struct{}{}:
	default:
		if err := t.Pool.queue(ctx); err != nil {
			return err
		}
	}
	t.working = true
	return nil
}

// IsWorking reports whether the ticket holds a worker.
func (t *Ticket) IsWorking() bool { return t.working }

func (p *Pool) queue(ctx context.Context) error {
	defer p.waiting.Add(-1)
	if p.waiting.Add(1) > int64(p.Queue) {
		return ErrQueueFull
	}
	timer := time.NewTimer(p.Wait)
	defer timer.Stop()
	select {
	case p.workers <- struct{}{}:
		return nil
	case <-timer.C:
	case <-ctx.Done():
	}
	return ErrWaited
}

// Reply counts a body until it has been sent, or refuses it if others fill the room.
func (t *Ticket) Reply(size int) error {
	if !t.working || size <= smallBody {
		return nil
	}
	if t.Pool.replies.Load() >= t.Pool.Replies {
		return ErrTransit
	}
	t.reply += int64(size)
	t.Pool.replies.Add(int64(size))
	return nil
}

// Rest gives the worker back.
func (t *Ticket) Rest() {
	if t.working {
		t.working = false
		<-t.Pool.workers
	}
}

// Close gives back all that the ticket still holds.
func (t *Ticket) Close() {
	t.Rest()
	t.Pool.uploads.Add(-t.upload)
	t.Pool.replies.Add(-t.reply)
	t.upload, t.reply = 0, 0
}
