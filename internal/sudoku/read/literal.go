package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/text"
)

// MaxLiteralBytes is the longest literal, which may be a list of boards.
const MaxLiteralBytes = 16 << 20

// Literal reads LeetCode boards, up to the line on which the brackets close.
func (o Options) Literal(src *text.Source) (puzzles []Puzzle, err error) {
	if first, _ := src.Peek(); !o.opensLiteral(first) {
		return nil, errForeign
	}
	doc, err := src.Bracketed(MaxLiteralBytes)
	if err != nil {
		return nil, layout.Certain(err)
	}
	arguments, err := text.Arguments(doc)
	for _, argument := range arguments {
		if argument.IsList {
			for _, p := range o.boards(doc, argument.Value) {
				p.Form, p.Line, p.isSolution = LiteralForm, doc.Number, endsInSolution(doc.Text[:argument.Offset])
				puzzles = append(puzzles, p)
			}
		}
	}
	return puzzles, layout.Certain(err)
}

// opensLiteral leaves to the grid a matrix without commas or square brackets, and a row that is a list of its own.
func (o Options) opensLiteral(line text.Line) bool {
	if !strings.Contains(line.Text, "[") || !strings.Contains(line.Text, ",") || strings.Contains(line.Text, "[(") || !text.HasLiteral(line) {
		return strings.HasSuffix(line.Trimmed().Text, "[")
	}
	items := strings.Count(strings.TrimRight(line.Text, text.Separators), ",") + 1
	isRow := strings.Count(line.Text, "[") == 1 && o.isSize(items) && len(o.splitRow(line).filled()) == items
	return !isRow
}

// endsInSolution reports whether the text before a value names it the solution, as a variable or a JSON key.
func endsInSolution(before string) bool {
	const name = "solution"
	before = strings.TrimRight(before, " \t\n\"':=")
	return strings.EqualFold(before[max(0, len(before)-len(name)):], name)
}

// boards reads a board, a list of all its cells, or a list of boards or of one-line puzzles.
func (o Options) boards(doc text.Line, list text.Value) (puzzles []Puzzle) {
	if len(list.Items) > 0 && len(list.Items[0].Items) > 0 && list.Items[0].Items[0].IsList {
		for _, item := range list.Items {
			puzzles = append(puzzles, o.boards(doc, item)...)
		}
		return puzzles
	}
	table, err := list.Table(doc)
	if err != nil {
		return []Puzzle{{err: err}}
	}
	if len(table[0]) == 1 {
		table = [][]text.Value{slices.Concat(table...)}
	}
	p := Puzzle{Unquoted: !table[0][0].IsQuoted}
	var rows []row
	for _, values := range table {
		rows = append(rows, literalRow(doc, values))
	}
	if len(rows) > 1 && o.isSize(len(table[0])) {
		p.Grid, p.err = o.decodeSquare(rows, len(table[0]))
		return []Puzzle{p}
	}
	for _, r := range rows {
		p.Grid, p.err = o.decodeLine(r)
		if puzzles = append(puzzles, p); len(r.cells) < longerThanARow {
			break // a board of no known size is one fault
		}
	}
	return puzzles
}

func literalRow(doc text.Line, values []text.Value) row {
	r := row{line: doc, isSpaced: !values[0].IsQuoted}
	for _, value := range values {
		cell := text.Field{Text: strings.TrimSpace(value.Text), Offset: int(value.Offset)}
		if cell.Text == "null" || cell.Text == "None" {
			cell.Text = ""
		}
		r.cells = append(r.cells, cell)
	}
	return r
}
