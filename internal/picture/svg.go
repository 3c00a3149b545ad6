package picture

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"puzzlekit/internal/text"
)

// WriteSVG writes one or more pictures as one SVG image.
func WriteSVG(ctx context.Context, w io.Writer, pictures ...Picture) error {
	s, err := newSheet(pictures)
	if err != nil {
		return err
	}
	out := svgWriter{Writer: bufio.NewWriter(cancelable{ctx, w})}
	out.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">`+"\n",
		s.width, s.height)
	if title := pictures[0].Title; title != "" {
		out.printf("<title>%s</title>\n", escape(title))
	}
	out.printf(`<rect width="%d" height="%d" fill="%s"/>`+"\n", s.width, s.height, Paper.hex())
	if s.top > 0 {
		out.printf(`<text x="%d" y="%d" font-family="%s" font-size="%s" `+
			`font-weight="bold" text-anchor="middle" fill="%s">%s</text>`+"\n",
			s.width/2, s.top*4/5, svgFonts, number(s.headingSize()), Ink.hex(), escape(pictures[0].Heading))
	}
	for i := range pictures {
		p, at := &pictures[i], s.origin(i)
		out.printf(`<g transform="translate(%d %d)">`+"\n", at.X, at.Y)
		out.fills(p)
		out.strokes(p)
		out.shapes(p)
		out.labels(p)
		out.printf("</g>\n")
	}
	out.printf("</svg>\n")
	return out.Flush()
}

const svgFonts = "Helvetica, Arial, sans-serif"

type svgWriter struct {
	*bufio.Writer
	masks int // how many are named so far
}

// printf leaves errors to Flush, since a bufio.Writer keeps the first.
func (out *svgWriter) printf(format string, args ...any) { _, _ = fmt.Fprintf(out, format, args...) }

// fills writes a path for each run of rectangles in one colour; an element a cell would be huge.
func (out *svgWriter) fills(p *Picture) {
	var paths [len(palette)][]byte
	flush := func(c Color) {
		if len(paths[c]) > 0 {
			out.printf(`<path transform="scale(%d)" shape-rendering="crispEdges" fill="%s" d="%s"/>`+"\n",
				p.CellPixels, c.hex(), paths[c])
			paths[c] = paths[c][:0]
		}
	}
	for r := range p.runs {
		const longestPath = 1 << 16 // XML parsers limit an attribute's length
		paths[r.color] = fmt.Appendf(paths[r.color], "M%d %dh%dv1h-%[3]dz", r.col, r.row, r.length)
		if len(paths[r.color]) > longestPath {
			flush(r.color)
		}
	}
	for c := range paths {
		flush(Color(c))
	}
}

func (out *svgWriter) strokes(p *Picture) {
	scale := float64(p.CellPixels)
	for _, s := range p.Strokes {
		points := coordinates(s.Points, Point{}, scale)
		if len(s.Points) == 1 {
			points += " " + points
		}
		line := func(width float64, paint, extra string) {
			out.printf(`<polyline points="%s" fill="none" stroke="%s" stroke-width="%s" `+
				`stroke-linecap="round" stroke-linejoin="round"%s/>`+"\n",
				points, paint, number(width*scale), extra)
		}
		if !s.Hollow {
			line(s.Width, s.Color.hex(), "")
			continue
		}
		// An outline is the stroke less a narrower one. The mask is in user space because a level line's own box is empty.
		out.masks++
		low, high := bounds(s.Points, s.Width)
		out.printf(`<mask id="m%d" maskUnits="userSpaceOnUse" x="%s" y="%s" width="%s" height="%s">`+"\n", out.masks,
			number(low.X*scale), number(low.Y*scale), number((high.X-low.X)*scale), number((high.Y-low.Y)*scale))
		line(s.Width, "#fff", "")
		line(s.Width-2*outlineWidth, "#000", "")
		out.printf("</mask>\n")
		line(s.Width, s.Color.hex(), fmt.Sprintf(` mask="url(#m%d)"`, out.masks))
	}
}

func (out *svgWriter) shapes(p *Picture) {
	for _, s := range p.Shapes {
		corner := Point{float64(s.Col), float64(s.Row)}
		out.printf(`<polygon points="%s" fill="%s"/>`+"\n",
			coordinates(s.Points, corner, float64(p.CellPixels)), s.Color.hex())
	}
}

func (out *svgWriter) labels(p *Picture) {
	if len(p.Labels) == 0 {
		return
	}
	scale := float64(p.CellPixels)
	out.printf(`<g font-family="%s" text-anchor="middle">`+"\n", svgFonts)
	for _, l := range p.Labels {
		style, at := "", l.middle()
		if l.Bold {
			style = ` font-weight="bold"`
		}
		if l.IsFromLeft {
			style, at = style+` text-anchor="start"`, l.At
		}
		out.printf(`<text x="%s" y="%s" font-size="%s" fill="%s"%s>%s</text>`+"\n", number(at.X*scale),
			number((at.Y+l.fontSize()*capHeight/2)*scale), number(l.fontSize()*scale), l.Color.hex(), style, escape(l.Text))
	}
	out.printf("</g>\n")
}

func (c Color) hex() string { return fmt.Sprintf("#%06x", palette[c].rgb) }

func coordinates(points []Point, offset Point, scale float64) string {
	pairs := make([]string, len(points))
	for i, p := range points {
		pairs[i] = number((p.X+offset.X)*scale) + "," + number((p.Y+offset.Y)*scale)
	}
	return strings.Join(pairs, " ")
}

func number(x float64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', 2, 64), "0"), ".")
}

func escape(s string) string {
	escapes := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;",
		"\ufffe", "\ufffd", "\uffff", "\ufffd")
	return escapes.Replace(text.Printable(s))
}

// cancelable stops an encoder, which knows no context, at its next write.
type cancelable struct {
	ctx context.Context
	w   io.Writer
}

func (c cancelable) Write(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.w.Write(p)
}
