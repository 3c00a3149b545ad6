package life

import (
	"context"
	"fmt"
	"image"
	"math"
	"math/bits"
	"math/rand/v2"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/read"
)

// GenerateOptions describes a soup, which is a random grid: each cell is alive with the chance Density.
type GenerateOptions struct {
	Rows, Cols int
	Density    float64
	Input      ParseOptions
}

// Generate makes a soup, as if it had been read as a grid with these overrides.
func Generate(ctx context.Context, g GenerateOptions, random *rand.Rand, b *budget.Budget) (*Pattern, error) {
	if g.Rows < 1 || g.Cols < 1 || g.Rows > pattern.MaxGridCells/g.Cols {
		return nil, fmt.Errorf("a soup of %d by %d cells; expected 1 to %d cells in all, the limit",
			g.Rows, g.Cols, pattern.MaxGridCells)
	}
	builder := plane.NewBuilder(b)
	chance := uint64(math.Round(g.Density * certain))
	for y := 0; y < g.Rows && builder.Err() == nil; y++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for x := 0; x < g.Cols; x += plane.Side {
			width := min(plane.Side, g.Cols-x)
			builder.Put(x, y, randomWord(random, chance)&(1<<width-1))
		}
	}
	flat, err := builder.Plane(plane.Pt(0, 0))
	if err != nil {
		return nil, err
	}
	return read.FromGrid(flat, image.Pt(g.Cols, g.Rows), g.Input, b)
}

const (
	chanceBits = 32
	certain    = 1 << chanceBits
)

// randomWord sets each bit with the probability chance/certain. An OR with a random word takes a probability p
// to (1+p)/2, and an AND to p/2. So 3/8, or 0.011 in binary, is OR, OR, AND: its digits from the last.
func randomWord(random *rand.Rand, chance uint64) (word uint64) {
	if chance >= certain {
		return math.MaxUint64
	}
	for digit := bits.TrailingZeros64(chance); digit < chanceBits; digit++ {
		if chance>>digit&1 == 1 {
			word |= random.Uint64()
		} else {
			word &= random.Uint64()
		}
	}
	return word
}
