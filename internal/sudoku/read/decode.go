package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

// decode reads the cells of the rows, which are size*size in all, in the named symbols or
// else in those that fit best.
func (o Options) decode(rows []row, size int) (board.Grid, error) {
	named := o.Symbols
	g := board.Grid{Size: size, Cells: make([]uint8, 0, size*size), Symbols: named}
	if named == "" {
		var isAmbiguous bool
		if g.Symbols, isAmbiguous = inferSymbols(rows, size); isAmbiguous {
			return board.Grid{}, rows[0].line.Refusef("the puzzle has neither 0 nor G, so its symbols are unclear; expected --symbols 0-F or --symbols 1-9A-G")
		}
	} else if len(named) != size {
		return board.Grid{}, rows[0].line.Refusef("the puzzle is %dx%d, but --symbols names %d", size, size, len(named))
	}
	for _, r := range rows {
		for i, cell := range r.cells {
			digit, ok := readDigit(g.Symbols, cell.Text, size)
			if !ok {
				return board.Grid{}, r.errorf(i, "unexpected %s; expected %s, or a blank such as '.'", text.Quote(cell.Text), describe(g.Symbols, size))
			}
			g.Cells = append(g.Cells, digit)
		}
	}
	return g, nil
}

// decodeLine reads a row that is a whole puzzle.
func (o Options) decodeLine(r row) (board.Grid, error) {
	cells := len(r.cells)
	switch size := o.sideOf(cells); {
	case isLoneSolution(r.line.Text, r.cells[0].Offset):
		return board.Grid{}, r.line.Errorf(r.cells[0].Offset-1, "the field before this solution is empty; expected a puzzle")
	case size > 0:
		return o.decode([]row{r}, size)
	case cells < longerThanARow:
		return board.Grid{}, layout.Foreign(r.errorf(cells, "the line has %s; expected a row of %s, or a whole puzzle such as 81", text.Plural(cells, "cell"), board.Sizes))
	}
	nearest := board.UsualSize
	for size := range board.MaxSize + 1 {
		if board.IsSize(size) && 10*max(cells-size*size, size*size-cells) <= size*size {
			nearest = size
		}
	}
	return board.Grid{}, r.errorf(min(cells, nearest*nearest), "the puzzle has %d cells; expected %d for %dx%d", cells, nearest*nearest, nearest, nearest)
}

// isLoneSolution reports whether the field at start is a full 9x9 grid after an empty CSV field.
// That is the solution column of a row that has no puzzle, such as a spreadsheet's total.
func isLoneSolution(line string, start int) bool {
	before, field := line[:start], line[start:min(start+board.UsualCells, len(line))]
	followsEmptyField := strings.HasSuffix(before, ",,") || strings.HasSuffix(before, ";;")
	return followsEmptyField && len(field) == board.UsualCells && strings.Trim(field, string(board.Digits)) == ""
}

func (o Options) decodeSquare(rows []row, size int) (board.Grid, error) {
	for i, r := range rows {
		if width := len(r.cells); width != size {
			return board.Grid{}, r.errorf(min(width, size), "row %d has %s; expected %d%s", i+1, text.Plural(width, "cell"), size, blankHint(rows))
		}
	}
	switch {
	case len(rows) > size:
		return board.Grid{}, rows[size].errorf(0, "the grid has %d rows; expected %d", len(rows), size)
	case len(rows) == 1:
		return board.Grid{}, rows[0].errorf(0, "this row is one too many, or stands alone; expected grids of %d rows", size)
	case len(rows) < size:
		return board.Grid{}, rows[len(rows)-1].errorf(size, "the grid ends after %s; expected %d%s", text.Plural(len(rows), "row"), size, blankHint(rows))
	}
	return o.decode(rows, size)
}

// blankHint is for a misshapen grid that has no blanks: they may have been read as spacing, or as comments.
func blankHint(rows []row) string {
	if slices.ContainsFunc(rows, func(r row) bool { return slices.ContainsFunc(r.cells, isBlankCell) }) {
		return ""
	}
	return ", with '.' for a blank, not a space or '#'"
}
