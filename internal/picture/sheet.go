package picture

import (
	"image"
	"math"

	"github.com/rivo/uniseg"
)

// sheet lays pictures out in rows, in a near square, so that a listing is one image.
type sheet struct {
	pictures      []Picture
	across        int
	step          image.Point // from one picture to the next
	top           int         // the height of the heading
	width, height int
}

func newSheet(pictures []Picture) (sheet, error) {
	s := sheet{pictures: pictures, across: int(math.Ceil(math.Sqrt(float64(len(pictures)))))}
	gap := 0
	for _, p := range pictures {
		if err := p.Check(); err != nil {
			return sheet{}, err
		}
		width, height := p.size()
		gap = max(gap, p.CellPixels/2, 4)
		s.step = image.Pt(max(s.step.X, width), max(s.step.Y, height))
	}
	s.step = s.step.Add(image.Pt(gap, gap))
	down := (len(pictures) + s.across - 1) / s.across
	s.width, s.height = s.across*s.step.X-gap, down*s.step.Y-gap
	if pictures[0].Heading != "" {
		s.top = max(24, s.width/12)
		s.height += s.top
	}
	if err := checkSize(s.width, s.height); err != nil {
		return sheet{}, err
	}
	return s, nil
}

// origin is where the top left cell of picture i goes.
func (s sheet) origin(i int) image.Point {
	inset := s.pictures[i].inset()
	return image.Pt(i%s.across*s.step.X+inset, s.top+i/s.across*s.step.Y+inset)
}

// headingSize is the size of type, in pixels, in which the heading fits above the sheet.
func (s sheet) headingSize() float64 {
	return min(0.6*float64(s.top), 1.5*float64(s.width)/float64(uniseg.StringWidth(s.pictures[0].Heading)+1))
}
