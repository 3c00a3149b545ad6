package read

import (
	"strings"

	"puzzlekit/internal/text"
)

// rewriteUnderscores takes a line for each row, in which '_' is the wall below a cell and '|' the wall beside it.
//
//	 _ _ _
//	|_  | |
//	|_ _ _|
func rewriteUnderscores(lines []text.Line) []text.Line {
	left, right := columnRange(lines[1:])
	pitch := right - 1 - left
	for _, row := range lines[1:] {
		for x, c := range []byte(row.Text) {
			if c == '|' {
				pitch = gcd(pitch, x-left)
			}
		}
	}
	var rewritten []text.Line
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
		if y > 0 {
			rewritten = append(rewritten, line.WithText(string(cells)))
		}
		rewritten = append(rewritten, line.WithText(string(walls)))
	}
	return rewritten
}
