package read

import (
	"cmp"
	"slices"
	"strings"

	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/text"
)

// Life106 reads "x y" on each line.
func (o Options) Life106(src *text.Source) ([]*Draft, error) {
	d := newDraft(src, pattern.Life106, o)
	return d.readFile(func(text.Line) bool {
		return d.hasComment("#Life 1.06") || slices.ContainsFunc(d.titles, isXYHeading) || areCoordinates(src.Head())
	}, d.readCoordinates)
}

func (d *Draft) readCoordinates(text.Line) error {
	return d.readPlaced(func(cells *placedCells, line text.Line, content text.Field) error {
		if content.Text[0] == '#' {
			return nil
		}
		at, err := cells.parsePlace(line, 0)
		cells.Put(at.X, at.Y, 1)
		return cmp.Or(err, cells.Err())
	})
}

func isXYHeading(line text.Line) bool {
	return strings.EqualFold(strings.Join(slices.Concat(text.Words(line.Text), text.Numbers(line.Text)), " "), "x y")
}

// areCoordinates reports whether the lines are pairs of numbers that cannot be a grid of 0 and 1, even under a size header.
func areCoordinates(lines text.Line) (isNoGrid bool) {
	for line := range lines.Split() {
		switch row := line.Trimmed().Text; {
		case row == "" || row[0] == '#':
		case len(strings.Fields(row)) != 2 || strings.Trim(row, "0123456789+- \t") != "":
			return false
		case slices.ContainsFunc(text.Numbers(row), func(number string) bool { return len(number) > 1 && number[0] == '0' }): // cells, after a row's number
			return false
		case strings.Contains(row, "-"), line.Number > lines.Number && strings.Trim(row, "01 \t") != "":
			isNoGrid = true
		}
	}
	return isNoGrid
}
