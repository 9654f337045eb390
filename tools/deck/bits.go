package deck

import (
	"math"
	"math/bits"
)

// bitWriter packs numbers, high bit first, each into the fewest bits that could hold its greatest value.
type bitWriter struct {
	data []byte
	used int
}

func (w *bitWriter) put(value, greatest int) {
	for bit := bits.Len(uint(greatest)) - 1; bit >= 0; bit-- {
		if w.used%8 == 0 {
			w.data = append(w.data, 0)
		}
		w.data[w.used/8] |= byte(value>>bit&1) << (7 - w.used%8)
		w.used++
	}
}

func (w *bitWriter) putFlag(isSet bool) {
	if isSet {
		w.put(1, 1)
	} else {
		w.put(0, 1)
	}
}

func (w *bitWriter) putBytes(data []byte) {
	for _, b := range data {
		w.put(int(b), math.MaxUint8)
	}
}

// bitReader reads them back. Past the end, or for a number too great, it gives 0 and is marked as failed.
type bitReader struct {
	data   []byte
	used   int
	failed bool
}

func (r *bitReader) take(greatest int) (value int) {
	for range bits.Len(uint(greatest)) {
		if r.used/8 >= len(r.data) {
			r.failed = true
			return 0
		}
		value = value<<1 | int(r.data[r.used/8]>>(7-r.used%8)&1)
		r.used++
	}
	if value > greatest {
		r.failed = true
		return 0
	}
	return value
}

func (r *bitReader) takeBytes(count int) []byte {
	data := make([]byte, count)
	for i := range data {
		data[i] = byte(r.take(math.MaxUint8))
	}
	return data
}

// finished reports whether all went well, and only the last byte's zero padding is unread.
func (r *bitReader) finished() bool {
	padding := 8*len(r.data) - r.used
	return padding < 8 && r.take(1<<padding-1) == 0 && !r.failed
}
