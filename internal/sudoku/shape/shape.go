// Package shape is the geometry of a Sudoku: which cells make up each row, column and box.
// Cells are numbered from 0 in reading order.
package shape

import (
	"strconv"
	"sync"
)

// MaxSize is the longest side, so a set of digits, or of places in a unit, fits in 32 bits.
const MaxSize = 25

// Kind tells rows, columns and boxes apart.
type Kind int

// The kinds of unit, in the order of [Shape.Units].
const (
	Row Kind = iota
	Column
	Box
)

func (k Kind) String() string { return [...]string{"row", "column", "box"}[k] }

// Seat is where a cell lies in one of its three units. Its sets have a bit for each place in that unit.
type Seat struct {
	Unit   int
	Shared [3]uint32 // by kind, the places that also lie in the cell's unit of that kind
	Bit    uint32    // the cell's own place
}

// Shape is shared, and must not be changed.
type Shape struct {
	Size             int
	BoxRows, BoxCols int
	Units            [][]int   // the cells of the rows, then the columns, then the boxes
	Seats            [][3]Seat // by cell and kind
}

// BoxRows is the height of a box, or 0 if no Sudoku has that size. A box is never taller than wide.
func BoxRows(size int) int {
	switch size {
	case 1:
		return 1
	case 4, 6:
		return 2
	case 9, 12:
		return 3
	case 16:
		return 4
	case 25:
		return 5
	}
	return 0
}

var cache [MaxSize + 1]struct {
	once  sync.Once
	shape *Shape
}

// Of returns the shape of a size that [BoxRows] knows.
func Of(size int) *Shape {
	entry := &cache[size]
	entry.once.Do(func() { entry.shape = build(size) })
	return entry.shape
}

func build(size int) *Shape {
	s := &Shape{Size: size, BoxRows: BoxRows(size), BoxCols: size / BoxRows(size)}
	s.Units, s.Seats = make([][]int, 3*size), make([][3]Seat, size*size)
	for cell := range s.Seats {
		row, col := cell/size, cell%size
		box := row/s.BoxRows*s.BoxRows + col/s.BoxCols
		for kind, unit := range [...]int{row, size + col, 2*size + box} {
			s.Seats[cell][kind] = Seat{Unit: unit, Bit: 1 << len(s.Units[unit])}
			s.Units[unit] = append(s.Units[unit], cell)
		}
	}
	for cell := range s.Seats {
		seats := &s.Seats[cell]
		for kind := range seats {
			for other := range seats {
				seats[kind].Shared[other] = s.placesIn(seats[kind].Unit, seats[other].Unit)
			}
		}
	}
	return s
}

// placesIn is the places of a unit whose cells also lie in the other unit.
func (s *Shape) placesIn(unit, other int) (places uint32) {
	kind := s.KindOf(other)
	for place, cell := range s.Units[unit] {
		if s.Seats[cell][kind].Unit == other {
			places |= 1 << place
		}
	}
	return places
}

// All is the set of every digit, or of every place in a unit.
func (s *Shape) All() uint32 { return 1<<s.Size - 1 }

// KindOf is the kind of a unit.
func (s *Shape) KindOf(unit int) Kind { return Kind(unit / s.Size) }

// Sees reports whether two different cells share a unit.
func (s *Shape) Sees(a, b int) bool {
	x, y := &s.Seats[a], &s.Seats[b]
	return a != b && (x[Row].Unit == y[Row].Unit || x[Column].Unit == y[Column].Unit || x[Box].Unit == y[Box].Unit)
}

// UnitName is such as "box 4".
func (s *Shape) UnitName(unit int) string {
	return s.KindOf(unit).String() + " " + strconv.Itoa(unit%s.Size+1)
}

// CellName is such as "r2c7".
func (s *Shape) CellName(cell int) string {
	return "r" + strconv.Itoa(cell/s.Size+1) + "c" + strconv.Itoa(cell%s.Size+1)
}
