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

// Costly runs a handler whose work grows with its input in the pool, and sets the most that
// its body may hold. A POST that cannot run learns why when it reads its body, which it must
// do first, and so may answer with its own page.
func Costly(bodyLimit int64, handler Handler) Handler {
	return func(r *Request) error {
		r.body.limit, r.ticket.Pool = bodyLimit, r.services.Pool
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
