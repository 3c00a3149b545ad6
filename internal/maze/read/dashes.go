package read

import (
	"strings"

	"puzzlekit/internal/text"
)

// rewriteDashes puts in the posts of a drawing that has spaces for them: " -- -- " becomes "+--+--+".
func rewriteDashes(lines []text.Line) []text.Line {
	left, right := columnRange(lines)
	pitch := len(strings.Fields(lines[0].Text)[0]) + 1
	for y := 0; y < len(lines); y += 2 {
		walls := []byte(padded(lines[y].Text, right))
		for x := left; x < right; x += pitch {
			if walls[x] == ' ' {
				walls[x] = '+'
			} else {
				walls[x] = '?' // which is no post
			}
		}
		lines[y].Text = string(walls)
	}
	return lines
}
