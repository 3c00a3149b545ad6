package queens

import (
	"fmt"
	"slices"
	"strconv"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/picture"
)

const (
	squarePixels   = 48
	minCrownPixels = 8 // on a smaller square, a queen is a dot
)

func isDark(row, col int) bool { return (row+col)%2 == 1 }

// queenColor tells the queens that were found from those that were given.
func queenColor(b Board, q grid.Cell) picture.Color {
	if b.IsPlaced(q) {
		return picture.Ink
	}
	return picture.Accent
}

// hasQueen reports whether a queen stands on a square of the solution or, if that is nil, of the puzzle.
func hasQueen(b Board, s Solution, row, col int) bool {
	if s == nil {
		return b.IsPlaced(grid.Cell{Row: row, Col: col})
	}
	return col == int(s[row])
}

// Draw shows a solution on a chessboard or, if it is nil, the puzzle.
func Draw(b Board, s Solution) picture.Picture {
	s = slices.Clone(s)
	p := picture.Picture{
		Title: fmt.Sprintf("%d queens", b.Side()),
		Rows:  b.Side(), Cols: b.Side(),
		CellPixels: picture.FitCell(b.Side(), b.Side(), squarePixels),
		Margin:     squarePixels / 4,
	}
	hasCrowns := p.CellPixels >= minCrownPixels
	p.Fill = func(row, col int) picture.Color {
		switch {
		case b.HasRegions():
			return picture.Region(b.Region(row, col))
		case b.IsBlocked(row, col):
			return picture.Muted
		case !hasCrowns && hasQueen(b, s, row, col):
			return queenColor(b, grid.Cell{Row: row, Col: col})
		case hasCrowns && isDark(row, col): // a finer chequer would hide the dots
			return picture.DarkSquare
		}
		return picture.LightSquare
	}
	if !hasCrowns {
		return p
	}
	if b.HasRegions() {
		p.Rule(1, 1, 0.02, picture.Muted)
		p.Outline(b.Region, 0.08, picture.Ink)
	}
	p.Rule(b.Side(), b.Side(), 0.04, picture.Ink)
	isNumbered := b.HasRegions() && b.HasSplitRegion()
	for square := range b.Side() * b.Side() {
		row, col := square/b.Side(), square%b.Side()
		if isNumbered {
			number := strconv.Itoa(b.Region(row, col) + 1)
			p.Labels = append(p.Labels, picture.Label{Row: row, Col: col, Text: number, Color: picture.Ink, InCorner: true})
		}
		if !hasQueen(b, s, row, col) {
			continue
		}
		color := queenColor(b, grid.Cell{Row: row, Col: col})
		for _, outline := range crown() {
			p.Shapes = append(p.Shapes, picture.Shape{Row: row, Col: col, Points: outline, Color: color})
		}
	}
	return p
}

// crown is the polygons of a queen: five points over a band.
func crown() [][]picture.Point {
	symmetric := func(leftHalf ...picture.Point) []picture.Point {
		outline := slices.Clone(leftHalf)
		for _, point := range slices.Backward(leftHalf) {
			outline = append(outline, picture.Point{X: 1 - point.X, Y: point.Y})
		}
		return outline
	}
	type at = picture.Point
	return [][]picture.Point{
		symmetric(at{X: .25, Y: .70}, at{X: .10, Y: .28}, at{X: .30, Y: .52},
			at{X: .29, Y: .18}, at{X: .43, Y: .48}, at{X: .50, Y: .13}),
		symmetric(at{X: .21, Y: .85}, at{X: .25, Y: .74}),
	}
}
