package text

import (
	"strings"
	"unicode/utf8"
)

// Width checks that the value is a rectangle of cells, and returns how many each row has. A row is a list of
// cells or, as in [".Q..", "...Q"], a string with a cell for each character.
func (v Value) Width(doc Line) (int, error) {
	if !v.IsList || len(v.Items) == 0 {
		return 0, doc.ErrorfAt(int(v.Offset), "expected a list of rows, such as [[1,0],[0,1]]")
	}
	width, total := v.Items[0].countCells(), 0
	for r, row := range v.Items {
		cells := row.countCells()
		total += cells
		switch {
		case total > MaxLiteralValues:
			return 0, doc.ErrorfAt(int(row.Offset), "more than %d values, the limit", MaxLiteralValues)
		case cells == 0:
			return 0, doc.ErrorfAt(int(row.Offset), "expected a row: a list of cells")
		case cells != width:
			return 0, doc.ErrorfAt(int(row.Offset), RaggedRow, r+1, Plural(cells, "cell"), width)
		}
		for _, cell := range row.Items {
			if cell.IsList {
				return 0, doc.ErrorfAt(int(cell.Offset), "unexpected list; expected a cell")
			}
		}
	}
	return width, nil
}

func (v Value) countCells() int {
	switch {
	case v.IsWhole:
		return strings.Count(v.Text, ",") + 1
	case v.IsQuoted:
		return utf8.RuneCountInString(v.Text)
	}
	return len(v.Items)
}

// AppendCells appends the cells of a row.
func (v Value) AppendCells(cells []Field) []Field {
	start := int(v.Offset) + 1
	switch {
	case v.IsWhole:
		for at := 0; at < len(v.Text); at++ {
			word := at
			for at < len(v.Text) && isPlain[v.Text[at]] {
				at++
			}
			if at == word {
				continue
			}
			cell := Field{v.Text[word:at], start + word}
			if strings.HasPrefix(v.Text[at:], `"`) {
				cell.Offset-- // a string's place is its quote
			}
			cells = append(cells, cell)
		}
	case v.IsQuoted:
		for i, r := range v.Text {
			cells = append(cells, Field{string(r), start + i})
		}
	default:
		for _, item := range v.Items {
			cells = append(cells, item.Field())
		}
	}
	return cells
}

// OpensWithString reports whether a row's first cell is in quotes.
func (v Value) OpensWithString() bool {
	if v.IsWhole {
		return strings.HasPrefix(strings.TrimSpace(v.Text), `"`)
	}
	return v.IsQuoted || v.Items[0].IsQuoted
}

// Table returns the cells of a rectangle, row by row, after the checks of [Value.Width].
func (v Value) Table(doc Line) ([][]Value, error) {
	if _, err := v.Width(doc); err != nil {
		return nil, err
	}
	rows := make([][]Value, len(v.Items))
	for r, row := range v.Items {
		rows[r] = row.Items
		for i, c := range row.Text {
			rows[r] = append(rows[r], Value{Text: string(c), Offset: row.Offset + 1 + int32(i), IsQuoted: true})
		}
	}
	return rows, nil
}
