// Package read holds the layouts in which a word search, a Boggle board and a list of words are
// written, one to a file.
package read

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
)

const (
	bytesPerWord = 16 // a string's header
	emptyInput   = "the input is empty; expected a board of letters"
)

// Options says what is known of an input.
type Options struct {
	Format    string
	BoardOnly bool // the words come from elsewhere, which helps to tell a title from a board of one row

	hasTiles bool // Qu is one cell
}

// letters takes any character but a separator for a cell. Its Symbols are only those that are read the quick way.
var letters = oldgrid.Alphabet{
	Name: "one letter", AllowsCounting: true,
	Symbols: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789#.*?",
	Cut: func(s string) int {
		if r, _ := utf8.DecodeRuneInString(s); unicode.IsControl(r) || r == ',' || r == ';' {
			return 0
		}
		return board.LetterSize(s)
	},
}

// parseBoard reads lines as one board, under an optional size. A spreadsheet's empty cell is a hole.
func parseBoard(src *text.Source, lines []text.Line) (board.Board, error) {
	g, err := parseGrid(lines)
	if err != nil {
		return board.Board{}, err
	}
	if err := src.Afford(2 * g.Rows * g.Cols); err != nil {
		return board.Board{}, err
	}
	b := board.Builder{Board: board.Board{Cells: make([]board.Symbol, 0, g.Rows*g.Cols)}}
	isPlain := g.Separator == ""
	for row := range g.Rows {
		if isPlain = isPlain && b.AddASCII(g.Packed(row), g.Cols); !isPlain {
			for _, cell := range g.Row(row) {
				b.Add(cell.Text)
			}
		}
		if err := b.EndRow(); err != nil {
			return board.Board{}, g.Errorf(row, 0, "%s", err)
		}
	}
	return b.Board, nil
}

// parseGrid falls back on a looser reading, and says so, where gaps are uneven or bars frame no grid.
func parseGrid(lines []text.Line) (*oldgrid.Grid, error) {
	withHoles, withBars := letters, letters
	withHoles.AllowsEmpty, withBars.Symbols = true, letters.Symbols+"|"
	sheet := letters.Find(lines, true)
	g, fault := sheet.Parse(withHoles)
	if fault == nil {
		return g, nil
	}
	if g, err := sheet.Parse(letters); err == nil {
		lines[0].Notef("the columns do not line up, and the gaps are not read as empty cells; commas would show those")
		return g, nil
	}
	if g, err := sheet.Parse(withBars); err == nil {
		lines[0].Notef("each | is read as a letter, since the bars frame no grid")
		return g, nil
	}
	return nil, fault
}

// form is what a line is like as a row. It is the zero value if the line cannot be one.
type form struct {
	cells       int
	isSeparated bool
}

func formOf(line text.Line) form {
	cells, err := letters.Split(nil, withTiles(line, board.MaxCells))
	if err != nil {
		return form{}
	}
	return form{len(cells), len(cells) > 1 && cells[1].Offset > cells[0].Offset+len(cells[0].Text)}
}

func haveOneForm(rows []text.Line) bool {
	first := formOf(rows[0])
	return text.Every(rows, func(row text.Line) bool { return formOf(row) == first })
}

// isGrid reports whether the first two lines are rows of one board.
func isGrid(block []text.Line) bool {
	if len(block) < 2 {
		return false
	}
	first, second := formOf(block[0]), formOf(block[1])
	return first.cells > 0 && first == second || first.isSeparated && second.isSeparated
}

// isSeparatedGrid tells a board from a list of words, as nothing tells a packed one.
func isSeparatedGrid(block []text.Line) bool {
	rows := withoutRules(block)
	return isGrid(rows) && formOf(rows[0]).isSeparated
}

// withoutRules is the first few lines of a block, less those of a frame.
func withoutRules(block []text.Line) []text.Line {
	const enough = 5 // for a size, and two rows with a rule above each
	return slices.DeleteFunc(slices.Clone(block[:min(len(block), enough)]), letters.IsRule)
}

// firstBlock splits off the first lines that have no empty one between them.
func firstBlock(lines []text.Line) (block, rest []text.Line) {
	lines = skipEmpty(lines)
	if end := slices.IndexFunc(lines, text.Line.IsEmptyRow); end >= 0 {
		return lines[:end], skipEmpty(lines[end:])
	}
	return lines, nil
}

func skipEmpty(lines []text.Line) []text.Line {
	for len(lines) > 0 && lines[0].IsEmptyRow() {
		lines = lines[1:]
	}
	return lines
}
