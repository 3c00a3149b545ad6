// Package shape is the geometry of a Sudoku: which cells make up each unit, and which further rules bind them.
// A unit is a set of cells that holds every digit once. Cells are numbered from 0 in reading order.
package shape

import (
	"slices"
	"strconv"
	"sync"

	"puzzlekit/internal/sudoku/rule"
)

// MaxSize is the longest side, so a set of digits, or of places in a unit, fits in 32 bits.
const MaxSize = 25

// MaxUnits is the rows, columns and boxes of the largest grid, its 2 diagonals and its 16 windows.
const MaxUnits = 3*MaxSize + 2 + 16

// maxSeats is a row, a column, a box and two more. The cell on both diagonals is in no window.
const maxSeats = 5

// Kind tells units apart.
type Kind int

// The kinds of unit, in the order of [Shape.Units]. A jigsaw's regions are its boxes.
const (
	Row Kind = iota
	Column
	Box
	Extra // a diagonal or a window
)

// Seat is where a cell lies in one of its units. Its sets have a bit for each place in that unit.
type Seat struct {
	Unit   int
	Shared [maxSeats]uint32 // for each of the cell's seats, the places that lie in that unit too
	Bit    uint32           // the cell's own place
}

// Shape is shared, and must not be changed.
type Shape struct {
	Rules
	Size             int
	BoxRows, BoxCols int      // 0 in a jigsaw
	Units            [][]int  // the cells of each, in reading order
	Seats            [][]Seat // by cell: in its row, column and box, and then in any extra units

	Layout   rule.Layout
	Expanded []rule.Constraint // the constraints, each on the cells that it binds
}

// BoxRows is the height of the usual box, or 0 if that size has none. It is never taller than wide.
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

// cache is by size, and by whether there are diagonals and windows.
var cache [MaxSize + 1][4]struct {
	once  sync.Once
	shape *Shape
}

// Of returns the ordinary shape of a size that [BoxRows] knows.
func Of(size int) *Shape { return cached(size, Rules{}) }

func cached(size int, r Rules) *Shape {
	kind := 0
	if r.Diagonals {
		kind++
	}
	if r.Windows {
		kind += 2
	}
	entry := &cache[size][kind]
	entry.once.Do(func() { entry.shape = build(size, r) })
	return entry.shape
}

func build(size int, rules Rules) *Shape {
	s := &Shape{Rules: rules, Size: size, Units: make([][]int, 3*size), Seats: make([][]Seat, size*size)}
	boxes := rules.Regions
	if boxes == nil {
		boxes = Boxes(size, BoxRows(size))
	}
	for rows := 1; rows <= size; rows++ {
		if size%rows == 0 && slices.Equal(boxes, Boxes(size, rows)) {
			s.BoxRows, s.BoxCols = rows, size/rows
		}
	}
	for cell, box := range boxes {
		for _, unit := range [...]int{cell / size, size + cell%size, 2*size + box} {
			s.Units[unit] = append(s.Units[unit], cell)
		}
	}
	s.Units = append(s.Units, rules.extraUnits(size)...)
	for unit, cells := range s.Units {
		for place, cell := range cells {
			s.Seats[cell] = append(s.Seats[cell], Seat{Unit: unit, Bit: 1 << place})
		}
	}
	s.linkSeats()
	s.Layout = rule.Layout{Size: size, Regions: boxes}
	s.Expanded = rule.Expand(rules.Constraints, s.Layout)
	return s
}

// linkSeats fills in what they share. The engines walk the seats of one cell after another,
// so it also lays them side by side.
func (s *Shape) linkSeats() {
	shared := make([][MaxUnits]uint32, len(s.Units)) // the places of one unit that lie in another
	for _, seats := range s.Seats {
		for _, seat := range seats {
			for _, other := range seats {
				shared[seat.Unit][other.Unit] |= seat.Bit
			}
		}
	}
	all := slices.Concat(s.Seats...)
	for cell := range s.Seats {
		seats := all[:len(s.Seats[cell])]
		for i := range seats {
			for j := range seats {
				seats[i].Shared[j] = shared[seats[i].Unit][seats[j].Unit]
			}
		}
		s.Seats[cell], all = seats, all[len(seats):]
	}
}

// Boxes gives each cell the number of its box, for boxes of that height.
func Boxes(size, boxRows int) []int {
	boxes := make([]int, size*size)
	for cell := range boxes {
		boxes[cell] = cell/size/boxRows*boxRows + cell%size/(size/boxRows)
	}
	return boxes
}

// SeatIn is the index of the cell's seat in a unit, or -1.
func (s *Shape) SeatIn(cell, unit int) int {
	seats := s.Seats[cell]
	for i := range seats {
		if seats[i].Unit == unit {
			return i
		}
	}
	return -1
}

// All is the set of every digit, or of every place in a unit.
func (s *Shape) All() uint32 { return 1<<s.Size - 1 }

// KindOf is the kind of a unit.
func (s *Shape) KindOf(unit int) Kind { return min(Kind(unit/s.Size), Extra) }

// Sees reports whether two different cells share a unit.
func (s *Shape) Sees(a, b int) bool {
	for i := range s.Seats[a] {
		if s.SeatIn(b, s.Seats[a][i].Unit) >= 0 {
			return a != b
		}
	}
	return false
}

// UnitName is such as "box 4".
func (s *Shape) UnitName(unit int) string {
	kind := s.KindOf(unit)
	name, index := [...]string{"row", "column", "box", "window"}[kind], unit-int(kind)*s.Size
	switch {
	case kind == Box && s.IsJigsaw():
		name = "region"
	case kind == Extra && s.Diagonals && index < 2:
		return [...]string{"the main diagonal", "the antidiagonal"}[index]
	case kind == Extra && s.Diagonals:
		index -= 2
	}
	return name + " " + strconv.Itoa(index+1)
}

// CellName is such as "r2c7".
func (s *Shape) CellName(cell int) string { return cellName(cell, s.Size) }

func cellName(cell, size int) string {
	return "r" + strconv.Itoa(cell/size+1) + "c" + strconv.Itoa(cell%size+1)
}
