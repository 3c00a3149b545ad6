// Package weighted solves Sudoku of any size by a search that learns where the puzzle is hard.
//
// A puzzle is a set of demands, each of which must be met in exactly one way: a cell demands a
// digit, and a unit demands a place for each digit. The ways that are left for a demand are one
// 32-bit set, so naked and hidden singles are the same event: a set that is down to one bit.
package weighted

import (
	"math/bits"

	"puzzlekit/internal/sudoku/shape"
)

// demand is a cell's number, or else [unitDemand].
type demand uint16

const (
	firstUnitDemand        = 1024
	demands                = 4096                // a power of two, so that masking an index saves its bounds check
	guessed         demand = firstUnitDemand - 1 // the cause of a removal that no demand forced
	digitBits              = 5
	digitMask              = 1<<digitBits - 1
)

func unitDemand(unit int, digit uint) demand {
	return demand(firstUnitDemand+unit<<digitBits) + demand(digit)
}

func (d demand) unit() int { return int(d-firstUnitDemand) >> digitBits }

// candidate is a digit, from 0, in a cell.
type candidate uint16

func candidateAt(cell int, digit uint) candidate {
	return candidate(cell<<digitBits) | candidate(digit)
}

func (c candidate) cell() int   { return int(c >> digitBits) }
func (c candidate) digit() uint { return uint(c & digitMask) }

// removal is a candidate that was ruled out, and the demand that ruled it out.
type removal struct {
	candidate
	cause demand
}

// board is the ways that are left, and the trail that takes removals back.
type board struct {
	shape   *shape.Shape
	ways    [demands]uint32
	blame   [demands]uint32 // grows with each failure that the demand has a part in, and halves at restarts
	trail   []removal
	cause   demand // whose single or lock is being applied
	singles queue  // down to one way, which is yet to be taken, or to none
	narrow  queue  // down to three places or fewer, which may all lie in a second unit
}

// queue has room for all that one propagation can add: each of 1875 unit demands four times.
type queue struct {
	items      [2 * demands]demand
	head, tail uint
}

// addIf does not branch, because the condition is as good as random.
func (q *queue) addIf(wanted bool, d demand) {
	q.items[q.tail%uint(len(q.items))] = d
	var step uint
	if wanted {
		step = 1
	}
	q.tail += step
}

func (q *queue) take() (d demand, ok bool) {
	if q.head == q.tail {
		return 0, false
	}
	q.head++
	return q.items[(q.head-1)%uint(len(q.items))], true
}

func (q *queue) clear() { q.head, q.tail = 0, 0 }

// candidate is the meaning of a demand's lowest way among ways.
func (b *board) candidate(d demand, ways uint32) candidate {
	way := bits.TrailingZeros32(ways)
	if d < firstUnitDemand {
		return candidateAt(int(d), uint(way))
	}
	return candidateAt(b.shape.Units[d.unit()][way], uint(d&digitMask))
}

func (b *board) has(c candidate) bool { return b.ways[c.cell()]>>c.digit()&1 != 0 }

// rivals counts the candidates that placing c would remove, give or take.
func (b *board) rivals(c candidate) int {
	count := bits.OnesCount32(b.ways[c.cell()])
	for _, seat := range &b.shape.Seats[c.cell()] {
		count += bits.OnesCount32(b.ways[unitDemand(seat.Unit, c.digit())])
	}
	return count
}

func (b *board) remove(c candidate) {
	b.trail = append(b.trail, removal{c, b.cause})
	cell := demand(c.cell()) % demands
	b.ways[cell] &^= 1 << c.digit()
	b.singles.addIf(isSettled(b.ways[cell]), cell)
	seats := &b.shape.Seats[c.cell()]
	for kind := range seats {
		d := unitDemand(seats[kind].Unit, c.digit()) % demands
		left := b.ways[d] &^ seats[kind].Bit
		b.ways[d] = left
		left &= left - 1
		b.singles.addIf(left == 0, d)
		b.narrow.addIf(isSettled(left&(left-1)), d)
	}
}

// keepOnly removes the other ways of a demand.
func (b *board) keepOnly(d demand, ways uint32) {
	if others := b.ways[d%demands] &^ ways; others != 0 {
		b.removeWays(d, others)
	}
}

func (b *board) removeWays(d demand, ways uint32) {
	for ; ways != 0; ways &= ways - 1 {
		b.remove(b.candidate(d, ways))
	}
}

// place removes every rival of a candidate.
func (b *board) place(c candidate) {
	b.keepOnly(demand(c.cell()), 1<<c.digit())
	seats := &b.shape.Seats[c.cell()]
	for kind := range seats {
		b.keepOnly(unitDemand(seats[kind].Unit, c.digit()), seats[kind].Bit)
	}
}

func (b *board) undo(mark int) {
	for _, c := range b.trail[mark:] {
		b.ways[c.cell()] |= 1 << c.digit()
		seats := &b.shape.Seats[c.cell()]
		for kind := range seats {
			b.ways[unitDemand(seats[kind].Unit, c.digit())%demands] |= seats[kind].Bit
		}
	}
	b.trail = b.trail[:mark]
}

func isSettled(ways uint32) bool { return ways&(ways-1) == 0 }
