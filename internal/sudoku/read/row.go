package read

import (
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

const (
	longerThanARow = 30 // so many cells on a line are meant as a whole puzzle

	brackets   = "\"'`[](){}"
	separators = ",;:!/\t" + text.Bars
)

// Any character is let through as a cell here, so that a stray one is named once the symbols are known.
var (
	characters = oldgrid.Alphabet{Cut: cutCharacter, AllowsGroups: true}
	words      = oldgrid.Alphabet{Cut: cutWord}
)

func cutCharacter(s string) int {
	if r, size := utf8.DecodeRuneInString(s); r < utf8.RuneSelf && r != '|' || !strings.ContainsRune(text.Bars, r) {
		return size
	}
	return 0
}

func cutWord(s string) int { return text.IndexAny(s, text.Bars) }

// row is the cells on one line: a row of a grid, or a whole puzzle.
type row struct {
	line     text.Line
	cells    []text.Field // a table's empty cell has no text
	isSpaced bool         // the cells are not packed
}

// errorf reports a fault at a cell, or just after the last.
func (r row) errorf(cell int, format string, args ...any) error {
	if cell < len(r.cells) {
		return r.line.Errorf(r.cells[cell].Offset, format, args...)
	}
	last := r.cells[len(r.cells)-1]
	return r.line.Errorf(last.Offset+len(last.Text), format, args...)
}

// splitRow reads a line as a table's row, or else as numbers, or else as a character for each cell.
func (o Options) splitRow(line text.Line) row {
	if isPlain(line.Text) {
		return row{line, text.Characters(text.Field{Text: line.Text}), false}
	}
	line = withoutLeadIn(line)
	bare := blankOut(withoutComment(line), brackets)
	if r, ok := o.splitTable(line, bare); ok {
		return r
	}
	bare = blankOut(bare, separators)
	if strings.Count(bare.Text, " ") >= board.UsualSize {
		if cells, _ := words.Split(nil, bare); len(cells) > board.UsualSize+1 && countWiderThan(cells, 2) == 0 {
			return row{line, cells, true}
		}
	}
	cells, _ := characters.Split(make([]text.Field, 0, board.UsualSize), bare) // nothing is left that it refuses
	if len(cells) == board.UsualSize+2 && strings.HasPrefix(line.Text[cells[0].Offset+1:], ". ") {
		cells = slices.Delete(cells, 1, 2) // the stop after a row's number
	}
	return row{line, cells, false}
}

// isPlain reports whether the cells are all digits and dots.
func isPlain(cells string) bool { return text.IsMadeOf(cells, ".0123456789") }

func (o Options) splitTable(line, bare text.Line) (r row, ok bool) {
	isCSV := strings.ContainsAny(bare.Text, ",;")
	if !isCSV && !strings.ContainsAny(bare.Text, "\t"+text.Bars) {
		return r, false
	}
	if strings.Contains(bare.Text, " ") {
		bare.Text = strings.ReplaceAll(bare.Text, "||", "| ") // a heavier rule, since an empty cell would have its spaces
	}
	cells, err := words.Split(nil, bare)
	for i, cell := range cells {
		if whole, ok := strings.CutSuffix(cell.Text, ".0"); ok && text.IsDigits(whole) {
			cells[i].Text = whole // as a data frame with empty cells is saved
		}
	}
	if len(cells) == board.UsualSize-2 && hasSpacesOutsideBars(line.Text) { // they are no frame, and both ends are blanks
		cells = slices.Concat([]text.Field{{}}, cells, []text.Field{{Offset: len(line.Text)}})
	}
	r = row{line, cells, true}
	switch {
	case err != nil:
		return r, false
	case !isCSV && len(cells) <= board.UsualSize+1 && countWiderThan(cells, 1) > 0:
		return r, false // the groups of a small grid
	case countWiderThan(cells, 2) > 0:
		return r, o.isSize(len(cells)) && r.resemblesData()
	}
	// A CSV row of the wrong length is still one if it has a gap, since its empty cells must be counted.
	hasGap := isCSV && slices.ContainsFunc(r.filled(), oldgrid.IsEmpty)
	isWholePuzzle := o.sideOf(len(cells)) > 0 || o.sideOf(len(cells)-1) > 0
	return r, hasGap || isWholePuzzle || o.sizeOfRow(r) > 0
}

func hasSpacesOutsideBars(row string) bool {
	inner := strings.Trim(row, " ")
	return strings.HasPrefix(inner, "|") && strings.HasSuffix(inner, "|") && strings.Contains(row, " "+inner+" ")
}

// withoutLeadIn blanks out the '>' of a quotation, and the word in "Row 1:".
func withoutLeadIn(line text.Line) text.Line {
	const word = "row "
	rest := strings.TrimLeft(line.Text, "> ")
	if len(rest) > len(word) && strings.EqualFold(rest[:len(word)], word) {
		if k := countKinds(rest[len(word):]); k.longestWord == 0 && k.digits+k.blanks > board.UsualSize {
			rest = rest[len(word):]
		}
	}
	return line.From(len(line.Text) - len(rest))
}

// blankOut puts spaces in place of some characters, and leaves the rest at their offsets.
func blankOut(line text.Line, unwanted string) text.Line {
	if !strings.ContainsAny(line.Text, unwanted) {
		return line
	}
	bare := []byte(line.Text)
	for i, r := range line.Text {
		if strings.ContainsRune(unwanted, r) {
			copy(bare[i:i+utf8.RuneLen(r)], "   ")
		}
	}
	line.Text = string(bare)
	return line
}

// withoutComment cuts a comment off the end of a row. A '#' that no word follows may be a mistaken cell.
func withoutComment(line text.Line) text.Line {
	for _, mark := range []string{" #", "\t#", " //", "\t//"} {
		if before, after, ok := strings.Cut(line.Text, mark); ok && countKinds(before).lower == 0 && countKinds(after).lower > 1 {
			line.Text = before
		}
	}
	return line
}

func isComment(line string) bool { return text.Line{Text: line}.StartsWith("#", "//") }

func isBlankCell(cell text.Field) bool { return isBlank(cell.Text) }

func countWiderThan(cells []text.Field, widest int) (count int) {
	for _, cell := range cells {
		if len(cell.Text) > widest && utf8.RuneCountInString(cell.Text) > widest {
			count++
		}
	}
	return count
}

func (r row) filled() []text.Field {
	first, end := oldgrid.Filled(r.cells)
	return r.cells[first:end]
}
