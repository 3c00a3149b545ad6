package read

import (
	"image"

	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/text"
)

// putRow reads a character for each cell. It returns the index of the first unknown one, or else len(row).
func putRow(builder *plane.Builder, at image.Point, row string, dead, alive, alsoAlive byte) int {
	var states [256]uint8 // 0 is unknown, 2 dead and 3 alive
	states[dead], states[alive], states[alsoAlive] = 2, 3, 3
	for first := 0; first < len(row); first += plane.Side {
		var word uint64
		for i := range min(plane.Side, len(row)-first) {
			state := states[row[first+i]]
			if state == 0 {
				return first + i
			}
			word |= uint64(state&1) << i
		}
		builder.Put(at.X+first, at.Y, word)
	}
	return len(row)
}

// raggedRows reads rows of dots and marks. They may be ragged on the right, so uneven
// indentation could be either a mistake or dead cells, and is refused.
type raggedRows struct {
	indent   int
	hasBegun bool
}

func (r *raggedRows) put(builder *plane.Builder, at image.Point, line text.Line) error {
	row := line.Trimmed()
	if !r.hasBegun {
		r.indent, r.hasBegun = row.Offset, true
	}
	if row.Offset != r.indent {
		return line.ErrorfAt(row.Offset, "the row is not indented like the first; expected '.' for a dead cell")
	}
	if x := putRow(builder, at, row.Text, '.', 'O', '*'); x < len(row.Text) {
		return line.ErrorfAt(row.Offset+x, "unexpected %q; expected '.', 'O' or '*'", text.FirstRune(row.Text[x:]))
	}
	return builder.Err()
}
