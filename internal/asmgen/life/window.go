package main

import "puzzlekit/internal/asmgen/vec"

// A window is 32 rows of 32 cells, a word each. Its quarters hold rows 4l, 4l+2, 4l+1 and 4l+3 in word l,
// so at any width most rows' neighbours are in the same lane of another vector.
const side, windowBytes, quarterBytes = 32, 128, 32

func wordOf(row int) int { return row&1<<4 | row&2<<2 | row>>2&7 }
func rowOf(word int) int { return word&7<<2 | word>>2&2 | word>>4 }

// neighbours is the rows that lie so far below those of a window.
func neighbours(w []vec.Vector, by int) []vec.Vector {
	return vec.Permute(w, side, func(word int) int { return wordOf(rowOf(word) + by) })
}

// run advances windows in their registers, by the parameter generations.
func run(method int, starts ...[]vec.Vector) [][]vec.Vector {
	var step func(above, level, below []vec.Vector) []vec.Vector
	if method == byLookup {
		step = loadTable().stepWindow
	} else {
		step = circuitFor(method).stepWindow
	}
	windows := make([][]vec.Vector, len(starts))
	for i, start := range starts {
		for _, rows := range start {
			windows[i] = append(windows[i], rows.Variable())
		}
	}
	generations := vec.Argument("generations")
	vec.Unless(generations.Is("==", 0), func() {
		vec.Times(generations, func(vec.Scalar) {
			for _, w := range windows {
				for j, stepped := range step(neighbours(w, -1), w, neighbours(w, 1)) {
					w[j].Set(stepped)
				}
			}
		})
	})
	return windows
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
		w.StoreAll(run(method, w.LoadAll(windowBytes))[0])
	}),
}
