package network

import (
	"math/bits"
	"slices"

	"puzzlekit/internal/sudoku/rule"
)

const maxCells = rule.MaxSize * rule.MaxSize

// cell is so small that it indexes an array of maxCells without a bounds check.
type cell uint8

func cellsOf(numbers []int) []cell {
	cells := make([]cell, len(numbers))
	for i, number := range numbers {
		cells[i] = cell(number)
	}
	return cells
}

// cellSet has a bit for each cell.
type cellSet [maxCells / 64]uint64

func setOf(cells []cell) (s cellSet) {
	for _, c := range cells {
		s[c/64] |= 1 << (c % 64)
	}
	return s
}

func (s *cellSet) has(c cell) bool { return s[c/64]>>(c%64)&1 != 0 }
func (s *cellSet) remove(c cell)   { s[c/64] &^= 1 << (c % 64) }

func (s *cellSet) countIn(t *cellSet) int {
	return bits.OnesCount64(s[0]&t[0]) + bits.OnesCount64(s[1]&t[1]) +
		bits.OnesCount64(s[2]&t[2]) + bits.OnesCount64(s[3]&t[3])
}

func (s *cellSet) intersect(t *cellSet) {
	s[0] &= t[0]
	s[1] &= t[1]
	s[2] &= t[2]
	s[3] &= t[3]
}

func (s *cellSet) appendTo(cells []cell) []cell {
	for i := range s {
		for word := s[i]; word != 0; word &= word - 1 {
			cells = append(cells, cell(64*i+bits.TrailingZeros64(word)))
		}
	}
	return cells
}

// without is the cells that are not in the set.
func without(cells []cell, s cellSet) []cell { return slices.DeleteFunc(slices.Clone(cells), s.has) }
