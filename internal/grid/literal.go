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
	r.KeepsRowsWhole = true
	arguments, err := r.Statement()
	switch {
	case err != nil:
		return nil, err
	case !arguments[0].IsList:
		return nil, dialect.ErrOtherLayout
	case len(arguments) > 1:
		second := arguments[1]
		return nil, second.Doc.ErrorfAt(int(second.Offset),
			"a second value; expected one board, so take this out and say it with a flag (where places count from 1)")
	}
	return FromLiteral(arguments[0].Doc, arguments[0].Value, a)
}

// HasBracketedRows reports whether the next line of data is one row in brackets, such as "[0, 1, 0]".
// Such a grid is for [Read].
func HasBracketedRows(r *dialect.Reader, a Alphabet) bool {
	first, _ := r.Fork().SkipWhile(func(line text.Line) bool {
		return line.IsEmptyRow() || r.IsTitle(line) && !a.isBracketed(line)
	})
	return a.isBracketed(first) && a.Width(first) > 1
}

// FromLiteral reads a value of doc as a board. A row is a list of cells, or a string of one-character cells.
func FromLiteral(doc text.Line, board text.Value, a Alphabet) (*Grid, error) {
	cols, err := board.Width(doc)
	if err != nil {
		return nil, err
	}
	top := board.Items[0]
	g := &Grid{
		Rows:      len(board.Items),
		Cols:      cols,
		IsLiteral: true,
		IsQuoted:  top.OpensWithString(),
		alphabet:  a,
		literal:   board.Items,
		rows:      make([]row, len(board.Items)),
	}
	t := newTemplate(a, literalSeparator(top), cols)
	for r, value := range board.Items {
		g.rows[r].Line = doc
		if value.IsWhole == top.IsWhole {
			g.rows[r].packed = t.pack(cellsOf(value))
		}
		if g.rows[r].packed != "" {
			continue
		}
		g.buffer = value.AppendCells(g.buffer[:0])
		g.rows[r].isPlain = t.isWord != nil && value.IsWhole && t.fits(g.buffer)
		if g.rows[r].isPlain {
			continue
		}
		for _, field := range g.buffer {
			if _, ok := a.asCell(field); !ok {
				return nil, doc.Unexpected(field, "%s", a)
			}
		}
	}
	return g, nil
}

// aroundItems is all that stands between the cells of a whole row.
const aroundItems = text.Blanks + "\n,\""

// cellsOf is the text of a row from its first cell to its last.
func cellsOf(row text.Value) string {
	if row.IsWhole {
		return strings.Trim(row.Text, aroundItems)
	}
	return row.Text
}

// literalSeparator is what stands between a row's first two cells, with their quotes.
func literalSeparator(row text.Value) string {
	if !row.IsWhole {
		return ""
	}
	cells := cellsOf(row)
	rest := cells[text.IndexAny(cells, aroundItems):]
	return rest[:len(rest)-len(strings.TrimLeft(rest, aroundItems))]
}

// opensLiteral reports whether a line begins a literal of several rows, as "[[0,1]," does.
func (a Alphabet) opensLiteral(line text.Line) bool {
	return line.StartsWith("[") && !strings.Contains(a.Symbols, "[") && !a.isBracketed(line)
}

// isBracketed reports whether a line is one row as programs print it: [0, 1], ['a' 'b'], (0, 1) or [x][y].
func (a Alphabet) isBracketed(line text.Line) bool {
	row := strings.TrimRight(line.Trimmed().Text, ",;")
	if len(row) < 3 || strings.Contains(a.Symbols, row[:1]) {
		return false
	}
	inner := row[1 : len(row)-1]
	brackets := row[:1] + row[len(row)-1:]
	switch brackets {
	case "[]":
		isNested := strings.HasPrefix(strings.TrimSpace(inner), "[") || strings.HasPrefix(inner, "(")
		return !isNested && !a.opensWithRow(inner)
	case "()", "{}":
		return strings.ContainsAny(inner, " ,") && !strings.ContainsAny(inner, "({[")
	}
	return false
}

// opensWithRow reports whether a list begins with a packed row in quotes, such as "0010", that could pass for a cell.
func (a Alphabet) opensWithRow(list string) bool {
	list = strings.TrimSpace(list)
	if !strings.HasPrefix(list, `"`) && !strings.HasPrefix(list, "'") {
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
		return line
	case strings.Contains(row, "][") || strings.Contains(row, "] ["):
		line.Text = strings.NewReplacer("] [", "  |", "][", " |", "[", "|", "]", "|").Replace(row)
	default:
		line.Text = strings.ReplaceAll(row[:len(row)-1], "'", `"`)
		line = line.BlankBefore(first + 1)
	}
	return line
}
