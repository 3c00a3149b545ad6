package picture

import (
	"fmt"
	"image"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"puzzlekit/internal/text"
)

// fonts keeps each label that it has drawn, since a board repeats a few of them many times.
type fonts struct{ drawn map[lettering]*image.Alpha }

type lettering struct {
	text string
	bold bool
	side int
}

// mask is the label in the middle of a cell of that many pixels a side.
func (f *fonts) mask(l Label, side int) (*image.Alpha, error) {
	key := lettering{l.Text, l.Bold, side}
	if mask, ok := f.drawn[key]; ok {
		return mask, nil
	}
	size := l.fontSize() * float64(side)
	face, err := newFace(l.Bold, size)
	if err != nil {
		return nil, err
	}
	for _, r := range l.Text {
		if _, ok := face.GlyphAdvance(r); !ok {
			return nil, fmt.Errorf("the PNG font covers Latin, Greek and Cyrillic, and has no %s; use SVG", text.Quote(string(r)))
		}
	}
	mask := image.NewAlpha(image.Rect(0, 0, side, side))
	pen := font.Drawer{Dst: mask, Src: image.Opaque, Face: face}
	pen.Dot.X = (fixed.I(side) - pen.MeasureString(l.Text)) / 2
	pen.Dot.Y = (fixed.I(side) + fixed.Int26_6(64*size*capHeight)) / 2
	pen.DrawString(l.Text)
	if f.drawn == nil {
		f.drawn = map[lettering]*image.Alpha{}
	}
	f.drawn[key] = mask
	return mask, nil
}

func newFace(bold bool, pixels float64) (font.Face, error) {
	data := goregular.TTF
	if bold {
		data = gobold.TTF
	}
	parsed, err := opentype.Parse(data)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(parsed, &opentype.FaceOptions{Size: pixels, DPI: 72})
}
