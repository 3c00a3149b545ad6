package read

import (
	"strings"

	"puzzlekit/internal/text"
)

// row is the cells of a record.
type row []text.Field

// rows visits the rows of a text, until visit returns an error. A row is valid only until the next.
type rows func(visit func(row) error) error

// lineRows makes a row of each line.
func (t Text) lineRows(cut func(line text.Field) row) rows {
	return func(visit func(row) error) error {
		for line := range t.lines {
			if err := visit(cut(line)); err != nil {
				return err
			}
		}
		return nil
	}
}

// MaxCells is the most cells in a row.
const MaxCells = 100_000

// checkWidth refuses the line at an offset, before it is cut up, if it has too many delimiters.
func (t Text) checkWidth(offset int, delimiter string) error {
	if line := t.restOfLine(offset); len(line) >= MaxCells && strings.Count(line, delimiter) >= MaxCells {
		return t.doc.Errorf(offset, "a row has more than %d cells, the limit", MaxCells)
	}
	return nil
}

// cellAt takes Markdown's bold off an amount. A label is kept as it was written.
func cellAt(offset int, cell string) text.Field {
	cell = strings.TrimSpace(text.Fold(cell))
	if plain, isBold := strings.CutPrefix(cell, "**"); isBold && strings.HasSuffix(plain, "**") && isAmount(plain[:len(plain)-2]) {
		cell = plain[:len(plain)-2]
	}
	return text.Field{Text: cell, Offset: offset}
}

func rowAt(offset int, cells ...string) row {
	w := make(row, len(cells))
	for i, cell := range cells {
		w[i] = cellAt(offset, cell)
		offset += len(cell) + 1
	}
	return w
}

func isFilled(s string) bool { return s != "" }

func (w row) filled() int { return count(w, isFilled) }

// at is empty past the end of the row.
func (w row) at(column int) text.Field {
	if column < len(w) {
		return w[column]
	}
	return text.Field{Offset: w[len(w)-1].Offset + len(w[len(w)-1].Text)}
}

// padded has at least so many cells.
func (w row) padded(width int) row {
	for len(w) < width {
		w = append(w, text.Field{Offset: w[0].Offset})
	}
	return w
}

// joined is the row as one piece of text, for a message.
func (w row) joined() text.Field {
	return text.Field{Text: strings.TrimSpace(strings.Join(text.Texts(w), " ")), Offset: w[0].Offset}
}

// isEmpty also takes in a rule, such as the one under a Markdown table's headings.
func (w row) isEmpty() bool {
	return all(w, func(s string) bool {
		return s == "" || len(s) > 1 && strings.Trim(s, "-=+:| ─━═┌┬┐├┼┤└┴┘") == "" && s != "+-"
	})
}
