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
	isSigned := slices.ContainsFunc(comments, startsWith(lifeSignature+"6"))
	if isXYHeading(first) {
		p.Next()
	} else if !isSigned && !p.acceptsBarePairs(first) {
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

// acceptsBarePairs reports whether to read pairs that have no signature or heading.
func (p *parser) acceptsBarePairs(first text.Line) bool {
	if first.IsBlank() || hasLeadingZero(first) && !p.IsLayoutNamed() {
		return false
	}
	return areCoordinates(p.Fork()) || p.isRequested()
}

func isXYHeading(line text.Line) bool {
	const longest = 20
	return len(line.Text) < longest && strings.EqualFold(text.RemoveAny(line.Text, text.Separators+`"`), "xy")
}

// areCoordinates reports whether pairs of numbers begin here that cannot be a grid of 0 and 1, even under its size.
func areCoordinates(ahead *text.Source) bool {
	first := ahead.Buffered().Number
	for line := range ahead.Lines {
		if isComment(line) {
			continue
		}
		isPair := text.IsMadeOf(line.Text, "0123456789+-"+text.Blanks) && len(text.Numbers(line.Text)) == 2
		if !isPair || hasLeadingZero(line) {
			return false
		}
		mayBeGrid := line.Number <= first || text.IsMadeOf(line.Text, "01"+text.Blanks)
		if !mayBeGrid || strings.Contains(line.Text, "-") {
			return true
		}
	}
	return false
}

// hasLeadingZero reports whether a number starts with 0, as the packed cells in "2 0110" do.
func hasLeadingZero(line text.Line) bool {
	return slices.ContainsFunc(text.Numbers(startOf(line)), func(n string) bool { return len(n) > 1 && n[0] == '0' })
}
