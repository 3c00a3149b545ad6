package main

import "puzzlekit/internal/asmgen/vec"

// A window is 32 rows of 32 cells, a word each. Row 4l+j is word 8j+l, so most rows' neighbours are in
// the same lane of another vector.
const side, windowBytes = 32, 128

func wordOf(row int) int { return row&3<<3 | row>>2&7 }
func rowOf(word int) int { return word&7<<2 | word>>3 }

// run advances a window in its registers, by the parameter generations.
func run(method int, start []vec.Vector) (w []vec.Vector) {
	var step func(above, level, below []vec.Vector) []vec.Vector
	if method == byLookup {
		step = loadTable().stepWindow
	} else {
		step = circuitFor(method).stepWindow
	}
	for _, rows := range start {
		w = append(w, rows.Variable())
	}
	generations := vec.Argument("generations")
	vec.Unless(generations.Is("==", 0), func() {
		vec.Times(generations, func(vec.Scalar) {
			above := vec.Permute(w, side, func(word int) int { return wordOf(rowOf(word) - 1) })
			below := vec.Permute(w, side, func(word int) int { return wordOf(rowOf(word) + 1) })
			for j, stepped := range step(above, w, below) {
				w[j].Set(stepped)
			}
		})
	})
	return w
}

// stepWindow adds up columns first, because the rows above and below are whole vectors, and then shifts
// the sums sideways.
func (next circuit) stepWindow(above, level, below []vec.Vector) (stepped []vec.Vector) {
	for j, cell := range level {
		column := lineOf(above[j], cell, below[j])
		stepped = append(stepped, next(column.whole.shift(1), column, column.whole.shift(-1)))
	}
	return stepped
}

func (s sum) shift(by int) sum { return sum{vec.U32.Shift(s.ones, by), vec.U32.Shift(s.twos, by)} }

var window = vec.Kernel{
	Name: "windowKernel", Parameters: "c *Circuit, w *Window, generations int", Doc: "is [Circuit.StepWindow].",
	Body: byMethod(func(method int) {
		w := vec.Address("w")
		w.StoreAll(run(method, w.LoadAll(windowBytes)))
	}),
}

var population = vec.Kernel{
	Name: "populationKernel", Parameters: "w *Window", Result: "int", Doc: "is [Circuit.Population].",
	Body: func() { vec.Return(vec.U64.Sum(vec.PopCount(vec.Address("w").LoadAll(windowBytes)...))) },
}

var leaves = vec.Kernel{
	Name: "leavesKernel", Parameters: "c *Circuit, centre, nw, ne, sw, se *Leaf, generations int",
	Doc: "is [Circuit.StepLeaves].", Body: byMethod(stepLeaves),
}

// stepLeaves takes leaves, in which row 4l+j is the 16-bit lane 4j+l.
func stepLeaves(method int) {
	loadSide := func(northName, southName string) []vec.Vector {
		north, south := vec.Address(northName), vec.Address(southName)
		return vec.LoadBlocks(north, north.Plus(16), south, south.Plus(16))
	}
	west, east := loadSide("nw", "sw"), loadSide("ne", "se")
	var even, odd []vec.Vector // the rows with such a j: of the north, and then of the south
	for k := range west {
		low, high := vec.U16.Interleave(west[k], east[k])
		even, odd = append(even, low), append(odd, high)
	}
	w := run(method, vec.Permute(append(even, odd...), side, func(word int) int {
		j, l := word/8, word%8
		return j%2*16 + l/4*8 + j/2*4 + l%4
	}))

	// The middle columns of each pair of words go to its first, and the middle pairs to the leaf.
	middleColumns := vec.Bytes(func(i int) byte { return byte(i&8 + [4]int{1, 2, 5, 6}[i%4]) })
	for j := range w {
		w[j] = vec.Shuffle(w[j], middleColumns)
	}
	centre := vec.Address("centre")
	vec.StoreBlocks(vec.Permute(w, 8, func(word int) int { return word/2*8 + 2 + word%2*2 }), centre, centre.Plus(16))
}
