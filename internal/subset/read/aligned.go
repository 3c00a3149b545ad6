package read

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"puzzlekit/internal/text"
)

// Aligned is a table whose columns are lined up with runs of spaces. In a short row, each cell
// belongs to the column that it stands in.
func Aligned(t Text) (Claim, bool) {
	if !strings.Contains(t.doc.Text, "  ") || isDigitsAndSeparators(t.doc.Text) && !t.WantsTable() && t.Format == "" {
		return Claim{}, false
	}
	tab := newTable(t, func(visit func(row) error) error {
		columns := t.firstColumns() // of the fullest row so far
		for line := range t.lines {
			if err := t.checkWidth(line.Offset, "  "); err != nil {
				return err
			}
			w := spacedCells(line)
			if len(w) > len(columns) {
				columns = t.extents(w)
			} else if len(w) < len(columns) && (len(w) > 1 || t.extents(w)[0].start >= columns[0].end) {
				w = placed(w, t.extents(w), columns)
			}
			if err := visit(w); err != nil {
				return err
			}
		}
		return nil
	})
	tab.mayOmitCells = false
	return tab.claim(), tab.width > 1 && tab.hasAmounts
}

// firstColumns is those of the row that pandas numbers 0, since its headings have none over the numbers.
func (t Text) firstColumns() []extent {
	for line := range t.lines {
		if strings.HasPrefix(line.Text, "0  ") && len(line.Text) < MaxCells {
			return t.extents(spacedCells(line))
		} else if strings.ContainsFunc(line.Text, text.IsDigit) {
			break
		}
	}
	return nil
}

func spacedCells(line text.Field) (w row) {
	for rest := line.Text; rest != ""; {
		cell, after, _ := strings.Cut(rest, "  ")
		w = append(w, cellAt(line.Offset+len(line.Text)-len(rest), cell))
		rest = strings.TrimLeft(after, " ")
	}
	return w
}

// extent is where a cell starts and ends on the screen.
type extent struct{ start, end int }

func (t Text) extents(w row) []extent {
	extents := make([]extent, len(w))
	done, width := strings.LastIndexByte(t.doc.Text[:w[0].Offset], '\n')+1, 0
	for i, cell := range w {
		width += uniseg.StringWidth(t.doc.Text[done:cell.Offset])
		done, extents[i] = cell.Offset, extent{width, width + uniseg.StringWidth(cell.Text)}
	}
	return extents
}

// placed spreads a row over the columns. It stays short unless each cell overlaps one, and no other.
func placed(w row, extents, columns []extent) row {
	full, next := row{{Offset: w[0].Offset}}.padded(len(columns)), 0
	for i, cell := range extents {
		overlaps := func(column extent) bool { return cell.start < column.end && column.start < cell.end }
		column := slices.IndexFunc(columns, overlaps)
		if column < next || column+1 < len(columns) && overlaps(columns[column+1]) {
			return w
		}
		full[column], next = w[i], column+1
	}
	return full
}
