package oldgrid

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/text"
)

// Alphabet is all that a puzzle tells the reader of grids.
type Alphabet struct {
	// Symbols is the characters that are cells, or with Cut the usual ones. None of them is ever a separator or a bracket.
	Symbols string
	// Cut, if it is set, is the length of the cell with which s begins, or 0 if there is none.
	Cut func(s string) int
	// Name is for messages, such as "a letter". Symbols need none.
	Name string
	// IsTitle, if it is set, judges the first of the lines in place of [Alphabet.ReadsAsWords].
	IsTitle func(lines []text.Line) bool

	// Blank is the symbols for a cell that holds nothing. In a grid that never uses one, a space or a
	// spreadsheet's empty cell may have been meant for it, and so is not passed over.
	Blank string
	// AllowsEmpty makes a spreadsheet's empty cell a cell, whose text is "", unless the grid uses a Blank.
	AllowsEmpty bool
	// AllowsGroups lets spaces or bars stand between runs of cells, as in "53. .7. ...".
	AllowsGroups bool
	// AllowsCounting is for cells that may well run 1 2 3 or A B C.
	AllowsCounting bool
	// PrefersHeader settles a first line that is both the grid's size and a row of it.
	PrefersHeader bool
}

func (a Alphabet) cut(s string) int {
	if a.Cut != nil {
		return a.Cut(s)
	}
	if r, size := utf8.DecodeRuneInString(s); strings.ContainsRune(a.Symbols, r) {
		return size
	}
	return 0
}

func (a Alphabet) isOneCell(s string) bool { return s != "" && a.cut(s) == len(s) }

// String says what a cell should be.
func (a Alphabet) String() string {
	if a.Name != "" {
		return a.Name
	}
	var quoted []string
	for _, r := range a.Symbols {
		quoted = append(quoted, strconv.QuoteRune(r))
	}
	return text.Or(quoted)
}
