// Sudoku generates the kernels of sudoku/fast/lanes, whose portable twins explain the method.
package main

import "puzzlekit/internal/asmgen/vec"

//go:generate go run .

func main() { vec.Generate("../../sudoku/fast/lanes", sweep, choose, load, write, save, restore) }

const (
	bands     = 3
	digits    = 9
	rowStride = 10
	eachRow   = 1 | 1<<rowStride | 1<<(2*rowStride)
	firstRow  = 0o777
	allCells  = firstRow * eachRow

	maxLanes  = 16
	bandShift = 30 // in a lanes.cell
)

// Where each field of lanes.state begins, in words of every lane.
const (
	candidatesAt = 0
	knownAt      = candidatesAt + digits*bands
	loneAt       = knownAt + bands
	placedAt     = loneAt + bands
	singlesAt    = placedAt + bands
	pairsAt      = singlesAt + digits*bands
	chosenAt     = pairsAt + bands

	positionWords = placedAt
)

// state addresses the fields of a lanes.state, or those of one of its lanes.
type state struct{ base vec.Pointer }

func (s state) word(i int) vec.Pointer { return s.base.Plus(4 * maxLanes * i) }
func (s state) candidates(digit, band int) vec.Pointer {
	return s.word(candidatesAt + digit*bands + band)
}
func (s state) singles(digit, band int) vec.Pointer { return s.word(singlesAt + digit*bands + band) }
func (s state) known(band int) vec.Pointer          { return s.word(knownAt + band) }
func (s state) lone(band int) vec.Pointer           { return s.word(loneAt + band) }
func (s state) placed(band int) vec.Pointer         { return s.word(placedAt + band) }
func (s state) pairs(band int) vec.Pointer          { return s.word(pairsAt + band) }

// A lane is a 32-bit word.
var (
	each  = vec.U32.Each
	shift = vec.U32.Shift
	add   = vec.U32.Add
	sub   = vec.U32.Sub
)
