package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
)

// spacing is what the spaces in a grid's rows mean. The three layouts of a grid each take one kind.
type spacing int

const (
	padding    spacing = iota // there are none but around the rows
	separating                // they, or commas or the like, stand between the cells
	open                      // each is an open cell
)

// spacingOf judges by the first rows, in codes.
func (d *Draft) spacingOf(rows []string) spacing {
	o, top, counts := d.options, strings.Trim(rows[0], text.Blanks), countCodes(rows)
	var (
		isDelimited   = strings.ContainsAny(top, text.Without(",;\t\"", o.named()))
		hasTabs       = slices.ContainsFunc(rows, func(row string) bool { return strings.Contains(strings.Trim(row, text.Blanks), "\t") })
		isSpaceNamed  = strings.Contains(o.Wall+o.Open, " ") && !strings.ContainsFunc(top, text.IsDigit)
		hasFloor      = d.hasFloorSymbol(&counts)
		noCellsTouch  = !slices.ContainsFunc(rows, hasTouchingCells)
		hasSpaces     = slices.ContainsFunc(rows, hasInnerSpace)
		isMostlyBits  = counts['0']+counts['1'] > counts['#']+counts['.']
		drawsWithABit = hasSpaces && !noCellsTouch && min(counts['0'], counts['1']) == 0 // as in "111" over "1 1"
		isNumeric     = o.Weights || symbolOf(o.Wall) != o.Wall || isMostlyBits && !drawsWithABit
		topFitsSize   = len(strings.Fields(top)) == d.Size.Col
	)
	switch {
	case isDelimited, hasTabs, d.hasBars():
		return separating
	case isSpaceNamed:
		return open
	case isNumeric && hasInnerSpace(top):
		return separating
	case isNumeric:
		return padding
	case noCellsTouch && hasInnerSpace(top) && (hasFloor || topFitsSize):
		return separating
	case !hasFloor, hasOneWidth(rows) && !isFlush(rows):
		return open
	case !hasSpaces:
		return padding
	case hasInnerSpace(top) && !hasTouchingCells(top) && !hasOneWidth(rows): // a later row lacks a space
		return separating
	}
	return open
}

func hasInnerSpace(row string) bool { return strings.Contains(strings.Trim(row, text.Blanks), " ") }

// hasFloorSymbol reports whether something other than a space may stand for an open cell.
func (d *Draft) hasFloorSymbol(counts *histogram) bool {
	o, kinds := d.options, min(1, len(d.options.Wall)) // a named wall counts, whether or not it occurs
	dotsAreFood := counts[pacManWall[0]] > 0 && counts[pacManPair[0]] > 0
	for _, code := range counts.commonest() {
		switch r := d.legend.character(code); {
		case strings.ContainsRune(oldgrid.Padding+text.Bars+o.Wall, r), r == o.StartMark, r == o.GoalMark, r == '.' && dotsAreFood:
		case strings.ContainsRune(usualFloors+plainFloors+o.Open, r), r == '1' && o.Wall == "0":
			return true
		case counts[code] > 1 && !isMark(r): // what occurs once may be a mark
			kinds++
		}
	}
	return kinds > 1
}

// hasBars knows a table between bars, such as Markdown's, unless a flag makes the bars cells.
func (d *Draft) hasBars() bool {
	row := d.sample[max(0, slices.IndexFunc(d.sample, func(row string) bool { return !d.cells.IsRule(text.Line{Text: row}) }))]
	bar := among(row, text.Without(text.Bars, d.options.named()))
	return bar != 0 && (text.First(strings.TrimLeft(row, text.Blanks)) == bar || strings.Count(row, string(bar)) == len(text.Without(row, text.Bars))-1)
}

func hasTouchingCells(row string) bool {
	for i := 1; i < len(row); i++ {
		if row[i-1] > ' ' && row[i] > ' ' {
			return true
		}
	}
	return false
}

func hasOneWidth(rows []string) bool {
	return !slices.ContainsFunc(rows, func(row string) bool { return len(row) != len(rows[0]) })
}

// isFlush reports whether all rows begin in one column, and end in one.
func isFlush(rows []string) bool {
	return !slices.ContainsFunc(rows, func(row string) bool { return indent(row) != indent(rows[0]) || extent(row) != extent(rows[0]) })
}

func indent(row string) int { return text.Line{Text: row}.Indent() }

func extent(row string) int { return text.Line{Text: row}.End() }

// box is the columns from the first character of any row to the last.
func box(rows []string) (left, right int) {
	left = len(rows[0])
	for _, row := range rows {
		if extent(row) > 0 {
			left, right = min(left, indent(row)), max(right, extent(row))
		}
	}
	return left, right
}

func padded(row string, width int) string { return row + strings.Repeat(" ", max(0, width-len(row))) }

// mapRows applies a function to each row.
func mapRows(rows []string, f func(string) string) []string {
	mapped := make([]string, len(rows))
	for i, row := range rows {
		mapped[i] = f(row)
	}
	return mapped
}
