package wordsearch

import (
	"puzzlekit/internal/grid"
	"puzzlekit/internal/trace"
)

// Why a cell is pruned.
const (
	offTheBoard    = "off the board"
	alreadyVisited = "visited"
	wrongLetter    = "wrong letter"
)

// backtrack is the textbook search: depth first from every cell, with a cell marked as visited on
// the way in and restored on the way out. It finds the paths of the word in reading order, until
// the observer says stop. keys is what each symbol is compared as: "a" for A, if case is ignored.
func backtrack(b Board, keys, word []string, moves Moves, observer *trace.Observer[grid.Cell, Path]) {
	visited := make([]bool, b.Rows*b.Cols)
	var path Path

	var visit func(cell grid.Cell, steps []grid.Cell) (goOn bool)
	visit = func(cell grid.Cell, steps []grid.Cell) bool {
		at := cell.Row*b.Cols + cell.Col
		switch {
		case !b.Contains(cell.Row, cell.Col):
			observer.Prune(cell, offTheBoard)
			return true
		case visited[at]:
			observer.Prune(cell, alreadyVisited)
			return true
		case keys[b.Cells[at]] != word[len(path)]:
			observer.Prune(cell, wrongLetter)
			return true
		}
		visited[at] = true
		path = append(path, cell)
		if !observer.Try(cell) {
			return false
		}
		if len(path) == len(word) {
			if !observer.Found(path) {
				return false
			}
			steps = nil
		}
		for i, step := range steps {
			onward := steps
			if moves == Line {
				onward = steps[i : i+1]
			}
			if !visit(grid.Cell{Row: cell.Row + step.Row, Col: cell.Col + step.Col}, onward) {
				return false
			}
		}
		visited[at] = false
		path = path[:len(path)-1]
		observer.Undo()
		return true
	}

	steps := moves.Steps()
	for row := range b.Rows {
		for col := range b.Cols {
			if !visit(grid.Cell{Row: row, Col: col}, steps) {
				return
			}
		}
	}
}
