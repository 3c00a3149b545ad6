package read

import (
	"slices"

	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
)

// sizeOfRow is the size of a grid that has this row, which may have a name or margins, or 0.
func (o Options) sizeOfRow(r row) int {
	filled := r.filled()
	spellsBlanks := slices.ContainsFunc(filled, isBlankCell) && !slices.ContainsFunc(filled, oldgrid.IsEmpty)
	if spellsBlanks && o.isSize(len(filled)) {
		return len(filled)
	}
	first, end := oldgrid.Filled(r.cells)
	spare := 0
	if first > 0 || end == 0 || isCounting(r.cells[:1]) {
		spare++
	}
	if end < len(r.cells) {
		spare++
	}
	for size := len(r.cells); size >= len(r.cells)-spare; size-- {
		if o.isSize(size) {
			return size
		}
	}
	return 0
}

// withoutMargins takes off the names of the rows, and empty columns at the sides. It leaves a row
// whole where it cannot tell which of its cells are too many.
func withoutMargins(rows []row, size int, hasHeading bool) []row {
	width, left, right := len(rows[0].cells), len(rows[0].cells), 0
	names := make([]text.Field, len(rows))
	for i, r := range rows {
		if first, end := oldgrid.Filled(r.cells); end > 0 {
			left, right = min(left, first), max(right, end)
		}
		names[i] = r.cells[0]
	}
	hasNames := width > size && isCounting(names) && (hasHeading || right > size)
	hasBothMargins := width == size+2 && left > 0 && right < width
	fitsFromStart := right <= size && (left == 0 || width <= size+1)
	switch {
	case hasNames:
		left = 1
	case right-left == size: // the filled columns are the grid
	case hasBothMargins:
		left = 1
	case fitsFromStart:
		left = 0
	default:
		return rows
	}
	trimmed := slices.Clone(rows)
	for i, r := range rows {
		first, end := oldgrid.Filled(r.cells)
		isFull := end-first == size && !slices.ContainsFunc(r.filled(), oldgrid.IsEmpty)
		isAligned := len(r.cells) == width || len(r.cells) == size || isFull
		if isAligned && left+size <= len(r.cells) && end <= left+size {
			trimmed[i].cells = r.cells[left : left+size]
		}
	}
	return trimmed
}

func isCounting(cells []text.Field) bool { return oldgrid.IsCounting(text.Texts(cells)) }
