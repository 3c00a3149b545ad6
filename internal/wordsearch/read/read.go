// Package read holds the grammars of word searches, Boggle boards and lists of words.
//
//	read.go        what they share: the options, and a board's cells
//	printed.go     a board with its words under it, or above it
//	literal.go     LeetCode's literals, and JSON
//	words.go       a printed list of words
//	entries.go     the words on one line of it
//	dictionary.go  a plain list of words
//	boggle.go      Boggle's grids; oneline.go has its boards of one line
package read

import (
	"strings"
	"unicode"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
)

// Options states the dialect, or as much of it as the user knows.
type Options struct {
	dialect.Options
	Colon     Colon
	Spaces    Spaces
	BoardOnly bool // the words come from elsewhere
}

// Colon is what a line of a list with a colon or a dash holds. The zero value leaves that open.
type Colon string

// The values of [Colon].
const (
	Clue  Colon = "clue"  // COW: gives milk
	Label Colon = "label" // Animals: cow, hen
)

// Spaces is what single spaces do in a list. With the zero value they join, unless every line has some.
type Spaces string

// The values of [Spaces].
const (
	Join  Spaces = "join"
	Split Spaces = "split"
)

// letters takes any character but a separator for a cell. Its Symbols are only those that are read the quick way.
var letters = grid.Alphabet{
	Name: "one letter", Counting: "A", AllowsEmpty: true, Cut: cutLetter,
	Symbols: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789#.*?",
}

func cutLetter(s string) int {
	if r := text.FirstRune(s); unicode.IsControl(r) || r == ',' || r == ';' {
		return 0
	}
	return board.LetterSize(s)
}

// readBoard takes a grid, unless a literal is next. An empty cell is a hole, and the tile Qu is the cell Q.
func (o Options) readBoard(r *dialect.Reader, a grid.Alphabet) (board.Board, *grid.Grid, error) {
	first, _ := underTitles(r)
	if o.IsAuto() && first.HasLiteral() && !hasBracketedRows(r) {
		return board.Board{}, nil, dialect.ErrOtherLayout
	}
	if o.Layout == "grid" && len(grid.Fields(first.Text)) == 1 && !strings.Contains(first.Text, "][") {
		a.Symbols += "[({" // which are then letters of a packed row
	}
	g, err := grid.Read(r, a)
	if err != nil {
		return board.Board{}, nil, err
	}
	if g.Rows > board.MaxCells/g.Cols {
		return board.Board{}, nil, g.Line(0).Errorf("%s", board.ErrLargeBoard)
	}
	if err := r.CheckBudget(2 * g.Rows * g.Cols); err != nil {
		return board.Board{}, nil, err
	}
	b := board.Builder{Board: board.Board{Cells: make([]board.Symbol, 0, g.Rows*g.Cols)}}
	for row := range g.Rows {
		if !b.AddASCII(g.Packed(row), g.Cols) {
			for _, cell := range g.Row(row) {
				b.Add(asCell(cell.Text))
			}
		}
		if err := b.EndRow(); err != nil {
			return board.Board{}, nil, g.Errorf(row, 0, "%s", err)
		}
	}
	return b.Board, g, nil
}

// asCell drops the u of Boggle's double tile.
func asCell(tile string) string {
	if isQu(tile) {
		return tile[:1]
	}
	return tile
}

func isQu(s string) bool { return len(s) == len("qu") && board.StartsWithQu(s) }

// underTitles is the first line of data, and the lines below it. It takes nothing.
func underTitles(r *dialect.Reader) (text.Line, *text.Source) {
	ahead := r.Fork()
	ahead.SkipWhile(func(line text.Line) bool { return line.IsEmptyRow() || r.IsTitle(line) })
	first, _ := ahead.Next()
	return first, ahead
}

// hasBracketedRows reports whether the board is rows that are each in brackets, and not one list of rows.
func hasBracketedRows(r *dialect.Reader) bool {
	first, below := underTitles(r)
	second, _ := below.Peek()
	return grid.HasBracketedRows(r, tiles) && (!first.HasLiteral() || tiles.Width(second) > 1 && second.HasLiteral())
}
