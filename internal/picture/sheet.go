package picture

import (
	"image"
	"math"
)

// sheet lays pictures out in rows, in a near square, so that a listing is one image.
type sheet struct {
	pictures      []Picture
	across        int
	step          image.Point // from one picture to the next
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
	return s, checkSize(s.width, s.height)
}

// origin is where the top left cell of picture i goes.
func (s sheet) origin(i int) image.Point {
	margin := s.pictures[i].Margin
	return image.Pt(i%s.across*s.step.X+margin, i/s.across*s.step.Y+margin)
}
