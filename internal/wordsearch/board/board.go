// Package board is a word search as it was written: a rectangle of letters, and words on it.
// A letter is a grapheme, so it may be several code points.
package board

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/text"
)

// Limits on a puzzle.
const (
	MaxCells       = 64_000_000
	MaxLetters     = 65_000 // different ones, on a board or in a dictionary
	MaxWordLetters = 2_000_000
	MaxWords       = 10_000_000
)

// Puzzle is a board and the words that came with it.
type Puzzle struct {
	Board     Board
	Words     []string // as they would be on the board
	Labels    []string // each of the words as it was typed
	IsList    bool     // the words were a list in a literal, whose answer on LeetCode is a list too
	IsLiteral bool     // the board was one
	IsPrinted bool     // it has a list of words and is not LeetCode's, so its words run straight by default
}

// Board is a rectangle of letters, as they were written.
type Board struct {
	Rows, Cols int

	Cells  []Symbol // row by row
	Others []string // the letters that are not ASCII
}

// Hole is a cell that has no letter.
const Hole Symbol = 0

// Symbol is [Hole], or an ASCII letter itself, or utf8.RuneSelf+i for the letter Board.Others[i].
type Symbol = uint16

// New makes a board from rows of letters with nothing between them.
func New(rows []string) (Board, error) {
	var b Builder
	for _, row := range rows {
		for letter := range Letters(row) {
			b.Add(letter)
		}
		if err := b.EndRow(); err != nil {
			return Board{}, err
		}
	}
	if b.Rows == 0 {
		return Board{}, errors.New("the board has no rows")
	}
	return b.Board, nil
}

// Equal reports whether two boards have the same letters in the same places.
func (b Board) Equal(other Board) bool {
	return b.Cols == other.Cols && slices.Equal(b.Cells, other.Cells) && slices.Equal(b.Others, other.Others)
}

// Contains reports whether there is such a cell.
func (b Board) Contains(row, col int) bool {
	return row >= 0 && row < b.Rows && col >= 0 && col < b.Cols
}

// At is the letter in a cell.
func (b Board) At(row, col int) string { return b.Letter(b.Cells[row*b.Cols+col]) }

// Letter is what a symbol of the board stands for.
func (b Board) Letter(s Symbol) string {
	if s == Hole {
		return ""
	}
	if s < utf8.RuneSelf {
		return string([]byte{byte(s)}) // which does not allocate
	}
	return b.Others[s-utf8.RuneSelf]
}

// Has reports whether a character is a letter of the board.
func (b Board) Has(r rune) bool {
	if r < utf8.RuneSelf {
		return slices.Contains(b.Cells, Symbol(r))
	}
	return slices.Contains(b.Others, string(r))
}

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

// Table is the letters of each row, with "" for a hole.
func (b Board) Table() [][]string {
	rows := make([][]string, b.Rows)
	for cell, s := range b.Cells {
		rows[cell/b.Cols] = append(rows[cell/b.Cols], b.Letter(s))
	}
	return rows
}

// Builder makes a board a letter at a time.
type Builder struct {
	Board
	symbols map[string]Symbol
}

// Add puts a letter in the next cell. "" makes it a hole.
func (b *Builder) Add(letter string) {
	if letter == "" {
		b.Cells = append(b.Cells, Hole)
		return
	}
	if len(letter) == 1 && letter[0] < utf8.RuneSelf {
		b.Cells = append(b.Cells, Symbol(letter[0]))
		return
	}
	s, isKnown := b.symbols[letter]
	if !isKnown && len(b.Others) < math.MaxUint16-utf8.RuneSelf {
		if b.symbols == nil {
			b.symbols = map[string]Symbol{}
		}
		s = Symbol(utf8.RuneSelf + len(b.Others))
		b.symbols[letter] = s
		b.Others = append(b.Others, letter)
	}
	b.Cells = append(b.Cells, s)
}

// AddASCII adds a row at once if it is so many letters of a byte each, and reports whether it was.
func (b *Builder) AddASCII(row string, cols int) bool {
	if len(row) != cols || strings.Contains(row, " ") {
		return false
	}
	start := len(b.Cells)
	b.Cells = slices.Grow(b.Cells, cols)[:start+cols]
	for i := range len(row) {
		b.Cells[start+i] = Symbol(row[i])
	}
	return true
}

// ErrLargeBoard refuses a board of more than [MaxCells].
var ErrLargeBoard = errors.New("the board has more than 64000000 cells, the limit")

// EndRow checks the row that the last letters make.
func (b *Builder) EndRow() error {
	length := len(b.Cells) - b.Rows*b.Cols
	switch {
	case len(b.Cells) > MaxCells:
		return ErrLargeBoard
	case len(b.Others) > MaxLetters:
		return fmt.Errorf("the board has more than %d different letters, the limit", MaxLetters)
	case b.Rows > 0 && length != b.Cols:
		return fmt.Errorf("row %d has %s; expected %d, like the first row", b.Rows+1, text.Plural(length, "cell"), b.Cols)
	case length == 0:
		return errors.New("the row is empty; expected letters")
	}
	b.Rows++
	b.Cols = length
	return nil
}
