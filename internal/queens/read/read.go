// Package read holds the layouts in which a queens puzzle or a placement is written, one to a file.
package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
)

func requireSquare(g *oldgrid.Grid) error {
	if g.Rows == g.Cols {
		return nil
	}
	return layout.Whole(g.Errorf(min(g.Rows-1, g.Cols), 0, "the board has %s and %s; expected a square",
		text.Plural(g.Rows, "row"), text.Plural(g.Cols, "column")))
}

// withoutLabel blanks the start of "n = 4" or "N: 4".
func withoutLabel(line text.Line) text.Line {
	if end := strings.IndexAny(line.Text, "=:"); end > 0 && strings.EqualFold(strings.Trim(line.Text[:end], oldgrid.Padding), "n") {
		return line.From(end + 1)
	}
	return line
}

// body is the lines under the titles, of which the first that is not empty has lost its label.
func body(src *text.Source) (lines []text.Line, err error) {
	if lines, err = src.Lines(); err != nil {
		return nil, err
	}
	_, lines = squares.CutTitles(lines)
	if first := slices.IndexFunc(lines, text.Line.IsFilled); first >= 0 {
		lines[first] = withoutLabel(lines[first])
	}
	if text.Every(lines, text.Line.IsEmptyRow) {
		return nil, src.Errorf("the input is empty; expected N, or a board of '.', 'Q' and '*'")
	}
	return lines, nil
}
