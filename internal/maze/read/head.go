package read

import (
	"iter"
	"slices"
	"strings"

	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
)

// head is what stands around a maze's rows, and a look at the first of them.
type head struct {
	oldgrid.Sheet
	cells   oldgrid.Alphabet
	places  []text.Line // that may say where the ends are
	first   text.Line
	sample  []string // from the first row on, as far as the prefix or an empty line
	isWhole bool     // the sheet has all the rows; if not, they are still in the source
}

// UnderHead makes a layout of a way to read rows. All of them allow the same titles, sizes and places.
func (o Options) UnderHead(readRows func(*Draft) error) func(*text.Source) (*Draft, error) {
	return func(src *text.Source) (*Draft, error) {
		d := o.newDraft(src)
		if err := d.readHead(); err != nil {
			return nil, err
		}
		return d, readRows(d)
	}
}

func (d *Draft) readHead() error {
	prefix, o := d.src.Head(), d.options
	lines := slices.Collect(prefix.Split())
	if filled := text.Trim(lines, isEmpty); len(filled) > 0 && len(oldgrid.Fields(filled[len(filled)-1].Text)) == 1 {
		o.Weights = false // packed costs are a character each, like any cells
	}
	d.cells, d.isWhole = o.cells(), len(prefix.Text) < text.PrefixBytes
	d.cells.AllowsGroups = !o.Weights
	titles, lines := d.cells.CutTitles(lines)
	d.Sheet = d.cells.Find(d.cutPlaces(lines), d.isWhole)
	d.Titles = append(titles, d.Titles...)
	rows := text.Trim(d.Lines, isEmpty)
	switch {
	case len(rows) == 0:
		return d.src.Errorf("the input has no maze; expected a grid of '#' and '.', a drawing, a map or an image")
	case !board.Fits(d.Size.Row, d.Size.Col):
		return d.Header.Refusef("%v", board.ErrTooLarge)
	case d.isWhole:
		d.src.Discard(len(prefix.Text))
	default:
		d.src.SkipTo(d.Lines[0].Number)
	}
	d.first = rows[0]
	for i := 0; i < len(rows) && rows[i].Text != ""; i++ {
		d.sample = append(d.sample, rows[i].Text)
	}
	if d.isWhole {
		return d.src.Err()
	}
	return nil
}

// rows streams the lines under the head.
func (d *Draft) rows() iter.Seq[text.Line] {
	if d.isWhole {
		return slices.Values(d.Lines)
	}
	return d.src.All
}

// holdRows puts all the lines under the head in the sheet.
func (d *Draft) holdRows() (err error) {
	if !d.isWhole {
		d.Lines, err = d.src.Lines()
		d.Lines = d.cells.Bare(d.Lines)
	}
	return err
}

// isEmpty also knows a spreadsheet's empty row, which is separators alone.
func isEmpty(line text.Line) bool { return text.IsMadeOf(line.Text, oldgrid.Padding+emojiStyle) }

// opensWithSize knows a title such as "10x10, easy", which may go on to list the maze's own characters.
func opensWithSize(line, row text.Line) bool {
	rows, rest, _ := strings.Cut(line.Trimmed().Text, "x")
	mayBeRow := strings.Contains(row.Text, "x") || line.End() == row.End() && !strings.Contains(rest, " ")
	return text.IsDigits(rows) && text.IsDigit(text.First(rest)) && !line.IsSize() && !mayBeRow
}
