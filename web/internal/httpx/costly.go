package httpx

import (
	"errors"
	"net/http"
	"time"

	"github.com/archdemon/archdemon/internal/heap"
	"github.com/archdemon/archdemon/web/internal/pool"
)

func newPool() *pool.Pool {
	return pool.New(pool.Limits{
		Workers: heap.Fit().Workers,
		Queue:   128,
		Wait:    3 * time.Second,
		Uploads: 16 << 20,
		Replies: 16 << 20,
	})
}

// Cost is what one request to a route may take of the server. Get one from Light or Pooled.
type Cost struct {
	bodyLimit  int64
	isPooled   bool
	isDeclared bool
}

// Light is the cost of a route whose work is small whatever its input.
func Light(bodyLimit int64) Cost { return Cost{bodyLimit: bodyLimit, isDeclared: true} }

// Pooled is the cost of a route whose work grows with its input. A POST that cannot run learns
// why when it reads its body, which it must do first, and so may answer with its own page.
func Pooled(bodyLimit int64) Cost {
	return Cost{bodyLimit: bodyLimit, isPooled: true, isDeclared: true}
}

func (c Cost) bound(handler Handler) Handler {
	if !c.isDeclared {
		panic("httpx: a route declares no cost")
	}
	return func(r *Request) error {
		r.body.limit = c.bodyLimit
		if !c.isPooled {
			return handler(r)
		}
		r.ticket.Pool = r.services.Pool
		defer r.ticket.Close()
		if !r.IsPost() && len(r.Query) == 0 {
			return handler(r) // an empty form, which opens however busy the tools are
		}
		if _, err := r.Body(); err == nil {
			r.body.err = r.ticket.Work(r.HTTP.Context())
		}
		if r.body.err != nil && !r.IsPost() {
			return r.body.err
		}
		return handler(r)
	}
}

// InPool gives one part of a Light route's work a worker, so that the rest never waits for one.
// If the pool is too busy, work is not called, and the error is a 503 that a handler may
// return or do without. A request that has a worker already just calls work.
func (r *Request) InPool(work func()) error {
	if !r.ticket.IsWorking() {
		r.ticket.Pool = r.services.Pool
		if err := r.ticket.Work(r.HTTP.Context()); err != nil {
			return err
		}
		defer r.ticket.Rest()
	}
	work()
	return nil
}

func explainBusy(p *pool.Pool, err error) *Problem {
	switch {
	case errors.Is(err, pool.ErrQueueFull):
		return Refuse(http.StatusServiceUnavailable, "problem.busy.queue", "limit", p.Queue)
	case errors.Is(err, pool.ErrWaited):
		return Refuse(http.StatusServiceUnavailable, "problem.busy.wait", "limit", int(p.Wait.Seconds()))
	case errors.Is(err, pool.ErrTransit):
		return Refuse(http.StatusServiceUnavailable, "problem.busy.transit", "limit", p.Uploads>>20)
	default:
		return nil
	}
}
