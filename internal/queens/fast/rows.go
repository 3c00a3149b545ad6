package fast

import (
	"math/bits"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/queens/board"
)

// maxMaskSide is how many columns a [node] can hold.
const maxMaskSide = 32

// openMasks has, for each row, the columns where its queen may stand, given the placed queens.
func openMasks(b board.Board) []uint64 {
	open := make([]uint64, b.Side())
	for row := range open {
		open[row] = 1<<b.Side() - 1
		for col := 0; b.HasBlocked() && col < b.Side(); col++ {
			if b.IsBlocked(row, col) {
				open[row] &^= 1 << col
			}
		}
	}
	for _, q := range b.Placed() {
		placeQueen(open, q.Row, q.Col)
	}
	return open
}

// placeQueen closes the squares that a queen attacks, and the others in her row.
func placeQueen(open []uint64, row, col int) {
	bit := uint64(1) << col
	for r := range open {
		if distance := max(r-row, row-r); distance == 0 {
			open[r] &= bit
		} else {
			open[r] &^= bit | bit<<distance | bit>>distance
		}
	}
}

// rowSearch is the textbook search on bit masks. A depth-first search mispredicts a jump at nearly
// every node, so this one takes a row's nodes a batch at a time, in order, in a loop that has none.
type rowSearch struct {
	open    []uint64
	batches [][batchNodes]node // by row
	columns board.Solution
	ticker  *budget.Ticker
	visit   func(board.Solution) bool
}

const batchNodes = 128

// node is a way to fill the rows above some row. Its masks are columns of that row.
type node struct {
	untried                 uint32
	vacant, falling, rising uint32
	parent                  uint32 // in the batch above
}

func searchRows(open []uint64, ticker *budget.Ticker, visit func(board.Solution) bool) {
	s := rowSearch{open, make([][batchNodes]node, len(open)), make(board.Solution, len(open)), ticker, visit}
	if s.open[0] != 0 {
		s.batches[0][0] = node{untried: uint32(s.open[0]), vacant: 1<<len(open) - 1}
		s.descend(0, 1)
	}
}

// descend visits the solutions below the first count nodes of a row's batch.
func (s *rowSearch) descend(row, count int) bool {
	last := len(s.open) - 1
	if row == last {
		return s.visitBatch(count)
	}
	nextOpen, thenOpen, isLast := uint32(s.open[row+1]), uint32(s.open[min(row+2, last)]), uint32(toInt(row+1 == last))
	for at := 0; at < count; {
		var made int
		at, made = expand(&s.batches[row], &s.batches[row+1], at, count, nextOpen, thenOpen, isLast)
		if !s.ticker.Add(int64(made)+1) || made > 0 && !s.descend(row+1, made) {
			return false
		}
	}
	return true
}

// expand makes children until the parents from at to end run out, or the batch is full. It keeps
// those that leave a square in the next row and, unless isLast is 1, in the row after that.
func expand(parents, children *[batchNodes]node, at, end int, nextOpen, thenOpen, isLast uint32) (stoppedAt, made int) {
	untried := parents[at&(batchNodes-1)].untried // in a register, so that no step waits for the last one's store
	for at < end && made < batchNodes {
		parent, child := &parents[at&(batchNodes-1)], &children[made&(batchNodes-1)]
		queen := untried & -untried
		vacant, falling, rising := parent.vacant^queen, (parent.falling|queen)<<1, (parent.rising|queen)>>1
		next, then := nextOpen&vacant&^(falling|rising), thenOpen&vacant&^(falling<<1|rising>>1)|isLast
		child.untried, child.vacant = next, vacant
		child.falling, child.rising = falling, rising
		child.parent = uint32(at)
		made += toInt(uint64(next)*uint64(then) != 0)
		isSpent := toInt(untried == queen)
		untried = untried ^ queen | parents[(at+1)&(batchNodes-1)].untried&uint32(-isSpent)
		at += isSpent
	}
	parents[at&(batchNodes-1)].untried = untried
	return at, made
}

// toInt compiles to a flag test, not a jump.
func toInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

// visitBatch reads each solution back from the last row's nodes.
func (s *rowSearch) visitBatch(count int) bool {
	for i := range uint32(count) {
		at, vacantBelow := i, uint32(0)
		for row := len(s.columns) - 1; row >= 0; row-- {
			n := &s.batches[row][at]
			s.columns[row] = int32(bits.TrailingZeros32(n.vacant ^ vacantBelow))
			at, vacantBelow = n.parent, n.vacant
		}
		if !s.visit(s.columns) {
			return false
		}
	}
	return true
}
