package read

import (
	"image"
	"slices"
	"strings"

	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/text"
)

// Life105 reads blocks of rows, each under "#P x y".
func (o Options) Life105(src *text.Source) ([]*Draft, error) {
	d := newDraft(src, pattern.Life105, o)
	return d.readFile(func(first text.Line) bool {
		isRow := text.IsMadeOf(first.Text, ".o"+text.Blanks) || strings.ContainsAny(first.Trimmed().Text[:1], ".*O")
		return isRow && (d.hasComment("#Life 1.05") || slices.ContainsFunc(d.comments, isBlock))
	}, d.readBlocks)
}

func isBlock(line text.Line) bool { return strings.HasPrefix(line.Trimmed().Text, "#P") }

func (d *Draft) readBlocks(text.Line) error {
	var at image.Point
	var rows raggedRows
	return d.readPlaced(func(cells *placedCells, line text.Line, content text.Field) (err error) {
		switch {
		case content.Text == "#P":
			at = image.Point{}
		case isBlock(line):
			at, err = cells.parsePlace(line, content.Offset+len("#P"))
		case content.Text[0] != '#':
			err = rows.put(cells.Builder, at, line)
			at.Y++
		}
		return err
	})
}
