package shape

import (
	"fmt"
	"slices"
	"strings"

	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/text"
)

// Variant is a kind of Sudoku with a rule of its own.
type Variant string

// The variants.
const (
	Diagonal Variant = "diagonal"
	Windoku  Variant = "windoku"
	Jigsaw   Variant = "jigsaw"
	Killer   Variant = "killer"
)

// Classic is no variant. To name it is to say that words which name one mean nothing.
const Classic Variant = "classic"

// Variants lists them, and after them the kinds of rule that hold for the whole grid.
func Variants() []Variant {
	variants := []Variant{Diagonal, Windoku, Jigsaw, Killer}
	_, onGrid := rule.Kinds()
	for _, kind := range onGrid {
		variants = append(variants, Variant(kind))
	}
	return variants
}

// Rules is how a puzzle differs from the ordinary one.
type Rules struct {
	Diagonals   bool  // both are units
	Windows     bool  // so are the boxes that stand one cell in from the edge, and one cell apart
	Regions     []int // a label for each cell, in place of the usual boxes
	Constraints []rule.Constraint

	// Omitted names the parts of a link that are not read, and may hold a further rule. Such a puzzle has an answer
	// only if its solution is unique, since no further rule can then change it.
	Omitted []string
}

// IsOrdinary reports whether there is no rule but rows, columns and the usual boxes.
func (r Rules) IsOrdinary() bool {
	hasUsualUnits := !r.Diagonals && !r.Windows && r.Regions == nil
	return hasUsualUnits && r.Constraints == nil && r.Omitted == nil
}

// With adds the rules of those variants that need no more than their names.
func (r Rules) With(variants ...Variant) Rules {
	for _, v := range variants {
		switch v {
		case Diagonal:
			r.Diagonals = true
		case Windoku:
			r.Windows = true
		case Jigsaw, Killer, Classic:
		default:
			if slices.Contains(Variants(), v) && r.OfKind(rule.Kind(v)) == nil {
				r.Constraints = append(slices.Clip(r.Constraints), rule.Constraint{Kind: rule.Kind(v)})
			}
		}
	}
	return r
}

// OfKind lists the constraints of one kind.
func (r Rules) OfKind(kind rule.Kind) (constraints []rule.Constraint) {
	for _, c := range r.Constraints {
		if c.Kind == kind {
			constraints = append(constraints, c)
		}
	}
	return constraints
}

// New checks the rules, and makes their shape.
func New(size int, r Rules) (*Shape, error) {
	switch {
	case size > MaxSize:
		return nil, fmt.Errorf("the side is %d; the limit is %d", size, MaxSize)
	case r.Regions == nil && BoxRows(size) == 0:
		return nil, fmt.Errorf("a side of %d has no usual boxes; expected regions", size)
	case r.Windows && BoxRows(size)*BoxRows(size) != size:
		return nil, fmt.Errorf("no windoku is %dx%d; expected a side of 4, 9, 16 or 25", size, size)
	case r.Constraints != nil && size > rule.MaxSize:
		return nil, fmt.Errorf("the side is %d; the limit with %s rules is %d", size, r.Constraints[0].Kind, rule.MaxSize)
	case len(r.Constraints) > rule.MaxConstraints:
		return nil, fmt.Errorf("the puzzle has more than %d rules, the limit", rule.MaxConstraints)
	case r.cellsInAll() > rule.MaxCellsInAll:
		return nil, fmt.Errorf("the rules have %d cells in all; the limit is %d", r.cellsInAll(), rule.MaxCellsInAll)
	}
	if err := checkCages(size, r.OfKind(rule.Cage)); err != nil {
		return nil, err
	}
	var err error
	r.Regions, err = numberRegions(size, r.Regions)
	if err != nil {
		return nil, err
	}
	if r.Regions == nil && r.Constraints == nil && r.Omitted == nil {
		return cached(size, r), nil
	}
	return build(size, r), nil
}

func (r Rules) cellsInAll() (cells int) {
	for _, c := range r.Constraints {
		cells += len(c.Cells)
	}
	return cells
}

// numberRegions numbers them from 0 in reading order. It returns nil for the usual boxes.
func numberRegions(size int, labels []int) ([]int, error) {
	if labels == nil {
		return nil, nil
	}
	if len(labels) != size*size {
		return nil, fmt.Errorf("the regions have %s; expected %d", text.Plural(len(labels), "cell"), size*size)
	}
	var seen, counts []int
	regions := make([]int, len(labels))
	for cell, label := range labels {
		if !slices.Contains(seen, label) {
			seen, counts = append(seen, label), append(counts, 0)
		}
		regions[cell] = slices.Index(seen, label)
		counts[regions[cell]]++
	}
	for region, count := range counts {
		if count != size {
			return nil, fmt.Errorf("the region of %s has %s; expected %d",
				cellName(slices.Index(regions, region), size), text.Plural(count, "cell"), size)
		}
	}
	if BoxRows(size) > 0 && slices.Equal(regions, Boxes(size, BoxRows(size))) {
		return nil, nil
	}
	return regions, nil
}

func checkCages(size int, cages []rule.Constraint) error {
	isCaged := make([]bool, size*size)
	for _, cage := range cages {
		if len(cage.Cells) > size {
			return fmt.Errorf("the cage of %s has %d cells; expected at most %d",
				cellName(cage.Cells[0], size), len(cage.Cells), size)
		}
		for _, cell := range cage.Cells {
			if isCaged[cell] {
				return fmt.Errorf("%s is in a cage twice; expected cages that do not overlap", cellName(cell, size))
			}
			isCaged[cell] = true
		}
	}
	return nil
}

func (r Rules) extraUnits(size int) (units [][]int) {
	if r.Diagonals {
		units = make([][]int, 2)
		for row := range size {
			units[0], units[1] = append(units[0], row*size+row), append(units[1], row*size+size-1-row)
		}
	}
	side := BoxRows(size)
	for top := 1; r.Windows && top+side < size; top += side + 1 {
		for left := 1; left+side < size; left += side + 1 {
			window := make([]int, size)
			for i := range window {
				window[i] = (top+i/side)*size + left + i%side
			}
			units = append(units, window)
		}
	}
	return units
}

// IsJigsaw reports whether the regions are other than boxes.
func (s *Shape) IsJigsaw() bool { return s.BoxRows == 0 }

// IsInWindow reports whether the cell lies in one of a windoku's windows.
func (s *Shape) IsInWindow(cell int) bool {
	firstWindow := 3 * s.Size
	if s.Diagonals {
		firstWindow += 2
	}
	return s.Seats[cell][len(s.Seats[cell])-1].Unit >= firstWindow
}

// Has reports whether the shape is a variant, or has a constraint of the kind with that name.
func (s *Shape) Has(v Variant) bool {
	switch v {
	case Diagonal:
		return s.Diagonals
	case Windoku:
		return s.Windows
	case Jigsaw:
		return s.IsJigsaw()
	case Killer:
		v = Variant(rule.Cage)
	}
	return s.OfKind(rule.Kind(v)) != nil
}

// Variants lists those that the shape is.
func (s *Shape) Variants() []Variant {
	if s.IsOrdinary() {
		return nil
	}
	return slices.DeleteFunc(Variants(), func(v Variant) bool { return !s.Has(v) })
}

// VariantName is such as "diagonal", or "diagonal killer". That of an ordinary puzzle is empty.
func (s *Shape) VariantName() string { return strings.Trim(fmt.Sprint(s.Variants()), "[]") }

// ConstraintsByCell gives each cell the expanded constraints that bind it.
func (s *Shape) ConstraintsByCell() [][]rule.Constraint {
	byCell := make([][]rule.Constraint, len(s.Seats))
	for _, c := range s.Expanded {
		for _, cell := range c.Cells {
			byCell[cell] = append(byCell[cell], c)
		}
	}
	return byCell
}

// CageOf gives each cell the index of its cage, or -1.
func (s *Shape) CageOf() []int {
	cageOf := slices.Repeat([]int{-1}, len(s.Seats))
	for i, cage := range s.OfKind(rule.Cage) {
		for _, cell := range cage.Cells {
			cageOf[cell] = i
		}
	}
	return cageOf
}
