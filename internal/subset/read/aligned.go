package read

import (
	"strings"

	"github.com/rivo/uniseg"

	"puzzlekit/internal/text"
)

// extent is where a cell or a column starts and ends on the screen.
type extent struct{ start, end int }

func (e extent) overlaps(other extent) bool { return e.start < other.end && other.start < e.end }

// aligned is the rows of a table that is lined up with runs of spaces. In a short row, each cell
// belongs to the column that it stands in.
func (in *input) aligned() rows {
	columns := in.alignedColumns()
	return func(yield func(row, error) bool) {
		for line := range in.lines {
			if err := in.checkWidth(line.Offset, "  "); err != nil {
				yield(nil, err)
				return
			}
			w := spacedCells(line)
			if len(w) < len(columns) && (len(w) > 1 || !in.extents(w)[0].overlaps(columns[0])) {
				w = alignToColumns(w, in.extents(w), columns)
			}
			if !yield(w, nil) {
				return
			}
		}
	}
}

// alignedColumns is what the fullest of the first rows cover.
func (in *input) alignedColumns() (columns []extent) {
	seen := 0
	for line := range in.lines {
		seen++
		if seen > maxPreambleRows || len(line.Text) > maxCells {
			break
		}
		extents := in.extents(spacedCells(line))
		switch {
		case len(extents) > len(columns):
			columns = extents
		case len(extents) == len(columns):
			for i, e := range extents {
				columns[i] = extent{min(e.start, columns[i].start), max(e.end, columns[i].end)}
			}
		}
	}
	return columns
}

// spacedCells cuts a line at tabs and at runs of spaces.
func spacedCells(line text.Field) (w row) {
	for rest := strings.TrimLeft(line.Text, text.Blanks); rest != ""; {
		end := 0
		for end < len(rest) && rest[end] != '\t' && !strings.HasPrefix(rest[end:], "  ") {
			end++
		}
		w = append(w, cellAt(line.Offset+len(line.Text)-len(rest), rest[:end]))
		rest = strings.TrimLeft(rest[end:], text.Blanks)
	}
	return w
}

func (in *input) extents(w row) []extent {
	extents := make([]extent, len(w))
	done := strings.LastIndexByte(in.doc.Text[:w[0].Offset], '\n') + 1
	width := 0
	for i, cell := range w {
		width += uniseg.StringWidth(in.doc.Text[done:cell.Offset])
		extents[i] = extent{width, width + uniseg.StringWidth(cell.Text)}
		done = cell.Offset
	}
	return extents
}

// alignToColumns spreads a row over the columns. It stays short unless each cell overlaps one, and no other.
func alignToColumns(w row, extents, columns []extent) row {
	full := make(row, len(columns))
	for i := range full {
		full[i].Offset = w[0].Offset
	}
	column := 0
	for i, cell := range extents {
		for column < len(columns) && !cell.overlaps(columns[column]) {
			column++
		}
		if column == len(columns) || column+1 < len(columns) && cell.overlaps(columns[column+1]) {
			return w
		}
		full[column] = w[i]
		column++
	}
	return full
}
