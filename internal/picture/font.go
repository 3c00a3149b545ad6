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

// labelCache keeps each label that it has drawn, since a board repeats a few of them many times.
type labelCache map[drawnLabel]*image.Alpha

type drawnLabel struct {
	Label
	side int
}

// mask is the label in the middle of a cell of that many pixels a side.
func (c labelCache) mask(l Label, side int) (*image.Alpha, error) {
	shape := Label{Text: l.Text, Bold: l.Bold, InCorner: l.InCorner, Span: l.Span, Size: l.Size, IsFromLeft: l.IsFromLeft}
	key := drawnLabel{shape, side}
	if mask, ok := c[key]; ok {
		return mask, nil
	}
	scale := float64(side)
	mask, err := textMask(l, l.fontSize()*scale, image.Pt(int(l.width()*scale), int(l.height()*scale)))
	c[key] = mask
	return mask, err
}

// textMask is the text in the middle of an area, or at its left.
func textMask(l Label, size float64, area image.Point) (*image.Alpha, error) {
	if err := requireGlyphs(l.Text, "PNG"); err != nil {
		return nil, err
	}
	face, err := newFace(l.Bold, size)
	if err != nil {
		return nil, err
	}
	mask := image.NewAlpha(image.Rectangle{Max: area})
	pen := font.Drawer{Dst: mask, Src: image.Opaque, Face: face}
	if !l.IsFromLeft {
		pen.Dot.X = (fixed.I(area.X) - pen.MeasureString(l.Text)) / 2
	}
	pen.Dot.Y = (fixed.I(area.Y) + fixed.Int26_6(64*size*capHeight)) / 2
	pen.DrawString(l.Text)
	return mask, nil
}

// requireGlyphs refuses text that would be drawn as boxes.
func requireGlyphs(s, format string) error {
	face, err := newFace(false, 1)
	if err != nil {
		return err
	}
	for _, r := range s {
		if _, ok := face.GlyphAdvance(r); !ok {
			return fmt.Errorf("the %s font has no %s; use SVG", format, text.Quote(string(r)))
		}
	}
	return nil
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
