package logic

import (
	"fmt"
	"strings"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// wording is a step, with the names that its puzzle has for things.
type wording struct {
	*Step
	cell, unit func(int) string
	digit      func(uint8) string
}

// Describe gives the reason and the effect in words.
func (s *Step) Describe(puzzle board.Grid) string {
	w := wording{s, puzzle.Shape().CellName, puzzle.Shape().UnitName, puzzle.Symbols.Name}
	if s.Places() {
		return fmt.Sprintf("%s; place %s in %s", w.reason(), w.digit(s.Placed.Digit), w.cell(s.Placed.Cell))
	}
	var cellsOf [shape.MaxSize + 1][]int
	for _, c := range s.Removed {
		cellsOf[c.Digit] = append(cellsOf[c.Digit], c.Cell)
	}
	clauses := []string{w.reason()}
	for digit, cells := range cellsOf {
		if cells != nil {
			clauses = append(clauses, "remove "+w.digit(uint8(digit))+" from "+text.And(names(cells, w.cell)))
		}
	}
	return strings.Join(clauses, "; ")
}

func (w wording) reason() string {
	if len(w.Chain) > 0 {
		return w.chain()
	}
	cells, digits := text.And(names(w.Cells, w.cell)), text.And(names(w.Digits(), w.digit))
	units, covering := text.And(names(w.units, w.unit)), text.And(names(w.covering, w.unit))
	switch w.Technique {
	case NakedSingle:
		return fmt.Sprintf("%s can hold only %s", cells, digits)
	case HiddenSingle:
		return fmt.Sprintf("in %s, %s fits only in %s", units, digits, cells)
	case LockedCandidates, XWing, Swordfish, Jellyfish:
		return fmt.Sprintf("in %s, %s fits only in %s, which lie in %s", units, digits, cells, covering)
	case NakedPair, NakedTriple, NakedQuad:
		return fmt.Sprintf("in %s, %s can hold only %s", units, cells, digits)
	case HiddenPair, HiddenTriple, HiddenQuad:
		return fmt.Sprintf("in %s, %s fit only in %s", units, digits, cells)
	case XYWing:
		return fmt.Sprintf("either digit in %s makes %s a %s",
			w.cell(w.Cells[0]), text.Or(names(w.Cells[1:], w.cell)), w.digit(w.Removed[0].Digit))
	case XYZWing:
		return fmt.Sprintf("%s holds one of %s, and each makes %s a %s",
			w.cell(w.Cells[0]), digits, text.Or(names(w.Cells, w.cell)), w.digit(w.Removed[0].Digit))
	case UniqueRectangle:
		return fmt.Sprintf("%s cannot hold only %s, which could be swapped for a second solution; %s",
			cells, digits, w.escape(units))
	case BUGPlusOne:
		return fmt.Sprintf("without %s in %s, every cell would have two candidates "+
			"and every digit two places in a unit, which never leaves just one solution", digits, cells)
	}
	return fmt.Sprintf("the techniques have run out, and only trial can choose between %s", digits)
}

// escape says what keeps a unique rectangle from coming down to its two digits.
func (w wording) escape(units string) string {
	roof, removed := text.Or(names(w.roof, w.cell)), w.Removed[0]
	switch {
	case len(w.units) == 2:
		return fmt.Sprintf("%s has no other candidate, and in %s, %s fits only in those cells, so %s in %s would force that",
			w.cell(w.Cells[0]), units, w.digit(w.confined), w.digit(removed.Digit), w.cell(removed.Cell))
	case len(w.units) == 1:
		return fmt.Sprintf("%s must hold another digit, and in %s, %s fits only in those two",
			roof, units, w.digit(w.confined))
	case len(w.roof) == 1:
		return fmt.Sprintf("only %s has another candidate", roof)
	}
	return fmt.Sprintf("so %s is %s", roof, w.digit(removed.Digit))
}

// chain is such as "if r1c2 is not 5, r1c7 is 5 (row 1); then r4c7 is not 5, so r4c3 is 5 (row 4); thus ...".
func (w wording) chain() string {
	isTrue := func(n Node) string { return text.Or(names(n.Cells, w.cell)) + " is " + w.digit(n.Digit) }
	isFalse := func(n Node) string {
		if len(n.Cells) > 1 {
			return text.And(names(n.Cells, w.cell)) + " are not " + w.digit(n.Digit)
		}
		return w.cell(n.Cells[0]) + " is not " + w.digit(n.Digit)
	}
	links := make([]string, len(w.units))
	for i, unit := range w.units {
		from, to := w.Chain[2*i], w.Chain[2*i+1]
		outcome := "it is " + w.digit(to.Digit)
		if unit != inCell {
			outcome = isTrue(to) + " (" + w.unit(unit) + ")"
		}
		links[i] = "then " + isFalse(from) + ", so " + outcome
		if i == 0 {
			links[i] = "if " + isFalse(from) + ", " + outcome
		}
	}
	return strings.Join(links, "; ") + "; thus " + isTrue(w.Chain[0]) + ", or " + isTrue(w.Chain[len(w.Chain)-1])
}

func names[T any](items []T, name func(T) string) []string {
	all := make([]string, len(items))
	for i, item := range items {
		all[i] = name(item)
	}
	return all
}
