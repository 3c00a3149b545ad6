package oldgrid

import (
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/text"
)

// ReadLiteral takes the rest of src as a LeetCode literal, or a pasted statement, that holds one board.
func ReadLiteral(src *text.Source, a Alphabet) (*Grid, error) {
	doc, arguments, err := ReadArguments(src)
	switch {
	case err != nil:
		return nil, err
	case len(arguments) > 1:
		return nil, layout.Whole(doc.Errorf(int(arguments[1].Offset), "a second value; expected one board"))
	}
	g, err := FromLiteral(doc, arguments[0].Value, a)
	return g, layout.Whole(err)
}

// ReadArguments takes the rest of src as a statement that has at least one value.
func ReadArguments(src *text.Source) (doc text.Line, arguments []text.Argument, err error) {
	const expected = "expected a literal, such as [[1,0],[0,1]]"
	if !text.HasLiteral(src.Head()) {
		return doc, nil, layout.Foreign(src.Errorf(expected))
	}
	if doc, err = src.Whole(); err != nil {
		return doc, nil, err
	}
	if arguments, err = text.LooseArguments(doc); err == nil && len(arguments) == 0 {
		err = doc.Errorf(0, expected)
	}
	return doc, arguments, layout.Whole(err)
}

// FromLiteral reads a value of doc as a board. A row is a list of cells, or a string of one-character cells.
func FromLiteral(doc text.Line, board text.Value, a Alphabet) (*Grid, error) {
	table, err := board.Table(doc)
	if err != nil {
		return nil, err
	}
	for _, row := range table {
		for col, cell := range row {
			if row[col].Text = asDigits(cell); !a.isOneCell(row[col].Text) {
				return nil, doc.Unexpected(cell.Field(), "%s", a)
			}
		}
	}
	return &Grid{Sheet: Sheet{Lines: []text.Line{doc}}, Rows: len(table), Cols: len(table[0]), IsQuoted: table[0][0].IsQuoted, alphabet: a, literal: table}, nil
}

// asDigits respells the booleans and whole floats of an array: True is 1, and so is NumPy's "1.".
func asDigits(cell text.Value) string {
	switch whole, fraction, _ := strings.Cut(cell.Text, "."); {
	case cell.IsQuoted:
	case strings.EqualFold(cell.Text, "true"):
		return "1"
	case strings.EqualFold(cell.Text, "false"):
		return "0"
	case text.IsDigits(whole) && strings.Trim(fraction, "0") == "":
		return whole
	}
	return cell.Text
}
