package main

import (
	"slices"

	"puzzlekit/internal/asmgen/vec"
)

const tileSide, tileReach, tileColumns = 24, 4, 0x0ffffff0

// The places of a bitslice.Around go from west to east, and in each column are north, south and level.
const places, log2AroundBytes = 9, 6

var tiles = vec.Kernel{
	Name:       "tilesKernel",
	Parameters: "c *Circuit, next, now *Window, arounds *Around, list *uint32, touched *Touched, count, generations int",
	Doc:        "is [Circuit.StepTiles], and checks no bounds.",
	Body:       byMethod(stepTiles),
}

// stepTiles takes several tiles at a time, since each gate of one must wait for the gate before.
func stepTiles(method int) {
	const vectorsAtOnce = 8
	at := vec.Integer(0).Variable()
	for _, together := range slices.Compact([]int{vectorsAtOnce * vec.Width() / windowBytes, 1}) {
		vec.Do(func(loop vec.Block) {
			loop.ExitIf(at.Plus(together).Compare(">", vec.Argument("count")))
			index := func(i int) vec.Scalar { return vec.U32.LoadScalar(vec.Address("list").Indexed(at, 4).Plus(4 * i)) }
			var windows [][]vec.Vector
			for i := range together {
				windows = append(windows, gather(index(i)))
			}
			for i, w := range run(method, windows...) {
				vec.U32.StoreScalar(vec.Address("touched").Indexed(at, 4).Plus(4*i), finish(index(i), w))
			}
			at.Set(at.Plus(together))
			loop.RepeatIf(at.Compare("<", vec.Argument("count")))
		})
	}
}

func windowAt(windows vec.Pointer, index vec.Scalar) vec.Pointer {
	const log2WindowBytes = 7
	return windows.Indexed(index.Shift(log2WindowBytes), 1)
}

// gather is a tile with its rim.
func gather(index vec.Scalar) []vec.Vector {
	around, now := vec.Address("arounds").Indexed(index.Shift(log2AroundBytes), 1), vec.Address("now")
	load := func(place int) []vec.Vector {
		return windowAt(now, vec.U32.LoadScalar(around.Plus(4*place))).LoadAll(windowBytes)
	}
	w := make([]vec.Vector, windowBytes/vec.Width())
	for column := range 3 {
		withRim := vec.Permute(slices.Concat(load(3*column), load(3*column+1), load(3*column+2)), side, rimSource)
		for j, rows := range withRim {
			w[j] = vec.Merge(vec.Or, w[j], vec.U32.Shift(rows, (column-1)*tileSide))
		}
	}
	return w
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

// finish stores a tile without its rim, and returns its bitslice.Touched.
func finish(index vec.Scalar, w []vec.Vector) vec.Scalar {
	changes := windowAt(vec.Address("now"), index).LoadAll(windowBytes)
	for j := range w {
		w[j] = vec.And(w[j], vec.U32.Constant(func(lane int) uint64 {
			if row := rowOf(j*vec.Width()/4 + lane); row < tileReach || row >= tileReach+tileSide {
				return 0
			}
			return tileColumns
		}))
		changes[j] = vec.Xor(changes[j], w[j])
	}
	windowAt(vec.Address("next"), index).StoreAll(w)

	same := zeroBytes(changes).Splat()
	var untouched vec.Scalar
	for first := 0; first < places; first += vec.Width() / 4 {
		seen := vec.U32.Constant(func(lane int) uint64 { return seenFrom(first + lane) })
		untouched = vec.Merge(vec.Scalar.Or, untouched, vec.U32.EqualMask(vec.AndNot(seen, same), vec.Zero()).Shift(first))
	}
	return vec.Integer(1<<places - 1).Sub(untouched.Masked(1<<places - 1))
}

// zeroBytes folds a window to a quarter, and has a bit for each byte of that which is 0, in both halves.
func zeroBytes(w []vec.Vector) (mask vec.Scalar) {
	parts := max(1, quarterBytes/vec.Width())
	for part := range parts {
		var folded vec.Vector
		for j := part; j < len(w); j += parts {
			folded = vec.Merge(vec.Or, folded, w[j])
		}
		mask = vec.Merge(vec.Scalar.Or, mask, vec.U8.EqualMask(folded, vec.Zero()).Shift(part*vec.Width()))
	}
	if vec.Width() > quarterBytes {
		return mask.And(mask.Rotate(quarterBytes))
	}
	return mask.Or(mask.Rotate(quarterBytes))
}

// seenFrom is the bytes of a quarter that lie in a neighbour's window.
func seenFrom(place int) uint64 {
	if place >= places {
		return 0
	}
	const north, south, all = 1 << (4 * 1), 1 << (4 * 6), 0x11111111 // a nibble to each word
	const west, east = 0b0001, 0b1000
	return [3]uint64{north, south, all}[place%3] * [3]uint64{west, 0b1111, east}[place/3]
}

var spread = vec.Kernel{
	Name:       "spreadKernel",
	Parameters: "out *uint32, arounds *Around, list *uint32, touched *Touched, count int", Result: "int",
	Doc: "is [Spread] for a list that is not empty, and checks no bounds.", Body: listTouched,
}

func listTouched() {
	out, arounds, list, touched := vec.Address("out"), vec.Address("arounds"), vec.Address("list"), vec.Address("touched")
	at, listed := vec.Integer(0).Variable(), vec.Integer(0).Variable()
	vec.Times(vec.Argument("count"), func(vec.Scalar) {
		around := arounds.Indexed(vec.U32.LoadScalar(list.Indexed(at, 4)).Shift(log2AroundBytes), 1)
		set := vec.U32.Broadcast(touched.Indexed(at, 4))
		for first := 0; first < places; first += vec.Width() / 4 {
			bits := vec.U32.Constant(func(lane int) uint64 { return 1 << (first + lane) })
			count := vec.U32.StoreWhereEqual(out.Indexed(listed, 4), around.Plus(4*first).Load(), vec.And(set, bits), bits)
			listed.Set(listed.Add(count))
		}
		at.Set(at.Plus(1))
	})
	vec.Return(listed)
}
