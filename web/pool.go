package web

import (
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/archdemon/archdemon/web/internal/pool"
)

func newPool(workers int) *pool.Pool {
	return pool.New(pool.Limits{
		Workers: workers,
		Queue:   128,
		Wait:    3 * time.Second,
		Uploads: 16 << 20,
		Replies: 16 << 20,
	})
}

// costly runs a handler whose work grows with its input in the pool, and sets the
// most that its body may hold.
func costly(bodyLimit int64, handler func(*request) error) func(*request) error {
	return func(req *request) error {
		req.bodyLimit, req.ticket.Pool = bodyLimit, req.pool
		defer req.ticket.Close()
		size := req.r.ContentLength
		if size < 0 {
			size = bodyLimit
		}
		if maxBodyBytes < size && size <= bodyLimit {
			if err := req.ticket.Upload(size); err != nil {
				return req.refuseBusy(err)
			}
		}
		// The handler meets any fault of the body again, and may answer it with its own page.
		if _, err := req.readBody(); err == nil {
			if err := req.ticket.Work(req.r.Context()); err != nil {
				return req.refuseBusy(err)
			}
		}
		return handler(req)
	}
}

func (req *request) refuseBusy(err error) error {
	req.w.Header().Set("Retry-After", "2")
	switch {
	case errors.Is(err, pool.ErrQueueFull):
		return refuse(http.StatusServiceUnavailable, "problem.busy.queue", strconv.Itoa(req.pool.Queue))
	case errors.Is(err, pool.ErrWaited):
		return refuse(http.StatusServiceUnavailable, "problem.busy.wait", strconv.Itoa(int(req.pool.Wait.Seconds())))
	default:
		return refuse(http.StatusServiceUnavailable, "problem.busy.transit", strconv.FormatInt(req.pool.Uploads>>20, 10))
	}
}
