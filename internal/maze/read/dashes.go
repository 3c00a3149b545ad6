package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/text"
)

// Dashes reads a [Draft.Drawing] that has spaces for its posts, by putting them in.
func (d *Draft) Dashes() error {
	const topWall = "' - - -'"
	dashes := strings.Fields(d.first.Text)
	left, right := box(d.sample)
	cellRows := slices.DeleteFunc(slices.Clone(d.sample), func(row string) bool { return !strings.Contains(row, "|") })
	hasTopWall := len(dashes) > 1 && text.IsMadeOf(d.first.Text, "- ") && left < d.first.Indent()
	lines, err := d.drawnLines(hasTopWall && len(cellRows) > 0 && !isTableOfCells(cellRows), topWall)
	if err != nil {
		return err
	}
	for y := 0; y < len(lines); y += 2 {
		walls := []byte(padded(lines[y].Text, right))
		for x := left; x < right; x += len(dashes[0]) + 1 {
			if walls[x] != ' ' {
				return d.foreign("a top wall such as " + topWall)
			}
			walls[x] = '+'
		}
		lines[y].Text = string(walls)
	}
	return d.readDrawing(lines)
}
