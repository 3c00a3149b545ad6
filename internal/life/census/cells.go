package census

import (
	"cmp"
	"image"
	"math"
	"math/big"
	"math/bits"
	"slices"

	"puzzlekit/internal/engine"
	"puzzlekit/internal/life/fast"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
)

// cell is a live cell, with the island that it descends from. A bitmap would be quicker to run,
// but could not say which cells caused which.
type cell struct {
	image.Point
	island int32
}

// cells is in reading order.
type cells []cell

// cellBytes is a cell's share of all the lists in a survey.
const cellBytes = 160

func inReadingOrder(a, b cell) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }

// list makes each run of a plane an island.
func (t *taker) list(flat *plane.Plane) (cells, error) {
	population := flat.Population().Int64()
	if err := t.afford(population); err != nil {
		return nil, err
	}
	origin, _ := flat.Origin.Within(math.MaxInt)
	list, island := make(cells, 0, population), int32(0)
	for run := range flat.Runs {
		for x := range run.Length {
			list = append(list, cell{origin.Add(image.Pt(run.X+x, run.Y)), island})
		}
		island++
	}
	return list, nil
}

// appendRow adds the cells of a word whose bit 0 is at a place.
func (c cells) appendRow(at image.Point, row uint64) cells {
	for ; row != 0; row &= row - 1 {
		c = append(c, cell{Point: image.Pt(at.X+bits.TrailingZeros64(row), at.Y)})
	}
	return c
}

// afford checks that lists of so many cells fit the budget, and that there is still time.
func (t *taker) afford(population int64) error {
	if err := t.budget.Check(population*cellBytes, "the census"); err != nil {
		return err
	}
	return t.ctx.Err()
}

// leap runs a plane on the fastest engine.
func (t *taker) leap(from *plane.Plane, generations int) (*plane.Plane, error) {
	r, err := fast.Start(t.ctx, &pattern.Pattern{Rule: t.rule, Cells: from}, engine.Auto, t.budget)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	if err := r.Advance(t.ctx, big.NewInt(int64(generations))); err != nil {
		return nil, err
	}
	later, err := r.Cells()
	if err != nil {
		return nil, err
	}
	return pattern.AsPlane(later, pattern.Running(fast.Tiles), t.budget)
}

// isMoved reports whether c is the other cells, which are not empty, in some place.
func (c cells) isMoved(other cells) bool {
	return slices.EqualFunc(c, other, func(a, b cell) bool { return a.Sub(c[0].Point) == b.Sub(other[0].Point) })
}

// contains reports whether c has all of the part, once that is moved.
func (c cells) contains(part cells, by image.Point) bool {
	for _, wanted := range part {
		at, found := slices.BinarySearchFunc(c, cell{Point: wanted.Add(by)}, inReadingOrder)
		if !found {
			return false
		}
		c = c[at:]
	}
	return true
}
