package work

import (
	"context"
	"errors"
	"testing"
)

func TestTasksShareOneBudget(t *testing.T) {
	ctx := Allow(t.Context(), 100)
	first, second := Of(ctx), Of(ctx)
	if !first.Spend(60) || !second.Spend(40) || second.Spend(1) || !errors.Is(second.Err(), ErrSpent) || first.Spend(0) {
		t.Errorf("got %v and %v", first.Err(), second.Err())
	}
}

func TestWorkStopsSoonAfterItsContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	budget := Of(ctx)
	if !budget.Spend(1 << 30) {
		t.Fatal(budget.Err())
	}
	cancel()
	if budget.Spend(lookEvery) || !errors.Is(budget.Err(), context.Canceled) {
		t.Errorf("got %v", budget.Err())
	}
}
