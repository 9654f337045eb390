package dice

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/internal/work"
)

// A server moves a request to its pool when the budget tells it of much work, so that must not come after the work.
func TestTheSharedBudgetHearsOfWorkAsItIsDone(t *testing.T) {
	const little, late = 250_000, 1_000_000
	errBusy := errors.New("busy")
	parse := func(ctx context.Context, text string) error { _, err := ParseContext(ctx, text); return err }
	roll := func(ctx context.Context, text string) error {
		_, err := mustParse(t, text).RollContext(ctx, seeded(1))
		return err
	}
	note := func(ctx context.Context, text string) error {
		_, err := mustParse(t, text).NotesContext(ctx)
		return err
	}
	for text, do := range map[string]func(context.Context, string) error{
		"a=d99;b=d99;a*a+b*b":                parse,
		"{30d30, 31d30}>5+4d6q3":             parse,
		"9999d9999kh9":                       roll,
		"99d9999!>1":                         roll,
		"100x 1" + strings.Repeat("+1", 200): roll,
		"30d99<=1000":                        note,
	} {
		var heard int64
		ctx := work.Watch(t.Context(), 1e9, func(spent int64) error {
			if spent > little {
				heard = cmp.Or(heard, spent)
				return errBusy
			}
			return nil
		})
		if err := do(ctx, text); !errors.Is(err, errBusy) || heard > late {
			t.Errorf("%.30s: got %v, after %d units", text, err, heard)
		}
	}
}

func TestABudgetThatRunsOutNeverChangesAnAnswer(t *testing.T) {
	answer := func(ctx context.Context, text string) (string, error) {
		e, err := ParseContext(ctx, text)
		if refusal, ok := errors.AsType[*Error](err); ok {
			return fmt.Sprint(refusal.Cause, refusal.Hints), nil
		} else if err != nil {
			return "", err
		}
		notes, noteErr := e.NotesContext(ctx)
		rolls, rollErr := e.RollContext(ctx, seeded(1))
		odds, oddsErr := e.OddsContext(ctx)
		return fmt.Sprint(e.limits, notes, rolls, odds), errors.Join(noteErr, rollErr, oddsErr)
	}
	for _, text := range []string{
		"a = d6; if a > 3 then (a-3)d6", "(2d6*2/2)d4", "abs(2*d6-7)", "3d6<=12", "4d6q3", "4d6!kh2", "5d6!!>=5=8", "2000d1", "1d20 stealth with advantage",
	} {
		want, err := answer(t.Context(), text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		for units := int64(1000); ; units += units / 50 {
			got, err := answer(work.Allow(t.Context(), units), text)
			if errors.Is(err, work.ErrSpent) {
				continue
			}
			if err != nil || got != want {
				t.Errorf("%s, with %d units: got %.200s, %v", text, units, got, err)
			}
			break
		}
	}
}
