// Package work keeps one budget for all that a request does, in whichever tools.
//
// Work is counted, not timed, so that an input fares alike on every machine and under any
// load. A unit is about one multiplication and addition, or a nanosecond.
package work

import (
	"context"
	"errors"
	"math"
)

// lookEvery is how much work may pass before a Budget sees that its context has ended.
const lookEvery = 1_000_000

// ErrSpent means that the budget ran out.
var ErrSpent = errors.New("the request's budget of work is spent")

type leftKey struct{}

// Allow returns a context that carries a budget. It is for one goroutine.
func Allow(ctx context.Context, units int64) context.Context {
	return context.WithValue(ctx, leftKey{}, &units)
}

// Budget is a context's budget, as one task draws on it. A nil Budget never runs out.
type Budget struct {
	left     *int64
	lookAt   int64 // what will be left when it next asks hasEnded
	hasEnded func() error
}

// Of returns the context's budget. If it has none, only the context's end stops the work.
func Of(ctx context.Context) *Budget {
	left, found := ctx.Value(leftKey{}).(*int64)
	if !found {
		if ctx.Done() == nil {
			return nil
		}
		left = new(int64(math.MaxInt64))
	}
	return &Budget{left: left, lookAt: *left, hasEnded: ctx.Err}
}

// Spend reports whether the work may go on. Once it says no, Err says why.
func (b *Budget) Spend(units int) bool {
	if b == nil {
		return true
	}
	if *b.left -= int64(units); *b.left > b.lookAt {
		return true
	}
	if b.Err() != nil {
		return false
	}
	b.lookAt = max(*b.left-lookEvery, -1)
	return true
}

// Err is nil, ErrSpent or the context's error.
func (b *Budget) Err() error {
	switch {
	case b == nil:
		return nil
	case *b.left < 0:
		return ErrSpent
	default:
		return b.hasEnded()
	}
}
