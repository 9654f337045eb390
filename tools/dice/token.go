package dice

// kind is what a token means, however it was spelt. Each is one bit, so a kind
// can also be a set of them.
type kind uint64

const (
	endOfText kind = 1 << iota
	numeral
	stray // anything that is not notation
	plus
	minus
	times
	letterX // times, or a repeat
	divided
	openRound
	closeRound
	openCurly
	closeCurly
	comma
	floorOf
	ceilOf
	roundOf
	absOf
	minOf
	maxOf
	letterD // dice, or a drop
	fudge
	percent
	reroll
	rerollOnce
	explode
	compound
	penetrate
	clampLow
	clampHigh
	keepHighest
	keepLowest
	dropHighest
	dropLowest
	equal
	under
	over
	atMost
	atLeast
	failure
	foundryCount
	identifier // a variable's name, in a Formula, or a named roll's
	separator  // between the statements of a line
	naming     // the name that a statement gives its roll
	checkWord
	ifWord
	thenWord
	elseWord
	andWord
	orWord
	notWord
	unequal
	// These two are the tests that a modifier has when none is typed.
	lowestFace
	highestFace
)

const (
	anyFunction   = floorOf | ceilOf | roundOf | absOf | minOf | maxOf
	anyComparison = equal | under | over | atMost | atLeast
	anyCount      = anyComparison | failure | foundryCount
	anyKeep       = keepHighest | keepLowest | dropHighest | dropLowest | letterD
	anyModifier   = reroll | rerollOnce | explode | compound | clampLow | clampHigh | anyKeep | anyCount
	// An expression could stop after any of these.
	anyEnding = numeral | identifier | closeRound | closeCurly | percent | fudge | penetrate | anyModifier&^anyCount
)

type token struct {
	kind    kind
	at, end int
}

func (t token) is(kinds kind) bool { return t.kind&kinds != 0 }

// longestSpelling is the length of "floor" and "round".
const longestSpelling = 5

// spelt returns the kind that has this spelling, or 0.
func spelt(text []byte) kind {
	switch string(text) {
	case "+":
		return plus
	case "-":
		return minus
	case "*":
		return times
	case "x":
		return letterX
	case "/":
		return divided
	case "(":
		return openRound
	case ")":
		return closeRound
	case "{":
		return openCurly
	case "}":
		return closeCurly
	case ",":
		return comma
	case "floor":
		return floorOf
	case "ceil":
		return ceilOf
	case "round":
		return roundOf
	case "abs":
		return absOf
	case "min":
		return minOf | clampLow
	case "max":
		return maxOf | clampHigh
	case "d":
		return letterD
	case "df":
		return fudge
	case "%":
		return percent
	case "r", "rr":
		return reroll
	case "ro":
		return rerollOnce
	case "!":
		return explode
	case "!!":
		return compound
	case "p":
		return penetrate
	case "mi":
		return clampLow
	case "ma":
		return clampHigh
	case "k", "kh":
		return keepHighest
	case "kl":
		return keepLowest
	case "dh", "ph":
		return dropHighest
	case "dl", "pl":
		return dropLowest
	case "=":
		return equal
	case "<":
		return under
	case ">":
		return over
	case "<=", string(rune(atMostSign)):
		return atMost
	case ">=", string(rune(atLeastSign)):
		return atLeast
	case "f":
		return failure
	case "cs", "cf":
		return foundryCount
	default:
		return 0
	}
}
