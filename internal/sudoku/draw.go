package sudoku

import (
	"puzzlekit/internal/picture"
	"puzzlekit/internal/sudoku/sheet"
)

// Draw shows a grid with all the puzzle's rules, and its givens in bold. To draw a puzzle alone, pass it as both.
func Draw(puzzle, g Grid) (picture.Picture, error) {
	return sheet.Draw(puzzle, g, g.Givens() > puzzle.Givens())
}
