package read

import (
	"strings"

	"puzzlekit/internal/text"
)

// Underscores reads a maze with a line for each row, in which '_' is the wall below a cell and '|'
// the wall beside it. It spells each line as two of a [Draft.Drawing].
//
//	 _ _ _
//	|_  | |
//	|_ _ _|
func (d *Draft) Underscores() error {
	hasTopWall := text.IsMadeOf(d.first.Text, "_ .") && strings.Contains(d.first.Text, "_")
	lines, err := d.drawnLines(hasTopWall && len(d.sample) > 1 && strings.Contains(d.sample[1], "|"), "' _ _ _'")
	if err != nil {
		return err
	}
	left, right := box(d.sample[1:])
	pitch := right - 1 - left
	for _, row := range d.sample[1:] {
		for x := range len(row) {
			if row[x] == '|' {
				pitch = gcd(pitch, x-left)
			}
		}
	}
	var spelled []text.Line
	for y, line := range lines {
		cells := []byte(padded(line.Text, right))
		walls := []byte(strings.Repeat(" ", right))
		for x, c := range cells[:right] {
			if c == '_' || c == '.' {
				cells[x] = ' '
			}
			if x >= left && (x-left)%max(pitch, 1) == 0 {
				walls[x] = '+'
			} else if c == '_' || y == 0 && c != ' ' {
				walls[x] = '-'
			}
		}
		if line.Text = string(cells); y > 0 {
			spelled = append(spelled, line)
		}
		line.Text = string(walls)
		spelled = append(spelled, line)
	}
	return d.readDrawing(spelled)
}
