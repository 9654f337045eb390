package web

import "net/http"

// costly runs a handler whose work grows with its input in the pool, and sets the
// most that its body may hold.
func costly(bodyLimit int64, handler func(*request) error) func(*request) error {
	return func(req *request) error {
		req.bodyLimit, req.ticket.Pool = bodyLimit, req.Pool
		defer req.ticket.Close()
		if req.r.Method != http.MethodPost && len(req.query) == 0 {
			return handler(req) // an empty form, which opens however busy the tools are
		}
		if _, err := req.readBody(); err != nil {
			if req.r.Method != http.MethodPost {
				return err
			}
			// The handler meets the same fault before it does any work, and may answer with its own page.
			return handler(req)
		}
		if err := req.ticket.Work(req.r.Context()); err != nil {
			return err
		}
		return handler(req)
	}
}
