package webtest

import "net/http"

// DiscardWriter keeps a recorder's costs out of a benchmark's figures.
type DiscardWriter struct {
	Headers http.Header
	Size    int // of the last write
}

// Header is for the caller to clear between requests.
func (w *DiscardWriter) Header() http.Header { return w.Headers }

// WriteHeader drops the status.
func (w *DiscardWriter) WriteHeader(int) {}

func (w *DiscardWriter) Write(p []byte) (int, error) {
	w.Size = len(p)
	return len(p), nil
}
