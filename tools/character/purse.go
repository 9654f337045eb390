package character

import (
	"math/big"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"
)

const purseEnd = "x"

// Coin is a kind of coin.
type Coin struct {
	ID    string // its first letter stands for it in a code
	Worth int64  // in copper
}

// Coins lists the coins, smallest first. Each one's worth divides the next's.
func Coins() [5]Coin {
	return [...]Coin{{"copper", 1}, {"silver", 10}, {"electrum", 50}, {"gold", 100}, {"platinum", 1000}}
}

// Purse is how many there are of each of Coins. Nil is none. Copies of a purse share
// its amounts, so replace an amount rather than change it.
type Purse [5]*big.Int

// Amount returns a copy of one amount, never nil.
func (p Purse) Amount(coin int) *big.Int {
	if p[coin] == nil {
		return new(big.Int)
	}
	return new(big.Int).Set(p[coin])
}

// Worth is the whole purse in copper.
func (p Purse) Worth() *big.Int {
	total := new(big.Int)
	for i, coin := range Coins() {
		amount := p.Amount(i)
		total.Add(total, amount.Mul(amount, big.NewInt(coin.Worth)))
	}
	return total
}

// Add puts two purses together.
func (p Purse) Add(other Purse) Purse {
	for i := range p {
		p[i] = new(big.Int).Add(p.Amount(i), other.Amount(i))
	}
	return p
}

// Pay hands over the very coins of a price, if the purse has them, or else their worth.
func (p Purse) Pay(price Purse) (Purse, error) {
	var left Purse
	for i := range p {
		if left[i] = new(big.Int).Sub(p.Amount(i), price.Amount(i)); left[i].Sign() < 0 {
			return p.payWorth(price.Worth())
		}
	}
	return left, nil
}

// payWorth pays with the largest coins that fit. If that is not exact, it breaks the
// smallest coin left, and the change comes in the fewest coins.
func (p Purse) payWorth(owed *big.Int) (Purse, error) {
	if lacking := new(big.Int).Sub(owed, p.Worth()); lacking.Sign() > 0 {
		return p, &Error{Cause: CannotAfford, Text: lacking.String()}
	}
	coins := Coins()
	for i, coin := range slices.Backward(coins[:]) {
		held, worth := p.Amount(i), big.NewInt(coin.Worth)
		paid := new(big.Int).Quo(owed, worth)
		if paid.Cmp(held) > 0 {
			paid.Set(held)
		}
		p[i] = held.Sub(held, paid)
		owed.Sub(owed, paid.Mul(paid, worth))
	}
	if owed.Sign() == 0 {
		return p, nil
	}
	// Every coin that is left is worth more than what is still owed.
	broken := slices.IndexFunc(p[:], func(amount *big.Int) bool { return amount.Sign() > 0 })
	p[broken].Sub(p[broken], big.NewInt(1))
	change := coins[broken].Worth - owed.Int64()
	for i, coin := range slices.Backward(coins[:]) {
		p[i].Add(p[i], big.NewInt(change/coin.Worth))
		change %= coin.Worth
	}
	return p, nil
}

// Separators count only between thousands: "1,5" may mean one and a half.
var amountShape = regexp.MustCompile(`^(\d+|\d{1,3}([, \x{a0}\x{202f}]\d{3})+)$`)

// ParseAmount reads a number of coins as someone would type it: 1500, 1,500 or 1 500.
func ParseAmount(typed string) (*big.Int, error) {
	if len(typed) > maxPasteBytes {
		return nil, &Error{Cause: TooLong, Most: MaxCodeLength}
	}
	text := strings.TrimSpace(width.Fold.String(typed))
	if !amountShape.MatchString(text) {
		return nil, &Error{Cause: badAmount, Text: typed}
	}
	amount, _ := new(big.Int).SetString(strings.Join(strings.Fields(strings.ReplaceAll(text, ",", "")), ""), 10)
	return amount, nil
}

func (p Purse) validate() error {
	for i := range p {
		if amount := p.Amount(i); amount.Sign() < 0 {
			return &Error{Cause: badAmount, Text: amount.String()}
		}
	}
	return nil
}

func writePurse(p Purse) (parts []string) {
	for i, coin := range Coins() {
		parts = append(parts, coin.ID[:1]+strings.TrimPrefix(p.Amount(i).String(), "0"))
	}
	return append(parts, purseEnd)
}

func (r *reader) purse() (p Purse) {
	for i, coin := range Coins() {
		r.failed = !r.skip(coin.ID[:1]) || r.failed
		amount := r.take(len(r.rest) - len(strings.TrimLeft(r.rest, alphabet[:10])))
		p[i], _ = new(big.Int).SetString("0"+amount, 10)
	}
	r.failed = !r.skip(purseEnd) || r.failed
	return p
}
