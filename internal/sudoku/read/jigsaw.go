package read

import (
	"slices"
	"unicode/utf8"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// Jigsaw reads a line that has the givens, and then a label for each cell's region. Unless the variant was
// named, each region must be in one piece: a solution too has each of its digits nine times.
func (o Options) Jigsaw(src *text.Source) ([]Puzzle, error) {
	line, _ := src.Next()
	o.allowsAnySize = true
	if len(line.Text) < 2*16 || len(line.Text) > MaxLineBytes {
		return nil, errForeign
	}
	fields := slices.Collect(line.FieldsBetween(fieldEnds))
	for i, field := range fields {
		if i+1 < len(fields) && len(fields[i+1].Text) == len(field.Text) && o.sideOf(len(field.Text)) > 0 {
			field.Text += fields[i+1].Text
		}
		half := len(field.Text) / 2
		size := o.sideOf(half)
		if size == 0 || len(field.Text) != 2*half || utf8.RuneCountInString(field.Text) != 2*half {
			continue
		}
		labels := labelsOf(text.Characters(text.Field{Text: field.Text[half:]}))
		if o.Variant != shape.Jigsaw && countPieces(labels, size) != size {
			break
		}
		g, err := o.decode([]row{{line: line, cells: text.Characters(text.Field{Text: field.Text[:half], Offset: field.Offset})}}, size)
		if err != nil {
			return nil, layout.Certain(err)
		}
		return oneVariant(g, shape.Rules{Regions: labels}, line)
	}
	return nil, errForeign
}
