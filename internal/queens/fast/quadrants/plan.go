// Package quadrants counts solutions without visiting them one by one.
//
// A task fixes which columns have their queen in the top half of the board. The two halves are then
// independent but for the diagonals that cross from one to the other, so a half-board is just a
// key: a bit for each such diagonal that it holds. The count is the number of top and bottom keys
// that share no bit, and a bit-sliced sieve tests 512 such pairs at once. The halves are made the
// same way, from the left and right quadrants, whose placements are tabulated once.
//
// On an odd board, each place for the queen of the middle row is a layer of tasks, and the middle
// column goes with the left quadrants. An empty board has eight symmetries, and all are used.
//
// The order of the tasks defines the shards, so it must never change.
package quadrants

import (
	"context"
	"math/bits"
	"slices"

	"puzzlekit/internal/budget"
)

// The sides of board that can be counted.
const (
	MinSide = 4
	MaxSide = 27
)

// A pattern is a set of the rows or columns on one side of the board. Bit 0 is at the edge.
type pattern uint16

func (p pattern) size() int { return bits.OnesCount16(uint16(p)) }

// A task is the left and the right columns whose queens are in the top half.
// In a folded layer it is two features instead; see [layer.feature].
type task uint32

func newTask(left, right pattern) task { return task(left)<<16 | task(right) }

func (t task) sides() (left, right pattern) { return pattern(t >> 16), pattern(t) }

// Plan is the tasks of one shard.
type Plan struct {
	side    int
	isEmpty bool
	layers  []*layer
}

// NewPlan deals out the tasks of a board in turn, and keeps those of one shard, counted from 0.
// open has a mask for each row, of the columns where a queen may stand.
func NewPlan(ctx context.Context, open []uint64, shard, shards int, b *budget.Budget) (*Plan, error) {
	side := len(open)
	p := &Plan{side: side, isEmpty: !slices.ContainsFunc(open, func(row uint64) bool { return row != 1<<side-1 })}
	p.layers = newLayers(open, p.isEmpty)
	turn := 0
	for _, l := range p.layers {
		for left := range l.all(leftSide) + 1 {
			err := ctx.Err()
			if err == nil {
				l.tasks, err = budget.Grow(b, l.tasks, 1<<l.half/shards+1, "the count")
			}
			if err != nil {
				return nil, err
			}
			for right := range l.partners(left) {
				if turn == shard {
					l.tasks = append(l.tasks, newTask(left, right))
				}
				turn++
				if turn == shards {
					turn = 0
				}
			}
		}
	}
	return p, nil
}

// Holds reports whether a solution, given as the column of each row's queen, is one that the plan counts.
// On an empty board, a solution is in the same shard as its turns and reflections.
func (p *Plan) Holds(columns []int32) bool {
	half := p.side / 2
	if p.isEmpty && p.side%2 == 1 && int(columns[half]) != half {
		columns = upright(columns)
	}
	isItsLayer := func(l *layer) bool { return p.side%2 == 0 || l.middle == int(columns[half]) }
	l := p.layers[slices.IndexFunc(p.layers, isItsLayer)]
	t := topColumns(columns)
	if l.isFolded {
		t = min(l.fold(t), l.fold(topColumns(transposed(columns))))
	}
	_, found := slices.BinarySearch(l.tasks, t)
	return found
}

func topColumns(columns []int32) task {
	var left, right pattern
	side := len(columns)
	for _, col := range columns[:side/2] {
		if 2*int(col) < side {
			left |= 1 << col
		} else {
			right |= 1 << (side - 1 - int(col))
		}
	}
	return newTask(left, right)
}

// upright returns the one image of an odd solution that [newLayers] lets through.
func upright(columns []int32) []int32 {
	half := int32(len(columns) / 2)
	across, down := slices.Clone(columns), transposed(columns)
	col, row := across[half]-half, down[half]-half
	if col*col > row*row {
		across, col, row = down, row, col
	}
	if row > 0 {
		slices.Reverse(across)
	}
	for i := 0; col < 0 && i < len(across); i++ {
		across[i] = 2*half - across[i]
	}
	return across
}

func transposed(columns []int32) []int32 {
	rows := make([]int32, len(columns))
	for row, col := range columns {
		rows[col] = int32(row)
	}
	return rows
}
