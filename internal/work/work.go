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

// lookEvery is how much work may pass before a Budget looks whether it may go on.
const lookEvery = 250_000

// ErrSpent means that the budget ran out.
var ErrSpent = errors.New("the request's budget of work is spent")

type allowanceKey struct{}

type allowance struct {
	units, left int64
	watch       func(spent int64) error
}

// Allow returns a context that carries a budget. It is for one goroutine.
func Allow(ctx context.Context, units int64) context.Context { return Watch(ctx, units, nil) }

// Watch is Allow, and tells watch now and then how much is spent. It may hold the work up, or stop it with an error.
func Watch(ctx context.Context, units int64, watch func(spent int64) error) context.Context {
	return context.WithValue(ctx, allowanceKey{}, &allowance{units: units, left: units, watch: watch})
}

// Budget is a context's budget, as one task draws on it. A nil Budget never runs out.
type Budget struct {
	*allowance
	lookAt   int64 // what will be left when it next looks
	hasEnded func() error
}

// Of returns the context's budget. If it has none, only the context's end stops the work.
func Of(ctx context.Context) *Budget {
	shared, found := ctx.Value(allowanceKey{}).(*allowance)
	if !found {
		if ctx.Done() == nil {
			return nil
		}
		shared = &allowance{left: math.MaxInt64}
	}
	return &Budget{allowance: shared, lookAt: shared.left, hasEnded: ctx.Err}
}

// Spend reports whether the work may go on. Once it says no, Err says why.
func (b *Budget) Spend(units int) bool {
	if b == nil {
		return true
	}
	if b.left -= int64(units); b.left > b.lookAt {
		return true
	}
	if b.Err() != nil {
		return false
	}
	b.lookAt = max(b.left-lookEvery, -1)
	return true
}

// Err is nil, ErrSpent, the watch's error or the context's.
func (b *Budget) Err() error {
	switch {
	case b == nil:
		return nil
	case b.left < 0:
		return ErrSpent
	case b.watch != nil:
		if err := b.watch(b.units - b.left); err != nil {
			return err
		}
	}
	return b.hasEnded()
}
