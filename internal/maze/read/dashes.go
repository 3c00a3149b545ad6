package read

import (
	"strings"

	"puzzlekit/internal/text"
)

// spellDashes puts in the posts of a drawing that has spaces for them.
func spellDashes(lines []text.Line) []text.Line {
	left, right := box(lines)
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
