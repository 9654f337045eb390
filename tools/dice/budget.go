package dice

// Work is counted, not timed, so that an expression gets the same answer on every
// machine. One unit is about one multiplication and addition.
const (
	checkBudget    = 3_000_000
	oddsBudget     = 300_000_000
	estimateBudget = 200_000_000

	testEffort      = 4      // one reroll test on one face
	sortEffort      = 15     // one comparison in a sort
	throwEffort     = 20     // one throw
	keptThrowEffort = 100    // one throw, and keeping its Die
	stepEffort      = 60     // one operation on numbers, or one look-up
	pairEffort      = 200    // combining two totals, and filing the result
	outcomeEffort   = 300    // keeping one total; this also bounds memory
	letterEffort    = 1000   // parsing one byte
	refusalEffort   = 20_000 // looking for hints, however short the text
	cellEffort      = 6      // making room for one chance in a lattice
)

const (
	maxOutcomes = 1 << 17
	maxCells    = 1 << 21
	maxSamples  = 100_000
	largePool   = 20_000 // count × sides, past which negligible chances are dropped
)

// Chances below these are dropped from the ends of a lattice.
const (
	// underflow is about where a float64 gives out.
	underflow = 1e-300
	// negligible is small enough that all a budget can drop sums to under 1e-12.
	negligible = 1e-21
)
