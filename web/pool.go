package web

// costly marks a handler whose work grows with its input, and sets the most that its body may hold.
func costly(bodyLimit int64, handler func(*request) error) func(*request) error {
	return func(req *request) error {
		req.bodyLimit = bodyLimit
		return handler(req)
	}
}
