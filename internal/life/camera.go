package life

import (
	"image"
	"math/bits"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/quadtree"
	"puzzlekit/internal/picture"
)

// Camera shows a pattern of any size on a screen. It holds still while the pattern is in view.
// Otherwise it centres it again, at the largest scale at which it fits.
type Camera struct {
	Zoom int // a dot is 2^Zoom cells each way, and shows if any is alive

	screen image.Point
	view   plane.Box // in dots
}

// Draw returns a picture with a cell for each dot of the screen.
func (c *Camera) Draw(p *Pattern, screen image.Point, b *budget.Budget) (picture.Picture, error) {
	frame := p.Frame()
	isInView := screen == c.screen && (c.view.Contains(inDots(frame, c.Zoom)) || p.Bounds().IsEmpty())
	if !isInView {
		c.aim(frame, screen)
	}
	dots, isFlat := p.Cells.(*plane.Plane)
	if !isFlat || c.Zoom > 0 {
		tree, err := pattern.AsTree(p.Cells, b)
		if err != nil {
			return picture.Picture{}, err
		}
		dots, err = tree.Plane(c.Zoom, b)
		if err != nil {
			return picture.Picture{}, err
		}
	}
	return pictureOf(dots.Crop(dots.Relative(c.view))), nil
}

// aim centres the view on the frame, at the smallest zoom at which it fits the screen.
func (c *Camera) aim(frame plane.Box, screen image.Point) {
	cells := frame.Size()
	longest := max(screen.X, screen.Y)
	excessBits := max(cells.X.BitLen(), cells.Y.BitLen()) - bits.Len(uint(longest))
	for zoom := max(0, excessBits-1); ; zoom++ {
		dots := inDots(frame, zoom)
		if size, ok := dots.Size().Within(longest); ok && size.X <= screen.X && size.Y <= screen.Y {
			corner := dots.Min.Plus(size.Sub(screen).Div(2))
			*c = Camera{Zoom: zoom, screen: screen, view: plane.Box{Min: corner, Max: corner.Plus(screen)}}
			return
		}
	}
}

// inDots scales a box as [quadtree.Tree.Plane] scales cells.
func inDots(box plane.Box, zoom int) plane.Box {
	scale := func(p plane.Point) plane.Point {
		p = p.Plus(quadtree.Centre.Mul(-1))
		return plane.Point{X: p.X.Rsh(p.X, uint(zoom)), Y: p.Y.Rsh(p.Y, uint(zoom))}.Plus(quadtree.Centre)
	}
	one := image.Pt(1, 1)
	return plane.Box{Min: scale(box.Min), Max: scale(box.Max.Plus(one.Mul(-1))).Plus(one)}
}
