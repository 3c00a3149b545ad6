// Package board is a Sudoku grid: its cells, the symbols that they are written in, and what solves it.
package board

import (
	"bytes"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
)

// MaxSize is the longest side of a grid.
const MaxSize = shape.MaxSize

// Sizes lists the sides that a puzzle may have, for messages.
const Sizes = "4, 6, 9, 12, 16 or 25"

// IsSize reports whether n is one of [Sizes].
func IsSize(n int) bool { return n > 1 && shape.BoxRows(n) > 0 }

// Grid is a puzzle or a solution.
type Grid struct {
	Size    int
	Cells   []uint8 // in reading order: 0 is a blank, and digits are 1 to Size
	Symbols Symbols

	// Candidates, unless it is nil, is the digits that each cell may hold: bit 0 is the digit 1.
	// They bind as the givens do.
	Candidates []uint32
	// Variant is nil in an ordinary puzzle.
	Variant *shape.Shape
}

// Blank is a grid with no givens.
func Blank(size int) Grid {
	return Grid{Size: size, Cells: make([]uint8, size*size), Symbols: UsualSymbols(size)}
}

// FromRows makes a grid from its rows, or from one string of all its cells. The symbols give its
// size, and any other byte is a blank.
func FromRows(rows []string, symbols Symbols) (Grid, error) {
	g := Grid{Size: len(symbols), Symbols: symbols}
	for _, symbol := range []byte(strings.Join(rows, "")) {
		g.Cells = append(g.Cells, uint8(1+strings.IndexByte(string(symbols), symbol)))
	}
	if shape.BoxRows(g.Size) == 0 || len(g.Cells) != g.Size*g.Size {
		return Grid{}, fmt.Errorf("%d cells with a side of %d; expected a square with a side of %s",
			len(g.Cells), g.Size, Sizes)
	}
	return g, nil
}

// Clone returns a grid that can be changed apart from g.
func (g Grid) Clone() Grid {
	g.Cells, g.Candidates = slices.Clone(g.Cells), slices.Clone(g.Candidates)
	return g
}

// With is the same kind of grid, with other cells.
func (g Grid) With(cells []uint8) Grid {
	g.Cells = cells
	return g
}

// WithRules is the grid under some rules.
func (g Grid) WithRules(rules shape.Rules) (Grid, error) {
	s, err := shape.New(g.Size, rules)
	g.Variant = nil
	if err == nil && !s.IsOrdinary() {
		g.Variant = s
	}
	return g, err
}

// Shape is the grid's units and constraints.
func (g Grid) Shape() *shape.Shape {
	if g.Variant != nil {
		return g.Variant
	}
	return shape.Of(g.Size)
}

// IsOrdinary reports whether the givens are the whole puzzle.
func (g Grid) IsOrdinary() bool { return g.Candidates == nil && g.Variant == nil }

// Bit is the set of one digit. That of a blank is empty.
func Bit(digit uint8) uint32 { return 1 << digit >> 1 }

// Allowed is the digits that the cell's candidates allow, whatever the givens are.
func (g Grid) Allowed(cell int) uint32 {
	if g.Candidates == nil {
		return 1<<g.Size - 1
	}
	return g.Candidates[cell]
}

// Restrict takes from a cell the candidates that are not among some digits.
func (g *Grid) Restrict(cell int, digits uint32) {
	if g.Candidates == nil {
		g.Candidates = slices.Repeat([]uint32{g.Allowed(cell)}, len(g.Cells))
	}
	g.Candidates[cell] &= digits
}

// Mark says that a cell holds one of some digits. One alone is a given.
func (g *Grid) Mark(cell int, digits uint32) {
	if bits.OnesCount32(digits) == 1 {
		g.Cells[cell] = uint8(bits.Len32(digits))
	} else if digits != 1<<g.Size-1 {
		g.Restrict(cell, digits)
	}
}

// PencilMarks is, for each blank, the allowed digits that none of its units has. A given has none.
func (g Grid) PencilMarks() []uint32 {
	s := g.Shape()
	marks := make([]uint32, len(g.Cells))
	var used [shape.MaxUnits]uint32
	for unit, cells := range s.Units {
		var digits uint32
		for _, cell := range cells {
			digits |= Bit(g.Cells[cell])
		}
		used[unit] = digits
	}
	for cell, digit := range g.Cells {
		if digit == 0 {
			digits, seats := g.Allowed(cell), s.Seats[cell]
			for i := range seats {
				digits &^= used[seats[i].Unit]
			}
			marks[cell] = digits
		}
	}
	return marks
}

// Givens counts the cells that are not blank.
func (g Grid) Givens() int { return len(g.Cells) - bytes.Count(g.Cells, []byte{0}) }

// String is the cells on one line.
func (g Grid) String() string { return string(g.Symbols.Append(nil, g.Cells)) }

// Clash is two givens that cannot both be right.
type Clash struct {
	Cells [2]int // from 0, in reading order
	grid  Grid
	unit  int
}

func (c Clash) String() string {
	s := c.grid.Shape()
	return fmt.Sprintf("the givens clash: %s and %s are both %s, in %s",
		s.CellName(c.Cells[0]), s.CellName(c.Cells[1]), c.grid.Symbols.Name(c.grid.Cells[c.Cells[0]]), s.UnitName(c.unit))
}

// Clash finds a digit that stands twice in a unit.
func (g Grid) Clash() (Clash, bool) {
	for unit, cells := range g.Shape().Units {
		var seen uint32
		for _, cell := range cells {
			digit := g.Cells[cell]
			if digit != 0 && seen&(1<<digit) != 0 {
				first := slices.IndexFunc(cells, func(other int) bool { return g.Cells[other] == digit })
				return Clash{[2]int{cells[first], cell}, g, unit}, true
			}
			seen |= 1 << digit
		}
	}
	return Clash{}, false
}

// Solves reports whether g is full, and keeps the givens, candidates and rules of the puzzle.
func (g Grid) Solves(puzzle Grid) bool {
	return g.KeepsGivens(puzzle) && g.Givens() == len(g.Cells) && puzzle.With(g.Cells).KeepsRules()
}

// KeepsGivens reports whether g has the puzzle's size and all its givens.
func (g Grid) KeepsGivens(puzzle Grid) bool {
	return slices.EqualFunc(puzzle.Cells, g.Cells, func(given, digit uint8) bool { return given == 0 || given == digit })
}

// KeepsRules reports whether the digits so far keep to the units, the constraints and the candidates.
func (g Grid) KeepsRules() bool {
	for cell, digit := range g.Cells {
		if Bit(digit)&^g.Allowed(cell) != 0 {
			return false
		}
	}
	_, clashes := g.Clash()
	return !clashes && !slices.ContainsFunc(g.Shape().Expanded, g.Breaks)
}

// Breaks reports whether the digits so far break one of the shape's expanded constraints.
func (g Grid) Breaks(c rule.Constraint) bool { return c.IsBrokenBy(g.Cells, g.Shape().Layout) }
