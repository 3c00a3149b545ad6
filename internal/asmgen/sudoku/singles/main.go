// Singles generates the kernels of sudoku/fast/singles, whose portable twins explain the method.
package main

import "puzzlekit/internal/asmgen/vec"

//go:generate go run .

func main() {
	vec.Generate("../../../sudoku/fast/singles",
		vec.Kernel{Name: "loadKernel", Parameters: "s *state, first *Grid", Doc: "is loadPortable.", Body: load},
		vec.Kernel{Name: "sweepKernel", Parameters: "s *state", Result: "outcome", Doc: "is sweepPortable.", Body: sweep},
		vec.Kernel{Name: "writeKernel", Parameters: "s *state, first *Grid", Doc: "is writePortable.", Body: write},
	)
}

const (
	side      = 9
	cellCount = side * side
	allDigits = 1<<side - 1

	maxLanes    = 32
	vectorShift = 6 // the state has room for the widest vectors
)

// Where each field of singles.state begins, in vectors.
const (
	rowsAt    = cellCount
	columnsAt = rowsAt + side
	boxesAt   = columnsAt + side
)

// vectorAt is the i-th vector from there.
func vectorAt(base vec.Pointer, i int) vec.Pointer { return base.Plus(i << vectorShift) }
