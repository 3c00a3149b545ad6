package picture

import (
	"context"
	"image"
	"math"
	"slices"

	"puzzlekit/internal/text"

	"golang.org/x/image/vector"
)

// canvas draws fills and anti-aliased marks. A mark becomes a mask of coverage, and is then painted through it.
type canvas struct {
	image  *image.Paletted
	colors *colorTable
	labels labelCache
}

// newCanvas is all Paper.
func newCanvas(width, height, tolerance int) *canvas {
	return &canvas{image.NewPaletted(image.Rect(0, 0, width, height), nil), newColorTable(tolerance), labelCache{}}
}

func (c *canvas) paintSheet(ctx context.Context, s sheet) error {
	if err := c.paintHeading(s.pictures[0].Heading, s); err != nil {
		return err
	}
	for i := range s.pictures {
		c.paintFills(&s.pictures[i], s.origin(i))
		if err := c.paintMarks(ctx, &s.pictures[i], s.origin(i)); err != nil {
			return err
		}
		if c.colors.isFull {
			return errPaletteFull
		}
	}
	return nil
}

func (c *canvas) paintFills(p *Picture, origin image.Point) {
	side := p.CellPixels
	for row := 0; row < p.Rows && p.Fill != nil; row++ {
		start := c.image.PixOffset(origin.X, origin.Y+row*side)
		top := c.image.Pix[start:][:p.Cols*side]
		for col := range p.Cols {
			top[col] = c.colors.solid(p.Fill(row, col))
		}
		stretch(top, side)
		for y := 1; y < side; y++ {
			copy(c.image.Pix[start+y*c.image.Stride:], top)
		}
	}
}

// stretch fills a row by repeating each of its first pixels so many times.
func stretch(row []uint8, times int) {
	if times == 1 {
		return
	}
	for i, pixel := range slices.Backward(row[:len(row)/times]) {
		repeats := row[i*times:][:times]
		for x := range repeats {
			repeats[x] = pixel
		}
	}
}

func (c *canvas) paintMarks(ctx context.Context, p *Picture, origin image.Point) error {
	for _, s := range p.Strokes {
		if err := ctx.Err(); err != nil {
			return err
		}
		c.stroke(s, origin, float64(p.CellPixels))
	}
	corner := func(row, col int) image.Point { return origin.Add(image.Pt(col, row).Mul(p.CellPixels)) }
	for _, s := range p.Shapes {
		c.paint(polygonMask(s.Points, p.CellPixels), corner(s.Row, s.Col), s.Color)
	}
	for _, l := range p.Labels {
		mask, err := c.labels.mask(l, p.CellPixels)
		if err != nil {
			return err
		}
		at, side := l.middle(), float64(p.CellPixels)
		c.paint(mask, origin.Add(image.Pt(int((at.X-l.width()/2)*side), int((at.Y-l.height()/2)*side))), l.Color)
	}
	return nil
}

func (c *canvas) paintHeading(heading string, s sheet) error {
	if heading == "" {
		return nil
	}
	mask, err := textMask(Label{Text: text.Printable(heading), Bold: true}, s.headingSize(), image.Pt(s.width, s.top))
	if err == nil {
		c.paint(mask, image.Pt(0, s.top/8), Ink)
	}
	return err
}

func (c *canvas) paint(mask *image.Alpha, offset image.Point, color Color) {
	box := mask.Rect.Add(offset).Intersect(c.image.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		pixels := c.image.Pix[c.image.PixOffset(box.Min.X, y):][:box.Dx()]
		for x, coverage := range mask.Pix[mask.PixOffset(box.Min.X-offset.X, y-offset.Y):][:box.Dx()] {
			if coverage != 0 {
				pixels[x] = c.colors.blend(color, pixels[x], coverage)
			}
		}
	}
}

// stroke takes a pixel's coverage from its distance to the line, which gives round ends and joins for nothing.
func (c *canvas) stroke(s Stroke, origin image.Point, scale float64) {
	points := make([]Point, len(s.Points))
	for i, p := range s.Points {
		points[i] = Point{p.X * scale, p.Y * scale}
	}
	radius := s.Width * scale / 2
	if !s.Hollow { // a segment at a time: the box of a long path is the whole board
		for i := range max(1, len(points)-1) {
			c.paint(lineMask(points[i:min(i+2, len(points))], radius), origin, s.Color)
		}
		return
	}
	outer, inner := lineMask(points, radius), lineMask(points, radius-max(1, outlineWidth*scale))
	for y := inner.Rect.Min.Y; y < inner.Rect.Max.Y; y++ {
		for x := inner.Rect.Min.X; x < inner.Rect.Max.X; x++ {
			outer.Pix[outer.PixOffset(x, y)] -= inner.Pix[inner.PixOffset(x, y)]
		}
	}
	c.paint(outer, origin, s.Color)
}

func lineMask(points []Point, radius float64) *image.Alpha {
	mask := image.NewAlpha(pixelBounds(points, radius))
	for i := range max(1, len(points)-1) {
		from, to := points[i], points[min(i+1, len(points)-1)]
		box := pixelBounds([]Point{from, to}, radius)
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				coverage := radius + 0.5 - distance(Point{float64(x) + 0.5, float64(y) + 0.5}, from, to)
				if coverage > 0 {
					pixel := &mask.Pix[mask.PixOffset(x, y)]
					*pixel = max(*pixel, uint8(min(255, int(255*coverage))))
				}
			}
		}
	}
	return mask
}

// distance is from p to the nearest point of a segment.
func distance(p, from, to Point) float64 {
	dx, dy, along := to.X-from.X, to.Y-from.Y, 0.0
	if squared := dx*dx + dy*dy; squared > 0 {
		along = min(1, max(0, ((p.X-from.X)*dx+(p.Y-from.Y)*dy)/squared))
	}
	x, y := p.X-from.X-along*dx, p.Y-from.Y-along*dy
	return math.Sqrt(x*x + y*y)
}

func bounds(points []Point, margin float64) (low, high Point) {
	low, high = points[0], points[0]
	for _, p := range points {
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return Point{low.X - margin, low.Y - margin}, Point{high.X + margin, high.Y + margin}
}

func pixelBounds(points []Point, radius float64) image.Rectangle {
	low, high := bounds(points, max(0, radius)+1)
	return image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(math.Ceil(high.X)), int(math.Ceil(high.Y)))
}

func polygonMask(points []Point, side int) *image.Alpha {
	outline := vector.NewRasterizer(side, side)
	for i, p := range points {
		x, y := float32(p.X*float64(side)), float32(p.Y*float64(side))
		if i == 0 {
			outline.MoveTo(x, y)
		} else {
			outline.LineTo(x, y)
		}
	}
	outline.ClosePath()
	mask := image.NewAlpha(outline.Bounds())
	outline.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}
