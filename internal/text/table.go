package text

// Table checks that the value is a rectangle of cells, and returns its rows. A row is a list of
// cells or, as in [".Q..", "...Q"], a string with a cell for each character.
func (v Value) Table(doc Line) ([][]Value, error) {
	if !v.IsList || len(v.Items) == 0 {
		return nil, doc.Errorf(int(v.Offset), "expected a list of rows, such as [[1,0],[0,1]]")
	}
	rows, total := make([][]Value, len(v.Items)), 0
	for r, row := range v.Items {
		if total += len(row.Items) + len(row.Text); total > MaxLiteralValues {
			return nil, doc.Errorf(int(row.Offset), "more than %d values, the limit", MaxLiteralValues)
		}
		rows[r] = row.cells()
		switch {
		case len(rows[r]) == 0:
			return nil, doc.Errorf(int(row.Offset), "expected a row: a list of cells")
		case len(rows[r]) != len(rows[0]):
			return nil, doc.Errorf(int(row.Offset), RaggedRow, r+1, Plural(len(rows[r]), "cell"), len(rows[0]))
		}
		for _, cell := range rows[r] {
			if cell.IsList {
				return nil, doc.Errorf(int(cell.Offset), "unexpected list; expected a cell")
			}
		}
	}
	return rows, nil
}

func (v Value) cells() []Value {
	if !v.IsQuoted {
		return v.Items
	}
	var cells []Value
	for i, r := range v.Text {
		cells = append(cells, Value{Text: string(r), Offset: v.Offset + 1 + int32(i), IsQuoted: true})
	}
	return cells
}
