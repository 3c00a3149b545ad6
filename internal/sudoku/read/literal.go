package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

// hasList is false for a JSON object of strings and numbers, whose fields are those of any other line.
func hasList(line text.Line) bool {
	return line.HasLiteral() && (strings.Contains(line.Text, "[") || !strings.Contains(line.Text, `":`))
}

// Literal reads LeetCode boards, up to the line on which the brackets close.
// A row that is a list of its own, such as "[5,3,0,0]", is left to [Parser.Grid].
func (p *Parser) Literal() (puzzles []Puzzle, err error) {
	if !hasList(p.first) || isRow(p.first) || opensXML(p.first) {
		return nil, dialect.ErrOtherLayout
	}
	arguments, err := p.NextArguments()
	if err != nil {
		return nil, err
	}
	for _, argument := range arguments {
		if argument.IsList || isRun(argument.Text) {
			puzzles, err = p.appendBoards(puzzles, argument, argument.Value)
		}
		if err != nil {
			return nil, err
		}
	}
	if puzzles == nil {
		return nil, dialect.ErrOtherLayout
	}
	puzzles[0].remarks = []text.Line{arguments[0].Doc}
	return puzzles, nil
}

// appendBoards reads a board, a list of all its cells, or a list of boards or of one-line puzzles.
func (p *Parser) appendBoards(puzzles []Puzzle, argument text.Argument, value text.Value) (_ []Puzzle, err error) {
	if len(value.Items) > 0 && len(value.Items[0].Items) > 0 && value.Items[0].Items[0].IsList {
		for _, item := range value.Items {
			puzzles, err = p.appendBoards(puzzles, argument, item)
			if err != nil {
				return nil, err
			}
		}
		return puzzles, nil
	}
	doc := argument.Doc
	table, err := tableOf(doc, value)
	if err != nil {
		return nil, err
	}
	puzzle := Puzzle{Form: formOfLiteral(doc.Text[argument.Offset:]), Unquoted: !table[0][0].IsQuoted}
	puzzle.isSolution = strings.HasSuffix(strings.ToLower(argument.Name), "solution")
	rows := literalRows(doc, table)
	size := len(table[0])
	switch {
	case len(rows) == size && p.isSize(size):
		puzzle.Grid, err = p.decode(rows, size, puzzle.Unquoted)
		return append(puzzles, puzzle), err
	case len(rows) > 1 && size < minRunLength:
		return nil, doc.ErrorfAt(int(value.Offset), "the board is %d by %d; expected a square of %s",
			len(rows), size, board.Sizes)
	}
	if puzzle.Form == GridForm {
		puzzle.Form = LineForm
	}
	for _, r := range rows {
		puzzle.Grid, err = p.decodeLine(r, puzzle.Unquoted)
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, puzzle)
	}
	return puzzles, nil
}

// tableOf takes a list of cells for one row.
func tableOf(doc text.Line, value text.Value) ([][]text.Value, error) {
	isRow := func(v text.Value) bool { return v.IsList || v.IsQuoted && len(v.Text) >= minSize }
	if len(value.Items) > 0 && !slices.ContainsFunc(value.Items, isRow) {
		return [][]text.Value{value.Items}, nil
	}
	return value.Table(doc)
}

// formOfLiteral answers an array of NumPy's or C's as a grid, since LeetCode's literal would be another notation.
func formOfLiteral(literal string) Form {
	firstRow := literal[:text.IndexAny(literal, "])}")]
	if strings.ContainsAny(firstRow, "({") || !strings.Contains(firstRow, ",") {
		return GridForm
	}
	return LiteralForm
}

func literalRows(doc text.Line, table [][]text.Value) []row {
	rows := make([]row, len(table))
	for i, values := range table {
		rows[i] = row{doc, make([]text.Field, len(values))}
		for col, value := range values {
			if value.Text != "null" && value.Text != "None" {
				rows[i].cells[col] = value.Field().Trimmed()
			}
		}
	}
	return rows
}
