package weighted

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
)

const (
	failuresPerRound = 100 // of the first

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

// store is the candidates that are left, and what has been learnt of them: a [state] or a [constrained].
type store interface {
	cells() []uint32 // the digits that each may hold, now and later
	place(candidate)
	remove(candidate)
	mark() int
	settle(mark int) (ok bool) // propagates the removals since mark
	undo(mark int)

	// guess is the candidate to try next. It is passed the count that it returned further up, which is 0 at a solution.
	guess(open int, random *rand.Rand) (c candidate, stillOpen int)
	prefer(solution []uint8)

	failuresIn(round int) int
	restart(abandoned []decision) (ok bool)
	forget() // what restarts have ruled out
}

// decision is a step of the search: a candidate was placed, or it was removed once all below it had been searched.
type decision struct {
	candidate
	isRefuted bool
}

// Search is one puzzle. Grids are cells in reading order, with 0 for a blank and digits from 1.
//
// It branches on the variable with the greatest weight for each value left (dom/wdeg). An early mistake
// would hold it for hours, so it restarts, and weights outlive a round.
type Search struct {
	store
	shape        *shape.Shape
	domains      []uint32
	ticker       *budget.Ticker
	impossible   bool
	random       *rand.Rand
	accept       func() bool // whether a solution ends the search
	branch       []decision
	isSymmetric  bool // the rules treat all digits alike, and no solution has been met
	failuresLeft int  // until the round ends
}

// New starts a search.
func New(g board.Grid, ticker *budget.Ticker) *Search {
	x := &Search{store: newStore(g, ticker), shape: g.Shape(), ticker: ticker}
	x.domains = x.cells()
	x.isSymmetric = x.shape.IsJigsaw() && x.shape.Constraints == nil
	for cell, digit := range g.Cells {
		if digit != 0 {
			x.place(candidateAt(cell, uint(digit-1)))
		}
	}
	x.impossible = !x.settle(0)
	return x
}

// Visit calls visit with the solutions in any order, until it says no. The slice is reused. A solution may come again
// unless the puzzle has constraints, for only then does a round pass over what those before it have searched.
func (x *Search) Visit(visit func(cells []uint8) bool) {
	cells := make([]uint8, len(x.domains))
	x.solve(Unlimited, func() bool {
		for cell, digits := range x.domains {
			cells[cell] = uint8(bits.Len32(digits))
		}
		return !visit(cells)
	})
}

// Solve returns a solution, and how many there are: 0, 1, or if it is to look for a second, 2 for several.
func (x *Search) Solve(wantsSecond bool) (solution []uint8, found int) {
	x.Visit(func(cells []uint8) bool {
		switch {
		case solution == nil:
			solution, found = slices.Clone(cells), 1
		case !slices.Equal(cells, solution):
			found = 2
		}
		return wantsSecond && found < 2
	})
	return solution, found
}

// Random is a solution that is found with choices left to chance, or nil.
func (x *Search) Random(random *rand.Rand) []uint8 {
	x.random = random
	defer func() { x.random = nil }()
	solution, _ := x.Solve(false)
	return solution
}

// Another looks for a solution besides the known one, for at most so many rounds.
func (x *Search) Another(known []uint8, rounds int) Outcome {
	x.prefer(known)
	return x.solve(rounds, func() bool { return !x.allows(known) })
}

func (x *Search) allows(solution []uint8) bool {
	for cell, digit := range solution {
		if x.domains[cell]&board.Bit(digit) == 0 {
			return false
		}
	}
	return true
}

// solve searches from the store as it stands, and leaves it so.
func (x *Search) solve(rounds int, accept func() bool) Outcome {
	if x.impossible {
		return None
	}
	defer x.undo(x.mark())
	defer x.forget()
	x.accept = accept
	for round := 1; round <= rounds; round++ {
		x.failuresLeft, x.branch = x.failuresIn(round), x.branch[:0]
		outcome := x.descend(math.MaxInt)
		if outcome == GaveUp {
			isAlive := x.restart(x.branch)
			if !isAlive || breaksHall(x.shape, x.domains) {
				outcome = None
			}
		}
		if x.ticker.Err() != nil {
			return GaveUp
		}
		if outcome != GaveUp {
			return outcome
		}
	}
	return GaveUp
}

// descend leaves in the store what it has refuted, so what is refuted at the top outlives the round.
func (x *Search) descend(open int) Outcome {
	for {
		c, stillOpen := x.guess(open, x.random)
		open = stillOpen
		if open == 0 {
			x.isSymmetric = false
			if x.accept() {
				return Found
			}
			return None
		}
		mark, depth, outcome := x.mark(), len(x.branch), None
		x.branch = append(x.branch, decision{c, false})
		x.place(c)
		if x.settle(mark) {
			outcome = x.descend(open)
		}
		x.undo(mark)
		if outcome != None {
			return outcome
		}
		x.branch = x.branch[:depth]
		for digits := x.interchangeable(c); digits != 0; digits &= digits - 1 {
			x.branch = append(x.branch, decision{lowestAt(c.cell(), digits), true})
		}
		x.failuresLeft--
		if x.failuresLeft < 0 || x.ticker.Err() != nil {
			return GaveUp
		}
		for _, refuted := range x.branch[depth:] {
			x.remove(refuted.candidate)
		}
		if !x.settle(mark) {
			return None
		}
	}
}

// interchangeable is the digits that fail in a cell if this one does: itself, and any that has just the same places.
func (x *Search) interchangeable(c candidate) uint32 {
	if !x.isSymmetric {
		return c.bit()
	}
	same := ^uint32(0)
	for _, digits := range x.domains {
		if digits&c.bit() == 0 {
			digits = ^digits
		}
		same &= digits
	}
	return same
}

// lowestAt is the least of some digits in a cell.
func lowestAt(cell int, digits uint32) candidate {
	return candidateAt(cell, uint(bits.TrailingZeros32(digits)))
}

// randomValue drops the values below one that is chosen by chance.
func randomValue(values uint32, random *rand.Rand) uint32 {
	for range random.IntN(bits.OnesCount32(values)) {
		values &= values - 1
	}
	return values
}
