// Package weighted solves Sudoku of any size by constraint propagation, branching by dom/wdeg.
//
// The search runs on one of two stores. A puzzle with constraints has a network. One with units alone has a state,
// with a variable for each cell, whose values are digits, and one for each digit in each unit, whose values are places.
// A domain is one 32-bit set, so naked and hidden singles are the same event: a set that is down to one bit.
package weighted

import (
	"math/bits"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
)

// variable is a cell's number, or else [unitVariable].
type variable uint16

const (
	firstUnitVariable          = 1024
	variables                  = 4096                  // a power of two, so that masking an index saves its bounds check
	guessed           variable = firstUnitVariable - 1 // the cause of a removal that no variable forced
	digitBits                  = 5
	digitMask                  = 1<<digitBits - 1
)

func unitVariable(unit int, digit uint) variable {
	return variable(firstUnitVariable+unit<<digitBits) + variable(digit)
}

func (v variable) unit() int { return int(v-firstUnitVariable) >> digitBits }

// candidate is a digit, from 0, in a cell.
type candidate uint16

func candidateAt(cell int, digit uint) candidate {
	return candidate(cell<<digitBits) | candidate(digit)
}

func (c candidate) cell() int   { return int(c >> digitBits) }
func (c candidate) digit() uint { return uint(c & digitMask) }
func (c candidate) bit() uint32 { return 1 << c.digit() }

// removal is a candidate that was ruled out, and the variable that ruled it out.
type removal struct {
	candidate
	cause variable
}

// state is the domains, and the trail that takes removals back.
type state struct {
	shape   *shape.Shape
	domains [variables]uint32
	weights [variables]uint32 // grows with each failure that the variable has a part in, and halves at restarts
	trail   []removal
	ticker  *budget.Ticker
	saved   []uint8    // the digit that each cell had last
	cause   variable   // whose single or lock is being applied
	singles queue      // down to one value, which is yet to be taken, or to none
	open    []variable // every variable; a level of the search moves the settled ones to the end
	narrow  queue      // down to three places or fewer, which may all lie in a second unit
}

func newState(g board.Grid, ticker *budget.Ticker) *state {
	s := g.Shape()
	b := &state{shape: s, saved: slices.Clone(g.Cells), ticker: ticker, cause: guessed}
	b.open = make([]variable, 0, 4*len(s.Seats))
	b.trail = make([]removal, 0, s.Size*len(s.Seats))
	for cell := range s.Seats {
		b.open = append(b.open, variable(cell))
	}
	for unit := range s.Units {
		for digit := range uint(s.Size) {
			b.open = append(b.open, unitVariable(unit, digit))
		}
	}
	for _, v := range b.open {
		b.domains[v] = s.All()
	}
	for cell, digits := range g.Candidates {
		b.keepOnly(variable(cell), digits)
	}
	return b
}

// queue has room for all that one propagation can add: each of 1875 unit variables four times.
// Only the narrow ones of a 25x25 variant can overflow it, and the search can do without those.
type queue struct {
	items      [2 * variables]variable
	head, tail uint
}

// addIf does not branch, because the condition is as good as random.
func (q *queue) addIf(wanted bool, v variable) {
	q.items[q.tail%uint(len(q.items))] = v
	var step uint
	if wanted {
		step = 1
	}
	q.tail += step
}

func (q *queue) take() (v variable, ok bool) {
	if q.head == q.tail {
		return 0, false
	}
	q.head++
	return q.items[(q.head-1)%uint(len(q.items))], true
}

func (q *queue) clear() { q.head, q.tail = 0, 0 }

// candidate is the meaning of the lowest of a variable's values.
func (b *state) candidate(v variable, values uint32) candidate {
	value := bits.TrailingZeros32(values)
	if v < firstUnitVariable {
		return candidateAt(int(v), uint(value))
	}
	return candidateAt(b.shape.Units[v.unit()][value], uint(v&digitMask))
}

// conflicts counts the candidates that placing c would remove, give or take.
func (b *state) conflicts(c candidate) int {
	count := bits.OnesCount32(b.domains[c.cell()])
	for _, seat := range b.shape.Seats[c.cell()] {
		count += bits.OnesCount32(b.domains[unitVariable(seat.Unit, c.digit())])
	}
	return count
}

func (b *state) remove(c candidate) {
	b.trail = append(b.trail, removal{c, b.cause})
	cell := variable(c.cell()) % variables
	b.domains[cell] &^= 1 << c.digit()
	b.singles.addIf(isSettled(b.domains[cell]), cell)
	seats := b.shape.Seats[c.cell()]
	for i := range seats {
		v := unitVariable(seats[i].Unit, c.digit()) % variables
		left := b.domains[v] &^ seats[i].Bit
		b.domains[v] = left
		left &= left - 1
		b.singles.addIf(left == 0, v)
		b.narrow.addIf(isSettled(left&(left-1)), v)
	}
}

// keepOnly removes the other values of a variable.
func (b *state) keepOnly(v variable, values uint32) {
	if others := b.domains[v%variables] &^ values; others != 0 {
		b.removeValues(v, others)
	}
}

func (b *state) removeValues(v variable, values uint32) {
	for ; values != 0; values &= values - 1 {
		b.remove(b.candidate(v, values))
	}
}

// place removes every candidate that conflicts with c.
func (b *state) place(c candidate) {
	b.keepOnly(variable(c.cell()), 1<<c.digit())
	seats := b.shape.Seats[c.cell()]
	for i := range seats {
		b.keepOnly(unitVariable(seats[i].Unit, c.digit()), seats[i].Bit)
	}
}

func (b *state) undo(mark int) {
	for _, c := range b.trail[mark:] {
		b.domains[c.cell()] |= 1 << c.digit()
		seats := b.shape.Seats[c.cell()]
		for i := range seats {
			b.domains[unitVariable(seats[i].Unit, c.digit())%variables] |= seats[i].Bit
		}
	}
	b.trail = b.trail[:mark]
}

func isSettled(values uint32) bool { return values&(values-1) == 0 }
