package deck

import (
	"slices"
	"testing"

	"github.com/archdemon/archdemon/tools/deck"
)

func TestEachRowOfAQuestionLasts(t *testing.T) {
	want := []string{"draws"}
	for row := range deck.MaxWants {
		for _, name := range WantFields() {
			want = append(want, InRow(name, row))
		}
	}
	if !slices.Equal(questionFields(), want) {
		t.Errorf("got %q, want %q", questionFields(), want)
	}
}
