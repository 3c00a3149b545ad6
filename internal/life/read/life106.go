package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// life106 reads "x y" on each line.
func (p *parser) life106() error {
	comments, first := p.head()
	switch {
	case isXYHeading(first):
		p.Next()
	case slices.ContainsFunc(comments, startsWith(lifeSignature+"6")):
	case first.IsBlank(), hasLeadingZero(first) && !p.IsLayoutNamed(), !areCoordinates(p.Fork()) && !p.offer():
		return dialect.ErrOtherLayout
	}
	return p.readPlaced(comments, func(cells *placedCells, line text.Line) error {
		if isComment(line) {
			return p.draft.readComment(line)
		}
		at, err := cells.parsePlace(line, line.Trimmed())
		if err != nil {
			return err
		}
		cells.Put(at.X, at.Y, 1)
		return cells.Err()
	})
}

func isXYHeading(line text.Line) bool {
	const longest = 20
	return len(line.Text) < longest && strings.EqualFold(text.RemoveAny(line.Text, text.Separators+`"`), "xy")
}

// areCoordinates reports whether pairs of numbers begin here that cannot be a grid of 0 and 1, even under its size.
func areCoordinates(ahead *text.Source) bool {
	first := ahead.Buffered().Number
	for line := range ahead.Lines {
		switch {
		case isComment(line):
		case !text.IsMadeOf(line.Text, "0123456789+-"+text.Blanks), len(text.Numbers(line.Text)) != 2, hasLeadingZero(line):
			return false
		case strings.Contains(line.Text, "-"), line.Number > first && !text.IsMadeOf(line.Text, "01"+text.Blanks):
			return true
		}
	}
	return false
}

// hasLeadingZero knows cells that are packed, as in "2 0110".
func hasLeadingZero(line text.Line) bool {
	return slices.ContainsFunc(text.Numbers(startOf(line)), func(n string) bool { return len(n) > 1 && n[0] == '0' })
}
