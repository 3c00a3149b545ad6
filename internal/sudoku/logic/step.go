package logic

import (
	"fmt"
	"iter"
	"math/bits"
	"strings"

	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// Technique is a way of reasoning. A greater one is harder.
type Technique int

// The techniques, simplest first.
const (
	Nothing Technique = iota // what a full grid needs
	NakedSingle
	HiddenSingle
	LockedCandidates
	NakedPair
	HiddenPair
	NakedTriple
	HiddenTriple
	NakedQuad
	HiddenQuad
	XWing
	Swordfish
	XYWing
	Trial
)

func (t Technique) String() string {
	return [...]string{
		"nothing", "naked single", "hidden single", "locked candidates", "naked pair", "hidden pair", "naked triple",
		"hidden triple", "naked quad", "hidden quad", "X-wing", "swordfish", "XY-wing", "trial",
	}[t]
}

// Candidate is a digit, from 1, in a cell.
type Candidate struct {
	Cell  int
	Digit uint8
}

// Step is one deduction. It either places a digit or removes candidates.
type Step struct {
	Technique Technique
	Cells     []int // that form the pattern; an XY-wing's pivot is first
	Placed    Candidate
	Removed   []Candidate

	digits   uint32 // that form the pattern
	units    []int  // where it lies
	covering []int  // the other units, to which it confines its digit
}

// Places reports whether the step places a digit.
func (s *Step) Places() bool { return s.Placed.Digit != 0 }

// Digits lists the digits that form the pattern.
func (s *Step) Digits() (digits []uint8) {
	for digit := range members(s.digits) {
		digits = append(digits, uint8(digit+1))
	}
	return digits
}

// Describe gives the reason and the effect in words. name says how a digit is written.
func (s *Step) Describe(board *shape.Shape, name func(digit uint8) string) string {
	if s.Places() {
		return fmt.Sprintf("%s; place %s in %s", s.reason(board, name), name(s.Placed.Digit), board.CellName(s.Placed.Cell))
	}
	var cellsOf [shape.MaxSize + 1][]int
	for _, c := range s.Removed {
		cellsOf[c.Digit] = append(cellsOf[c.Digit], c.Cell)
	}
	var effects []string
	for digit, cells := range cellsOf {
		if cells != nil {
			effects = append(effects, "remove "+name(uint8(digit))+" from "+list(cells, board.CellName))
		}
	}
	return s.reason(board, name) + "; " + strings.Join(effects, "; ")
}

func (s *Step) reason(board *shape.Shape, name func(digit uint8) string) string {
	cells, digits := list(s.Cells, board.CellName), list(s.Digits(), name)
	units, covering := list(s.units, board.UnitName), list(s.covering, board.UnitName)
	switch s.Technique {
	case NakedSingle:
		return fmt.Sprintf("%s can hold only %s", cells, digits)
	case HiddenSingle:
		return fmt.Sprintf("in %s, %s fits only in %s", units, digits, cells)
	case LockedCandidates, XWing, Swordfish:
		return fmt.Sprintf("in %s, %s fits only in %s, which lie in %s", units, digits, cells, covering)
	case NakedPair, NakedTriple, NakedQuad:
		return fmt.Sprintf("in %s, %s can hold only %s", units, cells, digits)
	case HiddenPair, HiddenTriple, HiddenQuad:
		return fmt.Sprintf("in %s, %s fit only in %s", units, digits, cells)
	case XYWing:
		return fmt.Sprintf("either digit in %s makes %s or %s a %s",
			board.CellName(s.Cells[0]), board.CellName(s.Cells[1]), board.CellName(s.Cells[2]), name(s.Removed[0].Digit))
	}
	return fmt.Sprintf("the techniques have run out, and only trial can choose between %s", digits)
}

// list is such as "a, b and c".
func list[T any](items []T, name func(T) string) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return text.And(names)
}

// members yields the bits of a set, from 0.
func members(set uint32) iter.Seq[int] {
	return func(yield func(int) bool) {
		for set != 0 && yield(bits.TrailingZeros32(set)) {
			set &= set - 1
		}
	}
}
