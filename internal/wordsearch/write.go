package wordsearch

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"puzzlekit/internal/picture"
	"puzzlekit/internal/text"
)

// Lines is the rows of the board, with nothing between their letters.
func (b Board) Lines() []string {
	lines := make([]string, b.Rows)
	for row := range lines {
		var line strings.Builder
		for col := range b.Cols {
			line.WriteString(b.At(row, col))
		}
		lines[row] = line.String()
	}
	return lines
}

// Append appends the puzzle as [Parse] reads it: the board, an empty line, and a word a line.
func (p Puzzle) Append(to []byte) []byte {
	to = p.Board.appendCells(to, false, func(int) (picture.Color, bool) { return picture.Ink, true })
	if len(p.Words) > 0 {
		to = append(append(append(to, '\n'), strings.Join(p.Words, "\n")...), '\n')
	}
	return to
}

// Append appends the word and its cells, from 1: "SEE 2,4 3,4 3,3".
func (m Match) Append(to []byte) []byte {
	to = append(to, text.Printable(m.Word)...)
	for _, cell := range m.Path {
		to = strconv.AppendInt(append(to, ' '), int64(cell.Row+1), 10)
		to = strconv.AppendInt(append(to, ','), int64(cell.Col+1), 10)
	}
	return append(to, '\n')
}

// AppendKey appends the board as a printed answer key has it: each word in a colour of its own, and
// a dot for every other letter, so that the words stand out without colour too.
func (b Board) AppendKey(to []byte, matches []Match, pen picture.Pen) []byte {
	colors := b.colorsOf(matches)
	return b.appendCells(to, pen, func(cell int) (picture.Color, bool) {
		if colors[cell] == picture.Paper {
			return picture.Muted, false
		}
		return colors[cell], true
	})
}

// colorsOf is the colour of the first word on each cell, or [picture.Paper].
func (b Board) colorsOf(matches []Match) []picture.Color {
	colors := make([]picture.Color, len(b.cells))
	for i, m := range matches {
		for _, cell := range m.Path {
			if color := &colors[cell.Row*b.Cols+cell.Col]; *color == picture.Paper {
				*color = picture.Series(i)
			}
		}
	}
	return colors
}

// appendCells makes all cells as wide as the widest letter, so that the columns line up.
func (b Board) appendCells(to []byte, pen picture.Pen, look func(cell int) (color picture.Color, isShown bool)) []byte {
	width, dot := 1, "."
	for _, letter := range b.others {
		width = max(width, uniseg.StringWidth(letter))
	}
	if width > 1 {
		dot = "・"
	}
	padded := func(letter string) string {
		return strings.Repeat(" ", max(0, width-uniseg.StringWidth(letter))) + text.Printable(letter)
	}
	dot = padded(dot)
	to = slices.Grow(to, 2*len(b.cells))
	shown := map[symbol]string{}
	for cell, s := range b.cells {
		letter := dot
		color, isShown := look(cell)
		if isShown {
			if letter = shown[s]; letter == "" {
				letter = padded(b.letter(s))
				shown[s] = letter
			}
		}
		if to = append(pen.Append(to, letter, color), ' '); (cell+1)%b.Cols == 0 {
			to[len(to)-1] = '\n'
		}
	}
	return to
}
