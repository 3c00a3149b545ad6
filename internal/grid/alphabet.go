package grid

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/text"
)

// Alphabet is all that a puzzle tells the reader of grids.
type Alphabet struct {
	// Symbols is the characters that are cells, such as ".#", or with Cut the usual ones. None of them is ever a
	// separator or a bracket. Packed rows are quickest to read if they hold only the first two.
	Symbols string
	// Cut, if it is set, returns the length of the cell with which s begins, or 0 if there is none.
	Cut func(s string) int
	// IsWord, if it is set, accepts longer cells, which can stand only between separators: 12, -1 or red.
	IsWord func(s string) bool
	// Name is for messages, such as "a letter". Symbols need none.
	Name string

	// Blank is the symbols for a cell that holds nothing, such as "." and "0" in Sudoku. In a grid that never
	// uses one, a space or a spreadsheet's empty cell may have been meant for it.
	Blank string
	// AllowsEmpty makes a spreadsheet's empty cell a cell, whose text is "", unless the grid uses a Blank.
	AllowsEmpty bool
	// Dividers may stand between runs of cells, as the spaces do in "53. .7. ...". With any, so may blanks and bars.
	Dividers string
	// Counting is those of "0", "1" and "A" from which the puzzle's own cells often count up. With "A", the row
	// "A B C" is read as cells, and not as the names of columns.
	Counting string
	// IsSquare ends a grid once it has as many rows as columns, and lets empty lines stand among them.
	IsSquare bool
	// Trim, if it is set, takes what is the puzzle's own, such as a comment, off a line. The rest keeps its columns.
	Trim func(text.Line) text.Line
}

func (a Alphabet) cut(s string) int {
	r, size := utf8.DecodeRuneInString(s)
	switch {
	case r == utf8.RuneError:
		return 0
	case a.Cut != nil:
		return a.Cut(s)
	case strings.ContainsRune(a.Symbols, r):
		return size
	}
	return 0
}

func (a Alphabet) isCell(s string) bool {
	if s == "" {
		return false
	}
	if a.cut(s) == len(s) {
		return true
	}
	return a.IsWord != nil && !strings.Contains(s, text.Undecoded) && a.IsWord(s)
}

// asCell returns a separated field as a cell. Programs print 1 as True or 1.0, which stand for it if they are no cells.
func (a Alphabet) asCell(f text.Field) (cell text.Field, ok bool) {
	if a.isCell(f.Text) {
		return f, true
	}
	whole, fraction, _ := strings.Cut(f.Text, ".")
	switch {
	case strings.EqualFold(f.Text, "true"):
		f.Text = "1"
	case strings.EqualFold(f.Text, "false"):
		f.Text = "0"
	case text.IsDigits(whole) && text.IsMadeOf(fraction, "0"):
		f.Text = whole
	}
	return f, a.isCell(f.Text)
}

// hasBlank reports whether a row spells a blank cell. "5,0,3" does; "5,10,3" and "5.0,3.0" do not.
func (a Alphabet) hasBlank(row string) bool {
	if !strings.ContainsAny(row, a.Blank) {
		return false
	}
	for field := range strings.FieldsFuncSeq(row, text.InSet(aroundCells)) {
		if !strings.ContainsAny(field, a.Blank) {
			continue
		}
		cell, ok := a.asCell(text.Field{Text: field})
		isOneCell := ok && strings.ContainsAny(row, ",;\t")
		if !isOneCell || text.IsMadeOf(cell.Text, a.Blank) {
			return true
		}
	}
	return false
}

// takesAnyLetter reports whether a word's letters could all be cells.
func (a Alphabet) takesAnyLetter() bool { return a.cut("w") > 0 && a.cut("Z") > 0 }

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
