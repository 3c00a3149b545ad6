package board

import (
	"math"

	"puzzlekit/internal/budget"
)

// Limits on weights.
const (
	// MaxSmallWeight is the largest that is kept in a byte. A search keeps its moves in the 8 values above.
	MaxSmallWeight = 247
	// MaxTotalWeight bounds the sum of a maze's weights, so that every path's total is exact.
	MaxTotalWeight = 1<<53 - 1
)

// Weights is what each cell costs to enter, by its index. Only the narrowest slice that can hold them is in use,
// since a search waits for memory more than for anything else.
type Weights struct {
	Small  []uint8 // as in a grid of digits
	Medium []uint16
	large  []float64
}

// At is the weight at an index.
func (w *Weights) At(index int) float64 {
	switch {
	case w.Medium != nil:
		return float64(w.Medium[index])
	case w.large != nil:
		return w.large[index]
	}
	return float64(w.Small[index])
}

// Grow makes room for every index of a board, and for those that it has set aside.
func (w *Weights) Grow(g *Board, b *budget.Budget) (err error) {
	switch size := 64 * cap(g.Words); {
	case w.Medium != nil:
		w.Medium, err = grown(w.Medium, size, b)
	case w.large != nil:
		w.large, err = grown(w.large, size, b)
	default:
		w.Small, err = grown(w.Small, size, b)
	}
	return err
}

type weight interface{ uint8 | uint16 | float64 }

func grown[T weight](weights []T, size int, b *budget.Budget) ([]T, error) {
	if len(weights) >= size {
		return weights, nil
	}
	larger, err := budget.Make[T](b, size, "the maze's weights")
	copy(larger, weights)
	budget.Free(b, weights)
	return larger, err
}

// Set stores a weight, which is not negative.
func (w *Weights) Set(index int, weight float64, b *budget.Budget) (err error) {
	isMedium := weight <= math.MaxUint16 && weight == float64(uint16(weight))
	switch {
	case w.large != nil:
		w.large[index] = weight
		return nil
	case w.Medium != nil && isMedium:
		w.Medium[index] = uint16(weight)
		return nil
	case w.Medium != nil:
		w.large, err = widened[float64](&w.Medium, b)
	case isMedium && weight <= MaxSmallWeight:
		w.Small[index] = uint8(weight)
		return nil
	case isMedium:
		w.Medium, err = widened[uint16](&w.Small, b)
	default:
		w.large, err = widened[float64](&w.Small, b)
	}
	if err != nil {
		return err
	}
	return w.Set(index, weight, b)
}

// widened moves the weights to a wider type.
func widened[Wide, Narrow weight](narrow *[]Narrow, b *budget.Budget) ([]Wide, error) {
	wide, err := grown[Wide](nil, len(*narrow), b)
	if err != nil {
		return nil, err
	}
	for i, x := range *narrow {
		wide[i] = Wide(x)
	}
	budget.Free(b, *narrow)
	*narrow = nil
	return wide, nil
}
