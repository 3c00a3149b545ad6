package read

import (
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/text"
)

// Spaced reads a grid with a space after each cell, in which open cells are spaces too.
// Unless it is asked for, it needs a top wall such as "# # #".
func (d *Draft) Spaced() error {
	rows, isNamed := d.sampleCodes(), d.options.Format == SpacedFormat
	wall := string(text.First(d.first.Trimmed().Text))
	hasTopWall := len(rows) > 2 && strings.Contains(d.sample[0], wall+" "+wall+" "+wall)
	if !isNamed && (!hasTopWall || d.spacingOf(rows) != open) {
		return d.foreign("a space after each cell")
	}
	left, right := box(rows)
	form := rowForm{cols: (right - left + 1) / 2, between: ' ', left: func(string) int { return left }, isOpenRow: func(string) bool { return false }}
	if d.Size.Row != form.cols {
		form.cols = max(form.cols, d.Size.Col)
	}
	return layout.Foreign(d.readLines(rows, form))
}
