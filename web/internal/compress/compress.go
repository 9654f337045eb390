// Package compress gzips response bodies for the clients that ask for it.
package compress

import (
	"bytes"
	"strconv"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzip"
)

// Gzipper reuses gzip writers, which take most of a megabyte each. Its zero
// value is ready, and it is safe for concurrent use.
type Gzipper struct {
	// Thorough saves about a tenth of the bytes in seven times the time, which
	// pays for a file that is compressed once.
	Thorough bool
	writers  sync.Pool
}

// Compress returns data as a gzip stream.
func (g *Gzipper) Compress(data []byte) []byte {
	writer, ok := g.writers.Get().(*gzip.Writer)
	if !ok {
		level := 2
		if g.Thorough {
			level = gzip.BestCompression
		}
		writer, _ = gzip.NewWriterLevel(nil, level) // both levels exist
	}
	defer g.writers.Put(writer)
	out := bytes.NewBuffer(make([]byte, 0, len(data)/3))
	writer.Reset(out)
	// Writing to a bytes.Buffer cannot fail.
	_, _ = writer.Write(data)
	_ = writer.Close()
	return out.Bytes()
}

// AcceptsGzip reports whether an Accept-Encoding header allows gzip.
func AcceptsGzip(header string) bool {
	for item := range strings.SplitSeq(header, ",") {
		coding, parameter, _ := strings.Cut(item, ";")
		if strings.EqualFold(strings.TrimSpace(coding), "gzip") {
			_, weight, weighted := strings.Cut(parameter, "=")
			quality, _ := strconv.ParseFloat(strings.TrimSpace(weight), 64)
			return !weighted || quality > 0
		}
	}
	return false
}
