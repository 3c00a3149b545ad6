package read

import (
	"image"
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// lifeSignature is followed by the last digit of the version.
const lifeSignature = "#Life 1.0"

// life105 reads blocks of rows, each under "#P x y".
func (p *parser) life105() error {
	comments, first := p.head()
	isSigned := slices.ContainsFunc(comments, startsWith(lifeSignature+"5")) || slices.ContainsFunc(comments, isBlock)
	if (!isSigned || isSignature(first)) && !p.IsLayoutNamed() {
		return dialect.ErrOtherLayout
	}
	var at image.Point
	var rows raggedRows
	return p.readPlaced(comments, func(cells *placedCells, line text.Line) (err error) {
		if !isComment(line) {
			err = rows.put(cells.Builder, at, line)
			at.Y++
			return err
		}
		switch tag, value := cutTag(line); {
		case tag == "#P" && value.Text == "":
			at = image.Point{}
		case strings.HasPrefix(tag, "#P"):
			at, err = cells.parsePlace(line, value)
		case tag == "#N" && value.Text == "": // the normal rule
			p.draft.hasRule = true
		default:
			err = p.draft.readComment(line)
		}
		return err
	})
}

// isBlock reports whether a line begins a block, as "#P 3 -1" does.
func isBlock(line text.Line) bool {
	tag, _ := cutTag(line)
	return tag == "#P"
}
