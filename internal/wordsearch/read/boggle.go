package read

import (
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
)

// MaxBoggleRows bounds a board of a stream.
const MaxBoggleRows = 100_000

// BoggleGrid takes one of the grids that empty lines or sizes separate.
func (o Options) BoggleGrid(src *text.Source) ([]board.Board, error) {
	var lines []text.Line
	hasRows, size, gapsEnd := false, 0, 0
	for line, ok := src.Peek(); ok && (!hasRows || line.Number < gapsEnd || !line.IsEmptyRow() && !line.IsSize()); line, ok = src.Peek() {
		if size += len(line.Text); size > text.MaxWholeBytes || len(lines) == MaxBoggleRows {
			return nil, line.Errorf(0, "the board is larger than %d MiB or %d rows, the limit", text.MaxWholeBytes>>20, MaxBoggleRows)
		}
		if src.Next(); !line.IsEmptyRow() {
			if lines, hasRows = append(lines, line), !line.IsSize(); len(lines) == 1 {
				gapsEnd = endOfDoubleSpaced(src.Trial(), line)
			}
		}
	}
	if src.Err() != nil || len(lines) == 0 {
		return nil, src.Errorf(emptyInput)
	}
	if b, isLine := lineBoard(lines[0]); isLine && len(lines) == 1 && layout.IsAuto(o.Format) {
		return []board.Board{b}, nil
	}
	// In a packed row, "qu" is two tiles unless that would make the row longer than another.
	width := board.MaxCells
	for _, line := range lines {
		if !line.IsSize() {
			width = min(width, countTiles(oldgrid.Fields(line.Text)...))
		}
	}
	for i, line := range lines {
		lines[i] = withTiles(line, width)
	}
	b, err := parseBoard(src, lines)
	return []board.Board{b}, err
}

// endOfDoubleSpaced is the line of a square's last row, if an empty line follows each from the first; or else 0.
func endOfDoubleSpaced(ahead *text.Source, first text.Line) int {
	if gap, _ := ahead.Peek(); !gap.IsBlank() || formOf(first).cells > longestSide {
		return 0
	}
	rows := []text.Line{first}
	for len(rows) < max(formOf(first).cells, shortestSide) {
		gap, _ := ahead.Next()
		row, _ := ahead.Next()
		if rows = append(rows, row); !gap.IsBlank() || !haveOneForm(rows) {
			return 0
		}
	}
	return rows[len(rows)-1].Number
}

// withTiles is [asTiles] for a row, in which a "qu" that stands apart is always one tile.
func withTiles(row text.Line, width int) text.Line {
	if strings.ContainsAny(strings.Trim(row.Text, text.Separators), text.Separators+text.Bars) {
		width = 0
	}
	row.Text = asTiles(row.Text, width)
	return row
}

// asTiles drops the u of each "Qu", and of "qu" and "QU" for as long as s has more tiles than the width.
func asTiles(s string, width int) string {
	if !strings.ContainsAny(s, "qQ") {
		return s
	}
	tiles, excess := make([]byte, 0, len(s)), countTiles(strings.Trim(s, oldgrid.Padding))-width
	for i := 0; i < len(s); i++ {
		switch tiles = append(tiles, s[i]); {
		case !board.StartsWithQu(s[i:]):
		case s[i:i+2] == "Qu":
			i++
		case excess > 0:
			i, excess = i+1, excess-1
		}
	}
	return string(tiles)
}

// countTiles is the most tiles that packed runs of letters can be.
func countTiles(runs ...string) (n int) {
	for _, run := range runs {
		n += board.CountLetters(run) - strings.Count(run, "Qu")
	}
	return n
}
