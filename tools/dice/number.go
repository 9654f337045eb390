package dice

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"strconv"
	"unique"
)

// number is an exact fraction in lowest terms, so equal numbers are ==.
type number struct {
	n, d int64
	// huge is an encoded big.Rat, used in place of n and d when they do not fit.
	huge unique.Handle[string]
}

func whole(n int64) number { return number{n: n, d: 1} }

// fromInt64 is whole, but safe for the one int64 that has no negative.
func fromInt64(n int64) number {
	if n == math.MinInt64 {
		return fromRat(new(big.Rat).SetInt64(n))
	}
	return whole(n)
}

func (a number) isSmall() bool { return a.d != 0 }

// fraction needs d > 0.
func fraction(n, d int64) number {
	if d == 1 {
		return whole(n)
	}
	common := gcd(max(n, -n), d)
	return number{n: n / common, d: d / common}
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func fromRat(r *big.Rat) number {
	if r.Num().BitLen() < 64 && r.Denom().BitLen() < 64 {
		return number{n: r.Num().Int64(), d: r.Denom().Int64()}
	}
	// A copy with its denominator written out gives each value one encoding.
	data, _ := new(big.Rat).SetFrac(r.Num(), r.Denom()).GobEncode()
	return number{huge: unique.Make(string(data))}
}

func (a number) rat() *big.Rat {
	if a.isSmall() {
		return big.NewRat(a.n, a.d)
	}
	r := new(big.Rat)
	_ = r.GobDecode([]byte(a.huge.Value())) // fromRat wrote it
	return r
}

// product multiplies, and reports whether there is room left to add two such results.
func product(a, b int64) (int64, bool) {
	high, low := bits.Mul64(uint64(max(a, -a)), uint64(max(b, -b)))
	return a * b, high == 0 && low < 1<<62
}

// overCommon writes both numbers over one denominator, if that fits.
func overCommon(a, b number) (x, y, d int64, fits bool) {
	x, xFits := product(a.n, b.d)
	y, yFits := product(b.n, a.d)
	d, dFits := product(a.d, b.d)
	return x, y, d, xFits && yFits && dFits && d != 0
}

func (a number) plus(b number) number {
	if a.isWhole() && b.isWhole() && max(a.n, -a.n, b.n, -b.n) < 1<<62 {
		return whole(a.n + b.n)
	}
	if x, y, d, fits := overCommon(a, b); fits {
		return fraction(x+y, d)
	}
	return fromRat(new(big.Rat).Add(a.rat(), b.rat()))
}

func (a number) times(b number) number {
	n, nFits := product(a.n, b.n)
	d, dFits := product(a.d, b.d)
	if nFits && dFits && d != 0 {
		return fraction(n, d)
	}
	return fromRat(new(big.Rat).Mul(a.rat(), b.rat()))
}

func (a number) compare(b number) int {
	if a.isWhole() && b.isWhole() {
		return cmp.Compare(a.n, b.n)
	}
	if x, y, _, fits := overCommon(a, b); fits {
		return cmp.Compare(x, y)
	}
	return a.rat().Cmp(b.rat())
}

func (a number) sign() int {
	if a.isSmall() {
		return cmp.Compare(a.n, 0)
	}
	return a.rat().Sign()
}

func (a number) negated() number { return a.times(whole(-1)) }

func (a number) abs() number { return a.times(whole(int64(a.sign()))) }

// inverse needs a number other than zero.
func (a number) inverse() number {
	if !a.isSmall() {
		return fromRat(new(big.Rat).Inv(a.rat()))
	}
	return number{n: a.d * int64(a.sign()), d: max(a.n, -a.n)}
}

func (a number) floor() number {
	if !a.isSmall() {
		r := a.rat()
		return fromRat(new(big.Rat).SetInt(new(big.Int).Div(r.Num(), r.Denom())))
	}
	if a.n%a.d < 0 {
		return whole(a.n/a.d - 1)
	}
	return whole(a.n / a.d)
}

func (a number) ceil() number { return a.negated().floor().negated() }

// round takes halves away from zero.
func (a number) round() number {
	return a.abs().plus(fraction(1, 2)).floor().times(whole(int64(a.sign())))
}

func (a number) isWhole() bool { return a.d == 1 }

func (a number) tooLarge() bool {
	if a.isSmall() {
		return max(a.n, -a.n) > maxValue && a.abs().compare(whole(maxValue)) > 0
	}
	return math.Abs(a.float()) > maxValue
}

// over64Bits lets 2⁶³ itself pass, so that the least int64 can be typed.
func (a number) over64Bits() bool {
	return !a.isSmall() && a.abs().compare(fromInt64(math.MinInt64).negated()) > 0
}

func (a number) float() float64 {
	if a.isWhole() {
		return float64(a.n)
	}
	if a.isSmall() && max(a.n, -a.n, a.d) < 1<<53 {
		return float64(a.n) / float64(a.d)
	}
	f, _ := a.rat().Float64()
	return f
}

// decimal writes a number that was typed as one.
func (a number) decimal() string {
	if a.isWhole() {
		return strconv.FormatInt(a.n, 10)
	}
	r := a.rat()
	digits, _ := r.FloatPrec()
	return r.FloatString(digits)
}

// effort is the extra work, in the units of the budgets, that arithmetic on a takes.
func (a number) effort() int {
	if a.isSmall() {
		return 0
	}
	return 5000 + 300*len(a.huge.Value())
}
