package picture

import (
	"math"

	"codeberg.org/go-pdf/fpdf"
)

const fontFamily = "go"

// document draws pictures and text on the pages of a PDF, in points.
type document struct {
	*fpdf.Fpdf
	covered map[rune]bool // the characters that the font is known to have
	current lettering
	page    int // on which current was set
}

// lettering is how text is set.
type lettering struct {
	size  float64
	bold  bool
	color Color
}

func (c Color) rgb() (r, g, b int) {
	rgba := c.rgba()
	return int(rgba.R), int(rgba.G), int(rgba.B)
}

// measure sets the lettering, and returns the text's width in it.
func (doc *document) measure(s string, l lettering) float64 {
	for _, r := range s {
		if !doc.covered[r] {
			doc.SetError(requireGlyphs(string(r), "PDF"))
			doc.covered[r] = true
		}
	}
	if l != doc.current || doc.page != doc.PageNo() { // each change is written to the page
		style := ""
		if l.bold {
			style = "B"
		}
		doc.SetFont(fontFamily, style, l.size)
		doc.SetTextColor(l.color.rgb())
		doc.current, doc.page = l, doc.PageNo()
	}
	return doc.GetStringWidth(s)
}

// write starts the text at a point of its baseline.
func (doc *document) write(s string, at Point, l lettering) {
	doc.measure(s, l)
	if doc.Ok() {
		doc.Text(at.X, at.Y, s)
	}
}

// centre puts the text in the middle of a box, and shrinks it if it is too wide.
func (doc *document) centre(s string, in box, l lettering) {
	width := doc.measure(s, l)
	if width > in.width {
		l.size, width = l.size*in.width/width, in.width
	}
	doc.write(s, Point{in.x + (in.width-width)/2, in.y + (in.height+l.size*capHeight)/2}, l)
}

// board draws a picture whose cells are so many points wide.
func (doc *document) board(p *Picture, corner Point, cell float64) {
	onPage := func(points []Point, row, col int) []fpdf.PointType {
		placed := make([]fpdf.PointType, len(points))
		for i, at := range points {
			placed[i] = fpdf.PointType{X: corner.X + (at.X+float64(col))*cell, Y: corner.Y + (at.Y+float64(row))*cell}
		}
		return placed
	}
	doc.fills(p, corner, cell)
	for _, s := range p.Strokes {
		doc.stroke(s, onPage(s.Points, 0, 0), cell)
	}
	for _, s := range p.Shapes {
		doc.SetFillColor(s.Color.rgb())
		doc.Polygon(onPage(s.Points, s.Row, s.Col), "F")
	}
	for _, l := range p.Labels {
		at := l.middle()
		in := box{corner.X + (at.X-l.width()/2)*cell, corner.Y + (at.Y-0.5)*cell, l.width() * cell, cell}
		style := lettering{l.fontSize() * cell, l.Bold, l.Color}
		if l.IsFromLeft {
			in.width = min(in.width, doc.measure(l.Text, style))
		}
		doc.centre(l.Text, in, style)
	}
}

// fills paints each colour as one path, since a viewer shows seams between rectangles that are painted apart.
func (doc *document) fills(p *Picture, corner Point, cell float64) {
	var byColor [len(palette)][]run
	for r := range p.runs {
		byColor[r.color] = append(byColor[r.color], r)
	}
	for color, runs := range byColor {
		if len(runs) == 0 {
			continue
		}
		doc.SetFillColor(Color(color).rgb())
		for _, r := range runs {
			left, right := corner.X+float64(r.col)*cell, corner.X+float64(r.col+r.length)*cell
			top, bottom := corner.Y+float64(r.row)*cell, corner.Y+float64(r.row+1)*cell
			doc.trace([]fpdf.PointType{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}})
		}
		doc.DrawPath("F")
	}
}

func (doc *document) stroke(s Stroke, points []fpdf.PointType, cell float64) {
	doc.SetDrawColor(s.Color.rgb())
	width := s.Width * cell
	switch {
	case s.Hollow && len(points) <= 2:
		doc.SetLineWidth(outlineWidth * cell)
		doc.Polygon(capsule(points[0], points[len(points)-1], (width-outlineWidth*cell)/2), "D")
		return
	case s.Hollow: // a line that bends has no simple outline, so it is marked as with a highlighter
		doc.SetAlpha(0.3, "Multiply")
		defer doc.SetAlpha(1, "Normal")
	}
	doc.SetLineWidth(width)
	doc.trace(append(points, points[len(points)-1])) // a lone point needs a segment to be drawn
	doc.DrawPath("D")
}

func (doc *document) trace(points []fpdf.PointType) {
	doc.MoveTo(points[0].X, points[0].Y)
	for _, p := range points[1:] {
		doc.LineTo(p.X, p.Y)
	}
}

// capsule is the outline of a straight line with round ends.
func capsule(from, to fpdf.PointType, radius float64) (outline []fpdf.PointType) {
	const steps = 16 // in a half circle
	heading := math.Atan2(to.Y-from.Y, to.X-from.X)
	for half, end := range []fpdf.PointType{to, from} {
		for step := range steps + 1 {
			sin, cos := math.Sincos(heading + math.Pi*(float64(half)+float64(step)/steps-0.5))
			outline = append(outline, fpdf.PointType{X: end.X + radius*cos, Y: end.Y + radius*sin})
		}
	}
	return outline
}
