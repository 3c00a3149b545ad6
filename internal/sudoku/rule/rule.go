// Package rule holds the rules that a variant adds to a Sudoku's units. Each kind is a row of one table: how it is
// written, its plain definition, which classic checks, and the parts that the fast engine propagates.
// Cells are numbered from 0 in reading order.
package rule

import (
	"fmt"
	"slices"
)

// MaxSize is the longest side of a grid with constraints. It keeps short the list of the sets of digits that fit a sum.
const MaxSize = 16

// Limits on a puzzle's constraints, on the cells of each, and on the cells of all. The last bounds a search's memory.
const (
	MaxConstraints = 2000
	MaxCells       = MaxSize * MaxSize
	MaxCellsInAll  = 10_000
)

// Kind is the word that opens a rule's line, as in "thermo: r1c1 r1c2".
type Kind string

// Constraint is one rule of a puzzle. One that holds for the whole grid, such as [AntiKnight], has no cells.
type Constraint struct {
	Kind   Kind
	Values []int // such as a cage's sum
	Cells  []int // in order along a line, from its bulb or circle
}

// Layout is what a rule may need to know of the grid.
type Layout struct {
	Size    int
	Regions []int // the box or region of each cell
}

// Kinds lists those that are given cells, and those that hold for the whole grid.
func Kinds() (onCells, onGrid []Kind) {
	for _, d := range definitions {
		if d.cells.most == 0 {
			onGrid = append(onGrid, d.kind)
		} else {
			onCells = append(onCells, d.kind)
		}
	}
	return onCells, onGrid
}

func (k Kind) definition() *definition {
	return &definitions[slices.IndexFunc(definitions, func(d definition) bool { return d.kind == k })]
}

// TakesCells reports whether k is one of the kinds that are given cells.
func (k Kind) TakesCells() bool {
	return slices.ContainsFunc(definitions, func(d definition) bool { return d.kind == k && d.cells.most > 0 })
}

// Example is a line that states a rule of this kind.
func (k Kind) Example() string { return string(k) + ": " + k.definition().example }

// New checks a constraint of one of the [Kinds] on cells. It supplies a value that may be left out.
func New(kind Kind, values, cells []int, size int) (Constraint, error) {
	d := kind.definition()
	if len(values) == 0 && d.usual != nil {
		values = []int{d.usual(size)}
	}
	if kind == Cage {
		cells = slices.Sorted(slices.Values(cells)) // its sum is shown in the first
	}
	c := Constraint{kind, values, cells}
	isWrong := func(value int) bool { return !d.accepts(value, size) }
	switch {
	case len(cells) > MaxCells:
		return c, fmt.Errorf("the %s has %d cells; the limit is %d", kind, len(cells), MaxCells)
	case !d.values.has(len(values)) || slices.ContainsFunc(values, isWrong) || !d.cells.has(len(cells)):
	case d.fits != nil && !d.fits(c, size):
	case kind != Whispers && repeats(cells, -1): // only that line may close a loop
		return c, fmt.Errorf("the %s has a cell twice", kind)
	default:
		return c, nil
	}
	return c, fmt.Errorf("expected %s, such as %q", d.expected, kind.Example())
}

// Expand replaces each rule that speaks of neighbours or of the whole grid with one for each group of cells
// that it binds.
func Expand(constraints []Constraint, l Layout) (expanded []Constraint) {
	var done []Kind
	for _, c := range constraints {
		groups := c.Kind.definition().groups
		if groups == nil {
			expanded = append(expanded, c)
		} else if !slices.Contains(done, c.Kind) {
			done = append(done, c.Kind)
			for _, cells := range groups(l, constraints) {
				expanded = append(expanded, Constraint{Kind: c.Kind, Cells: cells})
			}
		}
	}
	return expanded
}

// IsBrokenBy reports whether the digits of a grid, with 0 for a blank, break an expanded constraint.
// While one of its cells is blank, it may miss that the constraint can no longer be kept.
func (c Constraint) IsBrokenBy(grid []uint8, l Layout) bool {
	digits := make([]int, len(c.Cells))
	for i, cell := range c.Cells {
		digits[i] = int(grid[cell])
	}
	return c.Kind.definition().breaks(filled{c, l, digits})
}

// segments cuts a line wherever it enters another region, and gives the same cuts of a parallel slice.
func (l Layout) segments(cells, parallel []int) (segments [][]int) {
	start := 0
	for end := 1; end <= len(cells); end++ {
		if end == len(cells) || l.Regions[cells[end]] != l.Regions[cells[start]] {
			segments = append(segments, parallel[start:end])
			start = end
		}
	}
	return segments
}
