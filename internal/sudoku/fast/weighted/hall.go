package weighted

import (
	"math/bits"

	"puzzlekit/internal/sudoku/shape"
)

// breaksHall reports whether Hall's condition fails: some unit has too few digits for some of its cells,
// or some digit too few columns for some rows. Search alone would try every order of them before it saw that.
func breaksHall(s *shape.Shape, domains []uint32) bool {
	size := s.Size
	var sets [shape.MaxSize]uint32
	for _, cells := range s.Units {
		for place, cell := range cells {
			sets[place] = domains[cell]
		}
		if !canMatch(sets[:size]) {
			return true
		}
	}
	for digit := range uint(size) {
		clear(sets[:])
		for row, cells := range s.Units[:size] {
			for column, cell := range cells {
				sets[row] |= domains[cell] >> digit & 1 << column
			}
		}
		if !canMatch(sets[:size]) {
			return true
		}
	}
	return false
}

// canMatch reports whether each set can have a member of its own, by augmenting paths.
func canMatch(sets []uint32) bool {
	var owners [32]int // the set that has each member, from 1
	var visited uint32
	var claim func(set int) bool
	claim = func(set int) bool {
		for sets[set]&^visited != 0 {
			member := bits.TrailingZeros32(sets[set] &^ visited)
			visited |= 1 << member
			if owners[member] == 0 || claim(owners[member]-1) {
				owners[member] = set + 1
				return true
			}
		}
		return false
	}
	for set := range sets {
		visited = 0
		if !claim(set) {
			return false
		}
	}
	return true
}
