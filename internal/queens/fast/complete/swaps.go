package complete

import (
	"math/bits"
	"math/rand/v2"

	"puzzlekit/internal/budget"
)

// dice is a random stream that is the same on every run.
type dice struct{ source rand.PCG }

func (d *dice) below(n int) int {
	high, _ := bits.Mul64(d.source.Uint64(), uint64(n))
	return int(high)
}

// swapper is the min-conflicts method. Vacant row i has a queen in cols[i], so only diagonals and
// blocked squares can be wrong, and exchanging the columns of two queens keeps it so.
type swapper struct {
	*position
	ticker    *budget.Ticker
	dice      dice
	suspects  []int32 // every conflict involves one of these
	isSuspect []bool
}

// greedyTries is how many columns a row tries at the start. All but the last few rows find a safe one.
const greedyTries = 64

func newSwapper(p *position, ticker *budget.Ticker) *swapper {
	s := &swapper{position: p, ticker: ticker, isSuspect: make([]bool, len(p.rows))}
	for i := 0; i < len(p.rows) && ticker.Tick(); i++ {
		row, pick, isSafe := p.rows[i], i, false
		for try := 0; try < greedyTries && !isSafe; try++ {
			pick = i + s.dice.below(len(p.rows)-i)
			isSafe = p.conflicts(row, p.cols[pick]) == 0
		}
		p.cols[i], p.cols[pick] = p.cols[pick], p.cols[i]
		p.add(row, p.cols[i])
		if !isSafe {
			s.suspect(i)
		}
	}
	return s
}

func (s *swapper) suspect(i int) {
	if !s.isSuspect[i] {
		s.isSuspect[i], s.suspects = true, append(s.suspects, int32(i))
	}
}

// run tries so many swaps, and reports whether it solved the board.
func (s *swapper) run(tries int) bool {
	const ownDiagonals = 2
	for ; tries > 0 && s.ticker.Tick(); tries-- {
		if len(s.suspects) == 0 {
			for i, row := range s.rows {
				s.Columns[row] = s.cols[i]
			}
			return true
		}
		at, last := s.dice.below(len(s.suspects)), len(s.suspects)-1
		i := int(s.suspects[at])
		if s.conflicts(s.rows[i], s.cols[i]) == ownDiagonals {
			s.isSuspect[i], s.suspects[at] = false, s.suspects[last]
			s.suspects = s.suspects[:last]
		} else if j := s.dice.below(len(s.rows)); j != i && s.swapUnlessWorse(i, j) {
			s.suspect(j)
		}
	}
	return false
}

// swapUnlessWorse takes level moves too, which carry a conflict to where it can be mended.
func (s *swapper) swapUnlessWorse(i, j int) bool {
	rowI, rowJ := s.rows[i], s.rows[j]
	colI, colJ := s.cols[i], s.cols[j]
	before := s.takeOff(rowI, colI) + s.takeOff(rowJ, colJ)
	if after := s.putOn(rowI, colJ) + s.putOn(rowJ, colI); after <= before {
		s.cols[i], s.cols[j] = colJ, colI
		return true
	}
	s.remove(rowI, colJ)
	s.remove(rowJ, colI)
	s.add(rowI, colI)
	s.add(rowJ, colJ)
	return false
}

func (s *swapper) takeOff(row, col int32) int {
	s.remove(row, col)
	return s.conflicts(row, col)
}

func (s *swapper) putOn(row, col int32) int {
	conflicts := s.conflicts(row, col)
	s.add(row, col)
	return conflicts
}

// lift takes the swapper's queens off the diagonals, and restore puts them back.
func (s *swapper) lift() {
	for i, row := range s.rows {
		s.remove(row, s.cols[i])
	}
}

func (s *swapper) restore() {
	for i, row := range s.rows {
		s.add(row, s.cols[i])
	}
}
