package main

import (
	"slices"

	"puzzlekit/internal/asmgen/vec"
)

const tileSide, tileReach, tileColumns = 24, 4, 0x0ffffff0

var tile = vec.Kernel{
	Name: "tileKernel", Parameters: "c *Circuit, next, tiles *Window, around *Around, generations int", Result: "uint64",
	Doc:  "is [Circuit.StepTile], and checks no bounds. Bit i of its result says that a byte i, modulo 32, has changed.",
	Body: byMethod(stepTile),
}

func stepTile(method int) {
	around, tiles := vec.Address("around"), vec.Address("tiles")
	load := func(place int) []vec.Vector {
		const log2WindowBytes = 7
		return tiles.Indexed(vec.U32.LoadScalar(around.Plus(4*place)).Shift(log2WindowBytes), 1).LoadAll(windowBytes)
	}
	w := make([]vec.Vector, windowBytes/vec.Width())
	for column := range 3 {
		withRim := vec.Permute(slices.Concat(load(3*column), load(3*column+1), load(3*column+2)), side, rimSource)
		for j, rows := range withRim {
			w[j] = vec.Merge(vec.Or, w[j], vec.U32.Shift(rows, (column-1)*tileSide))
		}
	}
	w = run(method, w)

	const self = 5
	changes := load(self)
	for j := range w {
		w[j] = vec.And(w[j], vec.U32.Constant(func(lane int) uint64 {
			if row := rowOf(j*vec.Width()/4 + lane); row < tileReach || row >= tileReach+tileSide {
				return 0
			}
			return tileColumns
		}))
		changes[j] = vec.Xor(changes[j], w[j])
	}
	vec.Address("next").StoreAll(w)
	vec.Return(nonZeroBytes(changes))
}

// rimSource is where a word of a window comes from, among those of the north, south and level tiles.
func rimSource(word int) int {
	switch row := rowOf(word); {
	case row < tileReach:
		return wordOf(row + tileSide)
	case row >= tileReach+tileSide:
		return side + wordOf(row-tileSide)
	}
	return 2*side + word
}

// nonZeroBytes folds a window to 32 bytes, or to one vector if that is more, and has a bit for each byte.
func nonZeroBytes(w []vec.Vector) (mask vec.Scalar) {
	parts := max(1, 32/vec.Width())
	for part := range parts {
		var folded vec.Vector
		for j := part; j < len(w); j += parts {
			folded = vec.Merge(vec.Or, folded, w[j])
		}
		one := vec.U8.Each(1)
		mask = vec.Merge(vec.Scalar.Or, mask, vec.U8.EqualMask(vec.U8.Min(folded, one), one).Shift(part*vec.Width()))
	}
	return mask
}
