package character

import (
	"fmt"
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

func TestPayMakesChange(t *testing.T) {
	for _, c := range []struct{ purse, price, want Purse }{
		{purseOf(5, 5, 5, 5, 5), purseOf(2, 0, 0, 3), purseOf(3, 5, 5, 2, 5)},
		{purseOf(0, 0, 0, 0, 1), purseOf(2), purseOf(8, 4, 1, 9, 0)},
		{purseOf(3, 0, 0, 1, 1), purseOf(5), purseOf(8, 4, 1, 0, 1)},
		{purseOf(250, 0, 0, 0, 1), purseOf(0, 0, 0, 2), purseOf(50, 0, 0, 0, 1)},
		{purseOf(0, 5, 1), purseOf(0, 6), purseOf(0, 4, 0, 0, 0)},
		{purseOf(0, 0, 0, 50, 5), purseOf(0, 0, 0, 20), purseOf(0, 0, 0, 30, 5)},
		{purseOf(0, 0, 2), purseOf(0, 0, 0, 1), purseOf(0, 0, 0, 0, 0)},
	} {
		if got, err := c.purse.Pay(c.price); err != nil || fmt.Sprint(got) != fmt.Sprint(c.want) {
			t.Errorf("%v less %v: got %v and %v, want %v", c.purse, c.price, got, err, c.want)
		}
	}
}

func TestPayTakesExactlyThePrice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]int{1, 30}).Draw(t, "size")
		purse, price := anyPurse(size).Draw(t, "purse"), anyPurse(size).Draw(t, "price")
		before, want := fmt.Sprint(purse, price), new(big.Int).Sub(purse.Worth(), price.Worth())
		left, err := purse.Pay(price)
		if want.Sign() < 0 && causeOf(err) != CannotAfford || want.Sign() >= 0 && (err != nil || left.Worth().Cmp(want) != 0 || left.validate() != nil) {
			t.Fatalf("got %v and %v, want a purse worth %v", left, err, want)
		}
		if fmt.Sprint(purse, price) != before {
			t.Fatalf("paying changed its arguments")
		}
	})
}

func TestParseAmount(t *testing.T) {
	const refused = "<nil>"
	for typed, want := range map[string]string{
		"0": "0", " 010 ": "10", "1,500": "1500", "1 500\u00a0000": "1500000", "１，５００": "1500", "99999999999999999999999": "99999999999999999999999",
		"": refused, "-1": refused, "1,5": refused, "1.500": refused, "1e3": refused, "0x10": refused, "1_000": refused,
	} {
		if got, err := ParseAmount(typed); got.String() != want || (want == refused) != (causeOf(err) == badAmount) {
			t.Errorf("%q: got %v and %v, want %s", typed, got, err, want)
		}
	}
}

func FuzzParseAmount(f *testing.F) {
	f.Add("1,500 000")
	f.Fuzz(func(t *testing.T, typed string) {
		if amount, err := ParseAmount(typed); err == nil && (amount == nil || amount.Sign() < 0) {
			t.Fatalf("%q is read as %v", typed, amount)
		}
	})
}
