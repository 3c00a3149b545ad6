package mazeproblems

import (
	"context"

	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/sample"
	"puzzlekit/internal/maze"
)

const (
	// smallMazeSide leaves space for a room in which a search that forgets where it has been never ends.
	smallMazeSide = 12

	// mediumSide is too large for a search that visits a cell many times, and for a key of joined
	// digits: "111" is both row 1, column 11 and row 11, column 1.
	mediumSide = 40
)

// The percentage of walls that usually leaves a way through, but a winding one.
const (
	rookWalls = 30
	kingWalls = 45
)

// drawWalls makes rows of '.' and '#'. Scattered walls are mostly near the given percentage.
func drawWalls(s sample.Source, rows, cols, percent int) []string {
	var isWall func(row, col int) bool
	switch s.IntN(16) {
	case 0, 1:
		design := maze.GenerateOptions{Kind: sample.Pick(s, maze.Perfect, maze.Braid), Rows: rows, Cols: cols}
		m := sample.Must(maze.Generate(context.Background(), design, s.Rand, maze.Options{}))
		isWall = func(row, col int) bool { return !m.IsOpen(maze.Cell{Row: row, Col: col}) }
	case 2:
		return corridor(rows, cols)
	case 3:
		return deadEndRoom(rows, cols)
	case 4: // the same, to the right of the start
		return sample.Transposed(deadEndRoom(cols, rows))
	default:
		percent += sample.Pick(s, -percent, -15, -15, -5, -5, 0, 0, 5, 5, 20)
		isWall = func(int, int) bool { return s.IntN(100) < percent }
	}
	return sample.Patterned(rows, cols, '#', isWall)
}

func drawMaze(s sample.Source, maxSide, percent int) []string {
	rows, cols := s.Shape(sample.Pick(s, smallMazeSide, mediumSide), maxSide)
	return drawWalls(s, rows, cols, percent)
}

// drawSquareMaze mostly leaves the first and last corner open.
func drawSquareMaze(s sample.Source, maxSide, percent int) []string {
	side := s.Size(1, sample.Pick(s, smallMazeSide, mediumSide), maxSide)
	rows := drawWalls(s, side, side, percent)
	if s.OneIn(8) {
		return rows
	}
	return withCorners(rows, "..")
}

// drawMarkedMaze puts A and B in opposite corners, or anywhere.
func drawMarkedMaze(s sample.Source, maxSide int) []string {
	rows := drawMaze(s, maxSide, rookWalls)
	width, cells := len(rows[0]), len(rows)*len(rows[0])
	switch {
	case cells == 1:
		return list.Of("AB")
	case !s.OneIn(3):
		return sample.Pick(s, sample.Symmetries(withCorners(rows, "AB"))...)
	}
	for i, cell := range s.Distinct(2, 0, int64(cells-1)) {
		rows = sample.Marked(rows, maze.Cell{Row: int(cell) / width, Col: int(cell) % width}, "AB"[i])
	}
	return rows
}

// deadEndRoom has a room below the start, and the way to the goal along the top and the right.
func deadEndRoom(rows, cols int) []string {
	return sample.Patterned(rows, cols, '#', func(row, col int) bool {
		isTopWall := row == 1 && col > 0 && col < cols-1
		isRightWall := row > 0 && col == cols-2
		return isTopWall || isRightWall
	})
}

// corridor winds through the whole grid, which is as deep as a recursion can get.
func corridor(rows, cols int) []string {
	return sample.Patterned(rows, cols, '#', func(row, col int) bool {
		return (row%4 == 1 && col < cols-1) || (row%4 == 3 && col > 0)
	})
}

// withCorners puts two marks at the top left and the bottom right.
func withCorners(rows []string, marks string) []string {
	rows = sample.Marked(rows, maze.Cell{}, marks[0])
	return sample.Marked(rows, maze.Cell{Row: len(rows) - 1, Col: len(rows[0]) - 1}, marks[1])
}
