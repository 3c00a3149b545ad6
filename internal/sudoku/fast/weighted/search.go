package weighted

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/rule"
)

const (
	failuresPerRound = 100 // times the Luby sequence
	weightPerFailure = 256 // whole numbers, so that every machine takes the same path

	// Unlimited is a number of rounds that never runs out.
	Unlimited = math.MaxInt
)

// Outcome is how a search ended.
type Outcome int

// The outcomes. A search gives up when its rounds run out, or its ticker says to stop.
const (
	None Outcome = iota
	Found
	GaveUp
)

// Search is one puzzle. Grids are cells in reading order, with 0 for a blank and digits from 1.
//
// It branches on the variable with the greatest weight for each value left (dom/wdeg). An early mistake
// would hold it for hours, so it restarts. Weights outlive a round, and so does each cell's last
// digit, which is tried first (phase saving): the parts that fitted are not lost.
type Search struct {
	state
	ticker       *budget.Ticker
	impossible   bool
	open         []variable // every variable; a level of the search moves the settled ones to the end
	saved        []uint8    // the digit that each cell had last: a solution, just after one is found
	avoided      []uint8    // a solution that does not count
	random       *rand.Rand
	failuresLeft int // failures until the round ends
}

// New starts a search. Work is counted in removed candidates.
func New(g board.Grid, ticker *budget.Ticker) *Search {
	s, givens := g.Shape(), g.Cells
	x := &Search{state: state{shape: s, cause: guessed}, ticker: ticker, saved: slices.Clone(givens), open: make([]variable, 0, 4*len(givens))}
	x.trail = make([]removal, 0, s.Size*len(givens))
	for cell := range givens {
		x.open = append(x.open, variable(cell))
	}
	for unit := range s.Units {
		for digit := range uint(s.Size) {
			x.open = append(x.open, unitVariable(unit, digit))
		}
	}
	for _, v := range x.open {
		x.domains[v] = s.All()
	}
	if s.Constraints != nil {
		x.constrain(rule.Lower(s.Expanded, s.Layout))
	}
	for cell, digits := range g.Candidates {
		x.keepOnly(variable(cell), digits)
	}
	for cell, digit := range givens {
		if digit != 0 {
			x.place(candidateAt(cell, uint(digit-1)))
		}
	}
	if s.Size == 1 {
		x.saved[0] = 1 // no removal will tell of it
	}
	x.impossible = !x.settle(0)
	return x
}

// Any returns a solution, or nil if there is none or the ticker said to stop.
func (x *Search) Any() []uint8 {
	if x.solve(Unlimited) != Found {
		return nil
	}
	return slices.Clone(x.saved)
}

// Random is [Search.Any] with its choices left to chance.
func (x *Search) Random(random *rand.Rand) []uint8 {
	x.random = random
	defer func() { x.random = nil }()
	return x.Any()
}

// Another looks for a solution besides the known one, for at most so many rounds.
func (x *Search) Another(known []uint8, rounds int) Outcome {
	x.avoided = known
	defer func() { x.avoided = nil }()
	copy(x.saved, known)
	return x.solve(rounds)
}

// solve searches from the state as it stands, and leaves it so.
func (x *Search) solve(rounds int) Outcome {
	defer x.undo(len(x.trail))
	if x.impossible {
		return None
	}
	for round := 1; round <= rounds && x.ticker.Err() == nil; round++ {
		x.failuresLeft = failuresPerRound * engine.Luby(round)
		if outcome := x.descend(len(x.open)); outcome != GaveUp {
			return outcome
		}
		if x.breaksHall() {
			return None
		}
		for _, v := range x.open {
			x.weights[v] /= 2
		}
	}
	return GaveUp
}

// descend leaves in the state what it has refuted, so what is refuted at the top outlives the round.
func (x *Search) descend(open int) Outcome {
	for {
		var v variable
		if v, open = x.choose(open); open == 0 {
			if slices.Equal(x.saved, x.avoided) {
				return None
			}
			return Found
		}
		c, mark, outcome := x.firstValue(v), len(x.trail), None
		if x.place(c); x.settle(mark) {
			outcome = x.descend(open)
		}
		x.undo(mark)
		if outcome != None {
			return outcome
		}
		if x.failuresLeft--; x.failuresLeft < 0 || x.ticker.Err() != nil {
			return GaveUp
		}
		if x.remove(c); !x.settle(mark) {
			return None
		}
	}
}

// settle propagates the removals since mark, and if that holds, remembers the digits that it fixed.
func (x *Search) settle(mark int) (ok bool) {
	ok = x.propagate(mark)
	x.ticker.Add(int64(len(x.trail) - mark))
	if !ok {
		return false
	}
	for _, c := range x.trail[mark:] {
		if digits := x.domains[c.cell()]; isSettled(digits) {
			x.saved[c.cell()] = uint8(bits.Len32(digits))
		}
	}
	return true
}

// choose picks among the first open variables, and returns how many of those are not settled.
func (x *Search) choose(open int) (best variable, stillOpen int) {
	bestWeight, bestSize := uint64(0), uint64(1)
	list := x.open[:open]
	for i := len(list) - 1; i >= 0; i-- {
		v := list[i] % variables
		values, weight := x.domains[v], weightPerFailure+uint64(x.weights[v])
		if isSettled(values) {
			open--
			list[i], list[open] = list[open], v
		} else if weight*bestSize > bestWeight*2 { // else even two values would be too many
			if count := uint64(bits.OnesCount32(values)); weight*bestSize > bestWeight*count {
				best, bestWeight, bestSize = v, weight, count
			}
		}
	}
	return best, open
}

// firstValue is the value to try first: the one that was taken last, or else the one that rules out least.
func (x *Search) firstValue(v variable) (best candidate) {
	values := x.domains[v]
	if x.random != nil {
		for range x.random.IntN(bits.OnesCount32(values)) {
			values &= values - 1
		}
		return x.candidate(v, values)
	}
	for fewest := math.MaxInt; values != 0; values &= values - 1 {
		c := x.candidate(v, values)
		if uint(x.saved[c.cell()]) == c.digit()+1 {
			return c
		}
		if conflicts := x.conflicts(c); conflicts < fewest {
			best, fewest = c, conflicts
		}
	}
	return best
}
