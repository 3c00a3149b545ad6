package picture

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Label is text in the middle of a cell.
type Label struct {
	Row, Col int
	Text     string
	Color    Color
	Bold     bool
	InCorner bool // small, at the top left, as a cage's sum is
	Span     int  // if not 0, the text is a phrase in the middle of so many cells of its row

	// If Size is not 0, the text stands anywhere: around a point, or from it to the right.
	Size       float64 // in cells
	At         Point
	IsFromLeft bool
}

// TextWidth is room enough for text of a size, in any of the fonts that may draw it.
func TextWidth(s string, size float64) float64 {
	width := 0.0
	for _, r := range s {
		switch {
		case strings.ContainsRune(" ,.:()fijlrtI", r):
			width += 0.34
		case r < utf8.RuneSelf && !unicode.IsUpper(r) && r != 'm' && r != 'w':
			width += 0.6
		default:
			width += 0.8 * float64(uniseg.StringWidth(string(r)))
		}
	}
	return width * size
}

// fontSize shrinks a label of several characters to fit its cell.
func (l Label) fontSize() float64 {
	switch {
	case l.Size > 0:
		return l.Size
	case l.InCorner:
		return 0.22
	case l.Span > 0:
		return min(0.45, 1.5*l.width()/float64(uniseg.StringWidth(l.Text)))
	}
	return min(0.62, 1.1/float64(len([]rune(l.Text))))
}

// middle is the centre of the label's room.
func (l Label) middle() Point {
	switch {
	case l.IsFromLeft:
		return Point{l.At.X + l.width()/2, l.At.Y}
	case l.Size > 0:
		return l.At
	case l.InCorner:
		return Point{float64(l.Col) + 0.27, float64(l.Row) + 0.24}
	}
	return Point{float64(l.Col) + l.width()/2, float64(l.Row) + 0.5}
}

// width is the room that the text has, in cells.
func (l Label) width() float64 {
	if l.Size > 0 {
		return TextWidth(l.Text, l.Size) + l.Size
	}
	return float64(max(1, l.Span))
}

// height is the room that the text has, in cells.
func (l Label) height() float64 {
	if l.Size > 0 {
		return 1.5 * l.Size
	}
	return 1
}
