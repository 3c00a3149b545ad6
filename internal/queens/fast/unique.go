package fast

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/queens/fast/quadrants"
)

// masks is a board as the open columns of each row. Rows past its side are 0, so that it can be a map's key.
type masks [MaxSide]uint64

func masksOf(b board.Board) (m masks) {
	copy(m[:], openMasks(b))
	return m
}

// orbits counts a board's solutions up to turns and reflections, without visiting them.
//
// The classes that meet the board are those of the union of its eight images. That union is closed under
// the symmetries, so Burnside's lemma applies to it, and its size comes from plain counts of other boards.
type orbits struct {
	side   int
	images []masks // the different ones
	spend  *budget.Budget
}

func countOrbits(ctx context.Context, b board.Board, spend *budget.Budget) (uint64, error) {
	o := orbits{side: b.Side(), spend: spend}
	o.images = o.imagesOf(masksOf(b))
	union := o.byInclusionExclusion
	if whole, overlaps := o.commonBoard(b); overlaps {
		union = func(ctx context.Context) (uint64, error) { return o.byComplement(ctx, whole) }
	}
	total, err := union(ctx)
	if err != nil {
		return 0, err
	}
	ticker := spend.Ticker(ctx)
	defer ticker.Flush()
	total += countFixed(o.side, func(s board.Solution) bool {
		return slices.ContainsFunc(o.images, func(m masks) bool { return m.admits(s) })
	}, &ticker)
	return total / board.Symmetries, ticker.Err()
}

// commonBoard is the board without its blocked squares, if that is symmetric and the images share
// many of its solutions.
func (o orbits) commonBoard(b board.Board) (whole masks, overlaps bool) {
	const minShare = 0.004 // of those, that one image has
	empty, _ := board.New(o.side)
	whole = masksOf(empty.With(b.Placed()))
	share := math.Pow(float64(o.images[0].squares())/float64(whole.squares()), float64(o.side))
	isSymmetric := len(o.imagesOf(whole)) == 1
	return whole, isSymmetric && len(o.images) > 1 && share > minShare && o.side <= quadrants.MaxOutsideSide
}

// byInclusionExclusion suits placed queens and many blocked squares, where the images share few solutions.
func (o orbits) byInclusionExclusion(ctx context.Context) (uint64, error) {
	weights := map[masks]int64{} // intersections that are images of each other are counted once
	for chosen := uint(1); chosen < 1<<len(o.images); chosen++ {
		common := o.images[bits.TrailingZeros(chosen)]
		for i, image := range o.images {
			if chosen>>i&1 != 0 {
				common = common.and(image)
			}
		}
		weights[o.canonical(common)] += int64(bits.OnesCount(chosen)%2*2 - 1)
	}
	var total int64
	for common, weight := range weights {
		count, err := o.count(ctx, common)
		if err != nil {
			return 0, err
		}
		total += weight * int64(count)
	}
	return uint64(total), nil
}

// byComplement counts the whole board, less the solutions that are in no image.
func (o orbits) byComplement(ctx context.Context, whole masks) (uint64, error) {
	total, err := o.countOutside(ctx, whole, nil)
	if err != nil {
		return 0, err
	}
	var images [][]uint64
	for _, image := range o.images {
		images = append(images, image[:])
	}
	outside, err := o.countOutside(ctx, whole, images)
	return total - outside, err
}

func (o orbits) count(ctx context.Context, m masks) (count uint64, err error) {
	switch {
	case slices.Contains(m[:o.side], 0):
		return 0, nil
	case 3*m.squares() >= o.side*o.side:
		return o.countOutside(ctx, m, nil)
	}
	ticker := o.spend.Ticker(ctx)
	defer ticker.Flush()
	searchRows(m[:o.side], &ticker, func(board.Solution) bool { count++; return true })
	return count, ticker.Err()
}

func (o orbits) countOutside(ctx context.Context, m masks, boards [][]uint64) (uint64, error) {
	defer o.spend.Mark()()
	plan, err := quadrants.NewPlan(ctx, m[:o.side], 0, 1, o.spend)
	if err != nil {
		return 0, err
	}
	plan.KeepOutside(boards)
	return plan.Count(ctx, NoLimit, o.spend)
}

func (o orbits) image(m masks, symmetry int) (image masks) {
	for row, open := range m[:o.side] {
		for ; open != 0; open &= open - 1 {
			r, c := board.Image(row, bits.TrailingZeros64(open), o.side, symmetry)
			image[r] |= 1 << c
		}
	}
	return image
}

// imagesOf is the different turns and reflections of a board, itself first.
func (o orbits) imagesOf(m masks) (images []masks) {
	for symmetry := range board.Symmetries {
		if image := o.image(m, symmetry); !slices.Contains(images, image) {
			images = append(images, image)
		}
	}
	return images
}

func (o orbits) canonical(m masks) masks {
	return slices.MinFunc(o.imagesOf(m), func(a, b masks) int { return slices.Compare(a[:], b[:]) })
}

func (m masks) and(other masks) masks {
	for row := range m {
		m[row] &= other[row]
	}
	return m
}

func (m masks) squares() (count int) {
	for _, open := range m {
		count += bits.OnesCount64(open)
	}
	return count
}

func (m masks) admits(s board.Solution) bool {
	for row, col := range s {
		if m[row]>>col&1 == 0 {
			return false
		}
	}
	return true
}
