// Package pool bounds the cores and the memory that costly requests can take,
// so that a flood of them leaves room for games, and for each other.
package pool

import (
	"errors"
	"time"
)

// SmallBody is the largest body that takes no room.
const SmallBody = 64 << 10

// The ways to be turned away.
var (
	ErrQueueFull = errors.New("pool: the queue is full")
	ErrWaited    = errors.New("pool: no worker came free in time")
	ErrTransit   = errors.New("pool: too many bytes are on their way")
)

// Limits size a pool.
type Limits struct {
	Workers int           // requests that work at once
	Queue   int           // requests that wait for them, in each lane
	Wait    time.Duration // how long one may wait, for room and a worker together
	// Uploads and Replies are the bytes of large bodies that may be held for clients.
	Uploads, Replies int64
	// Stall is how long a client may take over a twentieth of its body, while others wait for room.
	Stall time.Duration
}

// Pool is safe for concurrent use.
type Pool struct {
	Limits
	workers          workers
	uploads, replies room
}

// New returns an idle pool.
func New(limits Limits) *Pool {
	return &Pool{
		Limits:  limits,
		workers: workers{most: limits.Workers, queue: limits.Queue, lanes: map[string]*lane{}},
		uploads: room{size: limits.Uploads, stall: limits.Stall},
		replies: room{size: limits.Replies, stall: limits.Stall},
	}
}

// Busy is the number of requests at work.
func (p *Pool) Busy() int { busy, _ := p.workers.count(); return busy }

// Waiting is the number of requests that wait for a worker.
func (p *Pool) Waiting() int { _, waiting := p.workers.count(); return waiting }

// Uploading is the number of bytes that are set aside for large uploads.
func (p *Pool) Uploading() int { return p.uploads.taken() }

// Replying is the number of bytes in large replies that are on their way.
func (p *Pool) Replying() int { return p.replies.taken() }
