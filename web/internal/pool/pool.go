// Package pool bounds the cores and the memory that costly requests can take,
// so that a flood of them leaves room for games.
package pool

import (
	"context"
	"errors"
	"sync/atomic"
	"time"
)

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
	// clients. They are counted apart, so that slow uploads stop only other uploads.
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

// Ticket is what one request holds of a pool. Its steps go in order: Upload if
// it has a large body, Work, Reply, and always Close. No step that waits for the
// client holds a worker.
type Ticket struct {
	Pool          *Pool
	working       bool
	upload, reply int64
}

// Upload makes room for a body before it is read.
func (t *Ticket) Upload(size int64) error {
	if t.Pool.uploads.Add(size) > t.Pool.Uploads {
		t.Pool.uploads.Add(-size)
		return ErrTransit
	}
	t.upload = size
	return nil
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
	if t.Pool.replies.Load() >= t.Pool.Replies {
		return ErrTransit
	}
	return nil
}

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

// Reply gives the worker back, and counts a body until it has been sent.
func (t *Ticket) Reply(size int) {
	if t.working {
		t.working, t.reply = false, int64(size)
		t.Pool.replies.Add(t.reply)
		<-t.Pool.workers
	}
}

// Close gives back all that the ticket still holds.
func (t *Ticket) Close() {
	t.Reply(0)
	t.Pool.uploads.Add(-t.upload)
	t.Pool.replies.Add(-t.reply)
	t.upload, t.reply = 0, 0
}
