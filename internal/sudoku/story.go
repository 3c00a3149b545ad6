package sudoku

import (
	"fmt"
	"slices"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/sudoku/sheet"
	"puzzlekit/internal/trace"
)

func story(puzzle Grid) trace.Story[placement] {
	after := func(choices []placement) Grid {
		g := puzzle.Clone()
		for _, choice := range choices {
			g.Cells[choice.cell] = choice.digit
		}
		return g
	}
	return trace.Story[placement]{
		Title: fmt.Sprintf("%dx%d Sudoku", puzzle.Size, puzzle.Size),
		Describe: func(e *trace.Event, at *trace.Node[placement]) {
			cell := at.Choice.cell
			e.Cell = &grid.Cell{Row: cell / puzzle.Size, Col: cell % puzzle.Size}
			e.Digit = puzzle.Symbols.Name(at.Choice.digit)
			e.Name = puzzle.Shape().CellName(cell) + " = " + e.Digit
			if e.Kind == trace.Prune {
				e.Reason = explainPrune(after(at.Choices()), cell, e.Reason)
			}
		},
		Draw: func(choices []placement) (picture.Picture, error) {
			return sheet.Draw(puzzle, after(choices), true) // the givens have their tint before the first digit too
		},
	}
}

// explainPrune names what stands against the digit in a cell.
func explainPrune(g Grid, cell int, reason string) string {
	s := g.Shape()
	if reason == breaksRule {
		broken := s.Expanded[slices.IndexFunc(s.Expanded, g.Breaks)]
		return fmt.Sprintf("breaks the %s at %s", broken.Kind, s.CellName(broken.Cells[0]))
	}
	for _, seat := range s.Seats[cell] {
		for _, other := range s.Units[seat.Unit] {
			if other != cell && g.Cells[other] == g.Cells[cell] {
				return fmt.Sprintf("%s has it at %s", s.UnitName(seat.Unit), s.CellName(other))
			}
		}
	}
	return reason
}
