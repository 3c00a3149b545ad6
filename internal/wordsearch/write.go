package wordsearch

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"puzzlekit/internal/picture"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
)

// AppendPuzzle appends the puzzle as [Parse] reads it: the board, an empty line, and a word a line.
func AppendPuzzle(to []byte, p Puzzle) []byte {
	if slices.Contains(p.Board.Cells, board.Hole) { // only commas can show an empty cell
		for _, row := range p.Board.Table() {
			to = fmt.Appendln(to, text.Printable(strings.Join(row, ",")))
		}
	} else {
		to = appendCells(to, p.Board, false, func(int) (picture.Color, bool) { return picture.Ink, true })
	}
	if len(p.Words) > 0 {
		to = fmt.Appendf(to, "\n%s\n", strings.Join(p.Words, "\n"))
	}
	return to
}

// WriteInput writes puzzles in their plainest form that reads back the same: as [AppendPuzzle] does,
// or else, where a cell is a comma or a word has a space, as JSON.
func WriteInput(w io.Writer, puzzles []Puzzle, o ParseOptions) error {
	var plain []byte
	for i, p := range puzzles {
		if i > 0 {
			plain = append(plain, '\n')
		}
		plain = AppendPuzzle(plain, p)
	}
	again, err := Parse(text.FromString(string(plain)), ParseOptions{BoardOnly: o.BoardOnly})
	if err == nil && slices.EqualFunc(puzzles, again, isSamePuzzle) {
		_, err = w.Write(plain)
		return err
	}
	for _, p := range puzzles {
		if err := WriteJSON(w, p); err != nil {
			return err
		}
	}
	return nil
}

// WriteJSON writes a puzzle as one object. A printed one has labels, by which [Parse] knows it.
func WriteJSON(w io.Writer, p Puzzle) error {
	if !p.IsPrinted {
		p.Labels = nil
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		Board  [][]string `json:"board"`
		Words  []string   `json:"words,omitempty"`
		Labels []string   `json:"labels,omitempty"`
	}{p.Board.Table(), p.Words, p.Labels})
}

func isSamePuzzle(a, b Puzzle) bool {
	return a.Board.Equal(b.Board) && slices.Equal(a.Words, b.Words) && a.IsPrinted == b.IsPrinted
}

// AppendBoggle appends a board as [ParseBoggle] reads it. Its size keeps a row from passing for a board.
func AppendBoggle(to []byte, b Board) []byte {
	return AppendPuzzle(fmt.Appendf(to, "%d %d\n", b.Rows, b.Cols), Puzzle{Board: b})
}

// AppendMatch appends the word and its cells, from 1: "SEE 2,4 3,4 3,3".
func AppendMatch(to []byte, m Match) []byte {
	to = append(to, text.Printable(m.Word)...)
	for _, cell := range m.Path {
		to = cell.Append(append(to, ' '))
	}
	return append(to, '\n')
}

// AppendKey appends the board as a printed answer key has it: each word in a colour of its own, and
// a dot for every other letter, so that the words stand out without colour too.
func AppendKey(to []byte, b Board, matches []Match, pen picture.Pen) []byte {
	colors := colorsOf(b, matches)
	return appendCells(to, b, pen, func(cell int) (picture.Color, bool) {
		if colors[cell] == picture.Paper {
			return picture.Muted, false
		}
		return colors[cell], true
	})
}

// colorsOf is the colour of the first word on each cell, or [picture.Paper].
func colorsOf(b Board, matches []Match) []picture.Color {
	colors := make([]picture.Color, len(b.Cells))
	for i, m := range matches {
		for _, cell := range m.Path {
			if at := cell.Row*b.Cols + cell.Col; colors[at] == picture.Paper {
				colors[at] = picture.Series(i)
			}
		}
	}
	return colors
}

// appendCells writes a dot for a letter that is not shown. All cells are as wide as the widest letter.
func appendCells(to []byte, b Board, pen picture.Pen, style func(cell int) (c picture.Color, isShown bool)) []byte {
	width, dot := 1, "."
	for _, letter := range b.Others {
		width = max(width, uniseg.StringWidth(letter))
	}
	if width > 1 {
		dot = "・"
	}
	padded := func(letter string) string {
		return strings.Repeat(" ", max(0, width-uniseg.StringWidth(letter))) + text.Printable(letter)
	}
	dot = padded(dot)
	to = slices.Grow(to, 2*len(b.Cells))
	shown := map[board.Symbol]string{}
	for cell, s := range b.Cells {
		letter := dot
		color, isShown := style(cell)
		if isShown || s == board.Hole {
			letter = shown[s]
			if letter == "" {
				letter = padded(b.Letter(s))
				shown[s] = letter
			}
		}
		to = append(pen.Append(to, letter, color), ' ')
		if (cell+1)%b.Cols == 0 {
			to[len(to)-1] = '\n'
		}
	}
	return to
}
