package grid

import (
	"fmt"
	"strings"

	"puzzlekit/internal/text"
)

// Grid is a rectangle of cells, with enough of its form to write another like it. It holds only its
// lines, and splits a row again when it is asked for: a cell would take many times its text.
type Grid struct {
	Rows, Cols int
	HasSize    bool   // a size stood above it
	Separator  string // between the first two cells; empty if they are packed
	IsLiteral  bool   // it was a literal, or rows in brackets
	IsQuoted   bool   // the cells of a literal were strings

	alphabet Alphabet
	template *template
	rows     []row
	literal  []text.Value // the rows of a literal, each of which has the whole statement for its line
	left     int          // the empty columns of a spreadsheet's margin
	buffer   []text.Field
}

// row is a line of cells, without its name or brackets.
type row struct {
	text.Line
	packed  string // its cells side by side, if each is an ASCII symbol
	isPlain bool   // it fits the template, with no cell such as True that stands for another
}

// Row returns the cells of a row, from 0. They are valid until the next call.
func (g *Grid) Row(row int) []text.Field {
	cells := g.buffer[:0]
	r := g.rows[row]
	switch {
	case g.literal != nil && r.isPlain:
		cells = g.literal[row].AppendCells(cells)
	case g.literal != nil:
		cells = g.literal[row].AppendCells(cells)
		for col, cell := range cells {
			cells[col], _ = g.alphabet.asCell(cell)
		}
	case r.isPlain:
		cells = g.template.split(cells, r.Trimmed())
	default:
		cells, _ = g.alphabet.split(cells, r.Line) // it has been split before
	}
	for len(cells) < g.left+g.Cols {
		cells = append(cells, text.Field{Offset: len(r.Text)})
	}
	g.buffer = cells
	return cells[g.left:][:g.Cols]
}

// Packed is a row's cells side by side, with the first Blank, or a space, for an empty one.
// It costs nothing if each cell is an ASCII symbol, and the row is packed or evenly separated.
func (g *Grid) Packed(row int) string {
	if len(g.rows[row].packed) == g.Cols {
		return g.rows[row].packed
	}
	var packed strings.Builder
	packed.Grow(g.Cols)
	for _, cell := range g.Row(row) {
		packed.WriteString(cell.Text)
		if IsEmpty(cell) {
			packed.WriteRune(text.FirstRune(g.alphabet.Blank + " "))
		}
	}
	return packed.String()
}

// PackedRows is [Grid.Packed] for every row.
func (g *Grid) PackedRows() []string {
	rows := make([]string, g.Rows)
	for row := range rows {
		rows[row] = g.Packed(row)
	}
	return rows
}

// Line is the line of a row. That of a literal is all its lines.
func (g *Grid) Line(row int) text.Line { return g.rows[min(row, len(g.rows)-1)].Line }

// Errorf reports a fault at a cell.
func (g *Grid) Errorf(row, col int, format string, args ...any) error {
	return g.Line(row).ErrorfAt(g.Row(row)[col].Offset, format, args...)
}

// RequireSquare returns an error unless the grid has as many rows as columns.
func (g *Grid) RequireSquare() error {
	if g.Rows == g.Cols {
		return nil
	}
	return g.Errorf(min(g.Rows-1, g.Cols), 0, "the grid has %s; expected a square", describeSize(g.Rows, g.Cols))
}

func describeSize(rows, cols int) string {
	return fmt.Sprintf("%s and %s", text.Plural(rows, "row"), text.Plural(cols, "column"))
}
