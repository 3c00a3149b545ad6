package grid

import (
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// ReadLiteral takes a LeetCode literal or a pasted statement that holds one board, or rows that are each in brackets.
func ReadLiteral(r *dialect.Reader, a Alphabet) (*Grid, error) {
	if HasBracketedRows(r, a) {
		return Read(r, a)
	}
	arguments, err := r.Statement()
	switch {
	case err != nil:
		return nil, err
	case !arguments[0].IsList:
		return nil, dialect.ErrForeign
	case len(arguments) > 1:
		return nil, arguments[1].Doc.Errorf(int(arguments[1].Offset), "a second value; expected one board")
	}
	return FromLiteral(arguments[0].Doc, arguments[0].Value, a)
}

// HasBracketedRows reports whether the next line of data is a row in brackets, as a loop prints one. [Read] takes those.
func HasBracketedRows(r *dialect.Reader, a Alphabet) bool {
	first, _ := r.Fork().Skip(func(line text.Line) bool {
		return line.IsEmptyRow() || r.IsTitle(line) && !a.isBracketed(line)
	})
	return a.isBracketed(first) && a.Width(first) > 1
}

// FromLiteral reads a value of doc as a board. A row is a list of cells, or a string of one-character cells.
func FromLiteral(doc text.Line, board text.Value, a Alphabet) (*Grid, error) {
	table, err := board.Table(doc)
	if err != nil {
		return nil, err
	}
	for _, cells := range table {
		for col, value := range cells {
			cell, ok := a.asCell(value.Field())
			if !ok {
				return nil, doc.Unexpected(value.Field(), "%s", a)
			}
			cells[col].Text = cell.Text
		}
	}
	g := &Grid{Rows: len(table), Cols: len(table[0]), IsLiteral: true, IsQuoted: table[0][0].IsQuoted}
	g.alphabet, g.literal, g.rows = a, table, []row{{Line: doc}}
	return g, nil
}

// opensLiteral knows a line with a bracket that is neither a cell nor around one row.
func (a Alphabet) opensLiteral(line text.Line) bool {
	return line.StartsWith("[") && !strings.Contains(a.Symbols, "[") && !a.isBracketed(line)
}

// isBracketed knows a row as programs print it: [0, 1], ['a' 'b'], (0, 1) or [x][y].
func (a Alphabet) isBracketed(line text.Line) bool {
	row := strings.TrimRight(line.Trimmed().Text, ",;")
	if len(row) < 3 || strings.Contains(a.Symbols, row[:1]) {
		return false
	}
	switch inner := row[1 : len(row)-1]; row[:1] + row[len(row)-1:] {
	case "[]":
		return !strings.HasPrefix(strings.TrimSpace(inner), "[") && !strings.HasPrefix(inner, "(") && !a.opensWithRow(inner)
	case "()", "{}":
		return strings.ContainsAny(inner, " ,") && !strings.ContainsAny(inner, "({[")
	}
	return false
}

// opensWithRow knows a list of rows, as in "0010", "0110", whose strings could pass for cells.
func (a Alphabet) opensWithRow(list string) bool {
	list = strings.TrimSpace(list)
	if list == "" || list[0] != '"' && list[0] != '\'' {
		return false
	}
	first, _, _ := strings.Cut(list[1:], list[:1])
	return a.IsWord != nil && a.cut(first) < len(first)
}

// withoutBrackets turns a row in brackets, or in single quotes or backticks, into one that has none.
func (a Alphabet) withoutBrackets(line text.Line) text.Line {
	row := strings.TrimRight(line.Text, text.Separators)
	first := line.Indent()
	if len(row)-first < 3 {
		return line
	}
	isQuoted := (row[first] == '\'' || row[first] == '`') && row[len(row)-1] == row[first]
	switch {
	case isQuoted && !strings.Contains(a.Symbols, row[first:first+1]):
		line.Text = strings.NewReplacer("'", `"`, "`", `"`).Replace(row)
	case !a.isBracketed(line):
	case strings.Contains(row, "][") || strings.Contains(row, "] ["):
		line.Text = strings.NewReplacer("] [", "  |", "][", " |", "[", "|", "]", "|").Replace(row)
	default:
		line.Text = strings.ReplaceAll(row[:len(row)-1], "'", `"`)
		line = line.From(first + 1)
	}
	return line
}
