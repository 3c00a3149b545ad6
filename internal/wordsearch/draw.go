package wordsearch

import (
	"fmt"

	"github.com/rivo/uniseg"

	"puzzlekit/internal/picture"
	"puzzlekit/internal/text"
)

// maxDrawnCells is the largest board that is drawn. A larger one would not be legible.
const maxDrawnCells = 250_000

// Draw shows the board with its straight words circled, or its bending words traced from a disc.
// Each match must have a path.
func Draw(b Board, matches []Match, moves Moves) (picture.Picture, error) {
	p, err := drawLetters(b, 0)
	if err != nil {
		return p, err
	}
	colors := colorsOf(b, matches)
	for i := range p.Labels {
		p.Labels[i].Bold = colors[i] != picture.Paper
		if !p.Labels[i].Bold && len(matches) > 0 {
			p.Labels[i].Color = picture.Muted
		}
	}
	for i, m := range matches {
		points := centers(m.Path)
		outline := picture.Stroke{Points: points, Width: 0.76, Color: picture.Series(i), Hollow: true}
		if moves == Line {
			outline.Points = []picture.Point{points[0], points[len(points)-1]}
		} else {
			outline.Width = 0.62
			p.Strokes = append(p.Strokes, picture.Stroke{Points: points[:1], Width: outline.Width, Color: picture.Tint})
		}
		p.Strokes = append(p.Strokes, outline)
	}
	return p, nil
}

func centers(path Path) []picture.Point {
	points := make([]picture.Point, len(path))
	for i, cell := range path {
		points[i] = picture.Center(cell.Row, cell.Col)
	}
	return points
}

// DrawPage shows a puzzle for a PDF, which lays out the list of words itself.
func DrawPage(puzzle Puzzle) (picture.Picture, error) {
	p, err := drawLetters(puzzle.Board, 0)
	p.Words = puzzle.Labels
	return p, err
}

// DrawPuzzle shows a puzzle for an image: the board, and under it the words to find.
func DrawPuzzle(puzzle Puzzle) (picture.Picture, error) {
	list := listInColumns(puzzle.Labels, puzzle.Board)
	rowsBelow := 0
	for _, label := range list {
		rowsBelow = max(rowsBelow, label.Row+1-puzzle.Board.Rows)
	}
	p, err := drawLetters(puzzle.Board, rowsBelow)
	p.Labels = append(p.Labels, list...)
	return p, err
}

// listInColumns lays the words out under the board, in as many columns as fit its width.
func listInColumns(words []string, b Board) (list []picture.Label) {
	const lettersPerCell = 3
	span := 1
	for _, word := range words {
		span = max(span, min(b.Cols, uniseg.StringWidth(word)/lettersPerCell+1))
	}
	columns := max(1, min(b.Cols/span, len(words)))
	rows := (len(words) + columns - 1) / columns
	span = b.Cols / columns
	indent := b.Cols % columns / 2
	for i, word := range words {
		row, col := b.Rows+1+i%rows, indent+i/rows*span
		list = append(list, picture.Label{Row: row, Col: col, Span: span, Text: text.Printable(word), Color: picture.Ink})
	}
	return list
}

func drawLetters(b Board, rowsBelow int) (picture.Picture, error) {
	const smallestCell, largestCell = 14, 48
	if len(b.Cells) > maxDrawnCells {
		return picture.Picture{}, fmt.Errorf("the board has more than %d cells, the limit for a picture", maxDrawnCells)
	}
	cell := max(smallestCell, picture.FitCell(b.Rows, b.Cols, largestCell))
	right, bottom := float64(b.Cols), float64(b.Rows)
	frame := []picture.Point{{}, {X: right}, {X: right, Y: bottom}, {Y: bottom}, {}}
	p := picture.Picture{
		Title: fmt.Sprintf("A word search of %d by %d letters", b.Rows, b.Cols),
		Rows:  b.Rows + rowsBelow, Cols: b.Cols, CellPixels: cell, Margin: cell / 2,
		Strokes: []picture.Stroke{{Points: frame, Width: 0.04, Color: picture.Ink}},
	}
	for i, s := range b.Cells {
		p.Labels = append(p.Labels, picture.Label{Row: i / b.Cols, Col: i % b.Cols, Text: b.Letter(s), Color: picture.Ink})
	}
	return p, nil
}
