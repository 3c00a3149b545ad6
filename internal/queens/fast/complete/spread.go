package complete

import (
	"math"
	"math/bits"
)

// Since (c+r)² + (c-r)² = 2r² + 2c², the vacant rows and columns fix the sum of the squares of their queens'
// diagonals, however they are paired. Once the middle diagonals are taken, the others may be too far out for that.
// The first boards in lexicographic order are just so, and a search alone would take long to see it.

// minSpreadRows is the fewest rows for which that bound saves more than it costs.
const minSpreadRows = 11

// diagonals has a bit for each diagonal of one direction.
type diagonals [2]uint64

// add takes in a row's columns, of which the first is on the given diagonal.
func (d *diagonals) add(columns uint64, first int) {
	d[0] |= columns << (first & 63)
	d[1] |= columns >> 1 >> (^first & 63)
}

// run is neighbours among some diagonals, and the sum of their squares.
type run struct{ low, high, squares int }

// tightest finds the count of diagonals that have the given sum, and the least sum of squares. It slides a run
// along them, and takes a part of the last step, so the squares are a lower bound.
func (d *diagonals) tightest(count, sum int) (r run, ok bool) {
	var seen [2 * maxEndgameSide]uint8
	taken := 0
	for half, word := range d {
		for ; word != 0; word &= word - 1 {
			r.high = 64*half + bits.TrailingZeros64(word)
			seen[taken] = uint8(r.high)
			taken++
			if taken <= count {
				r.low = int(seen[0])
				sum, r.squares = sum-r.high, r.squares+r.high*r.high
			} else {
				r.low = int(seen[taken-1-count])
				step := min(sum, r.high-r.low)
				sum, r.squares = sum-step, r.squares+step*(r.high+r.low)
			}
			if taken >= count && sum <= 0 {
				return r, sum == 0
			}
		}
	}
	return r, false
}

// widened is the diagonals that a queen may take: one that is d outside the run adds (d-low)(d-high) to the squares.
func (r run) widened(slack int) (low, high int) {
	width := r.high - r.low
	reach := (int(math.Sqrt(float64(width*width+4*slack))) - width) / 2
	return r.low - reach, r.high + reach
}

// trim takes from the rows the squares that are too far out, and reports false if the sum is out of reach anyway.
func trim(rows []vacancy, columns uint64) bool {
	const last = maxEndgameSide - 1 // rows are counted from here too, so that no diagonal is negative
	var falling, rising diagonals
	var down, up, across, slack int
	for _, v := range rows {
		row, col := int(v.row), bits.TrailingZeros64(columns)
		columns &= columns - 1
		falling.add(v.free, last-row)
		rising.add(v.free, row)
		down, up, across = down+row, up+last-row, across+col
		slack += (col+row)*(col+row) + (col+last-row)*(col+last-row) // the same for any pairing
	}
	fallingRun, canFall := falling.tightest(len(rows), across+up)
	risingRun, canRise := rising.tightest(len(rows), across+down)
	slack -= fallingRun.squares + risingRun.squares
	if !canFall || !canRise || slack < 0 {
		return false
	}
	fallingLow, fallingHigh := fallingRun.widened(slack)
	risingLow, risingHigh := risingRun.widened(slack)
	for i := range rows {
		row := int(rows[i].row)
		low, high := max(fallingLow-(last-row), risingLow-row, 0), min(fallingHigh-(last-row), risingHigh-row)
		rows[i].free &= (1<<max(high+1, 0) - 1) >> low << low
	}
	return true
}
