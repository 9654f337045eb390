package httpx

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/archdemon/archdemon/internal/heap"
	"github.com/archdemon/archdemon/internal/work"
	"github.com/archdemon/archdemon/web/internal/pool"
)

// A request's work takes about a second at most. With its wait, that is under two.
const (
	workBudget  = 800_000_000
	longestWait = 900 * time.Millisecond
)

// smallWork is about what an empty page takes.
const smallWork = 250_000

// longestLightQuery is where any route needs the pool, since each page repeats its query in the links to its translations.
const longestLightQuery = 2 << 10

func newPool() *pool.Pool {
	return pool.New(pool.Limits{
		Workers: heap.Fit().Workers,
		Queue:   128,
		Wait:    longestWait,
		Uploads: 16 << 20,
		Replies: 16 << 20,
		Stall:   500 * time.Millisecond,
	})
}

// Cost is what one request to a route may take of the server. Get one from Light, Waiting or Pooled.
type Cost struct {
	bodyLimit   int64
	isPooled    bool
	startsLight bool
	isWaiting   bool
	isDeclared  bool
}

// Light is the cost of a route whose work is small whatever its input.
func Light(bodyLimit int64) Cost { return Cost{bodyLimit: bodyLimit, isDeclared: true} }

// Waiting is Light for a route that waits, as a long poll does, and so must never hold a worker.
func Waiting(bodyLimit int64) Cost {
	return Cost{bodyLimit: bodyLimit, isWaiting: true, isDeclared: true}
}

// Pooled is the cost of a route whose work grows with its input. A POST that cannot run learns
// why when it reads its body, which it must do first, and so may answer with its own page.
func Pooled(bodyLimit int64) Cost {
	return Cost{bodyLimit: bodyLimit, isPooled: true, isDeclared: true}
}

// UnlessSmall is for a GET that counts all its work. It joins the pool only once that is more
// than a little, so an ordinary page opens however busy the tools are.
func (c Cost) UnlessSmall() Cost {
	c.startsLight = true
	return c
}

func (c Cost) bound(route string, handler Handler) Handler {
	if !c.isDeclared {
		panic("httpx: " + route + " declares no cost")
	}
	return func(r *Request) error {
		r.body.limit, r.ticket.Lane = c.bodyLimit, route
		r.isPooled = c.isPooled && !c.startsLight || len(r.HTTP.URL.RawQuery) > longestLightQuery
		if !r.isPooled {
			r.mayJoin = c.startsLight
			return handler(r)
		}
		if c.isWaiting {
			return Refuse(http.StatusRequestURITooLong, "problem.long_query", "limit", longestLightQuery)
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
// If the pool is too busy, part is not called, and the error is a 503 that a handler may
// return or do without. A request that has a worker already just calls part.
func (r *Request) InPool(part func()) error {
	// After a light start, the part's counted work would otherwise ask for a second worker.
	if err := r.JoinPool(); err != nil {
		return err
	}
	if !r.ticket.IsWorking() {
		if err := r.ticket.Work(r.HTTP.Context()); err != nil {
			return err
		}
		defer r.ticket.Rest()
	}
	part()
	return nil
}

// JoinPool ends the light start of a request, before work that is not counted. On other routes it does nothing.
func (r *Request) JoinPool() error {
	if r.mayJoin {
		r.mayJoin, r.isPooled = false, true
		r.turnedAway = r.ticket.Work(r.HTTP.Context())
	}
	return r.turnedAway
}

// Work is the context to give a tool. It holds the whole request's budget, and ends when the client goes.
func (r *Request) Work() context.Context {
	if r.work == nil {
		r.work = work.Watch(r.HTTP.Context(), workBudget, func(spent int64) error {
			if spent > smallWork {
				return r.JoinPool()
			}
			return r.turnedAway
		})
	}
	return r.work
}

// Spend takes work from the budget before it is done, where its size is known.
func (r *Request) Spend(units int) error {
	budget := work.Of(r.Work())
	budget.Spend(units)
	return budget.Err()
}

func explainCost(p *pool.Pool, err error) *Problem {
	switch {
	case errors.Is(err, work.ErrSpent):
		return Invalid("problem.too_much_work")
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return Refuse(http.StatusServiceUnavailable, "problem.abandoned")
	case errors.Is(err, pool.ErrQueueFull):
		return Refuse(http.StatusServiceUnavailable, "problem.busy.queue", "limit", p.Queue)
	case errors.Is(err, pool.ErrWaited):
		return Refuse(http.StatusServiceUnavailable, "problem.busy.wait", "limit", p.Wait.Seconds())
	case errors.Is(err, pool.ErrTransit):
		return Refuse(http.StatusServiceUnavailable, "problem.busy.transit", "limit", p.Uploads>>20)
	default:
		return nil
	}
}
