package oldgrid

import (
	"puzzlekit/internal/text"
)

// Grid is a rectangle of cells, with enough of its form to write another like it. It holds only its
// lines, and splits a row again when it is asked for: a cell would take many times its text.
type Grid struct {
	Sheet
	Rows, Cols int
	Separator  string // between the first two cells; empty if they are packed
	IsQuoted   bool   // the cells of a literal were strings

	alphabet  Alphabet
	literal   [][]text.Value // in place of the lines, of which the first is then the whole statement
	left      int            // the empty columns of a spreadsheet's margin
	isPacked  bool           // every row is just its cells, of one byte each
	rowBuffer []text.Field
}

// Read takes the rest of src as one grid.
func Read(src *text.Source, a Alphabet) (*Grid, error) {
	lines, err := src.Lines()
	if err != nil {
		return nil, err
	}
	if text.Every(lines, text.Line.IsEmptyRow) {
		return nil, src.Errorf("the input is empty; expected a grid of %s", a)
	}
	return Parse(lines, a)
}

// Parse reads lines, of which there is at least one, as a grid with what may stand around it.
func Parse(lines []text.Line, a Alphabet) (*Grid, error) {
	titles, lines := a.CutTitles(lines)
	s := a.Find(lines, true)
	s.Titles = append(titles, s.Titles...)
	return s.Parse(a)
}

// Row is the cells of a row, from 0. It is valid until the next call.
func (g *Grid) Row(row int) []text.Field {
	cells := g.rowBuffer[:0]
	switch {
	case g.literal != nil:
		for _, v := range g.literal[row] {
			cells = append(cells, v.Field())
		}
	case g.isPacked:
		cells = text.Characters(g.Lines[row].Trimmed())
	default:
		cells, _ = g.alphabet.Split(cells, g.Lines[row]) // it has been split before
	}
	g.rowBuffer = cells
	return cells[g.left:][:g.Cols]
}

// Packed is a row's cells side by side, with the first Blank for an empty one. A packed row is not copied.
func (g *Grid) Packed(row int) string {
	if g.isPacked {
		return g.Lines[row].Trimmed().Text
	}
	packed := make([]byte, 0, g.Cols)
	for _, cell := range g.Row(row) {
		if packed = append(packed, cell.Text...); IsEmpty(cell) {
			packed = append(packed, (g.alphabet.Blank + " ")[0])
		}
	}
	return string(packed)
}

// PackedRows is [Grid.Packed] for every row.
func (g *Grid) PackedRows() []string {
	rows := make([]string, g.Rows)
	for row := range rows {
		rows[row] = g.Packed(row)
	}
	return rows
}

// Errorf reports a fault at a cell.
func (g *Grid) Errorf(row, col int, format string, args ...any) error {
	return g.Lines[min(row, len(g.Lines)-1)].Errorf(g.Row(row)[col].Offset, format, args...)
}
