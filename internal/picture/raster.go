package picture

import (
	"context"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"time"
)

// WritePNG writes one or more pictures as one PNG image.
func WritePNG(ctx context.Context, w io.Writer, pictures ...Picture) error {
	s, err := newSheet(pictures)
	if err != nil {
		return err
	}
	flat := blank(s.width, s.height)
	for i := range pictures {
		pictures[i].paintFills(flat, s.origin(i))
	}
	if s.isFlat() {
		return EncodePNG(ctx, w, flat) // a byte a pixel, for the largest boards
	}
	c := newCanvas(flat)
	if err := c.paintHeading(pictures[0].Heading, s); err != nil {
		return err
	}
	for i := range pictures {
		if err := c.paintMarks(ctx, &pictures[i], s.origin(i)); err != nil {
			return err
		}
	}
	return EncodePNG(ctx, w, c.image)
}

// EncodePNG writes an image that was drawn elsewhere.
func EncodePNG(ctx context.Context, w io.Writer, img image.Image) error {
	const large = 1 << 22 // pixels
	var encoder png.Encoder
	if img.Bounds().Dx()*img.Bounds().Dy() > large {
		encoder.CompressionLevel = png.BestSpeed
	}
	return encoder.Encode(cancelable{ctx, w}, img)
}

// WriteGIF writes an animation that loops. Only the frames' fills are drawn.
func WriteGIF(ctx context.Context, w io.Writer, delay time.Duration, frames ...Picture) error {
	var animation gif.GIF
	width, height := frameSize(frames)
	if err := checkSize(width, height); err != nil {
		return err
	}
	for _, frame := range frames {
		if err := ctx.Err(); err != nil {
			return err
		}
		flat := blank(width, height)
		frame.paintFills(flat, image.Pt(frame.Margin, frame.Margin))
		animation.Image = append(animation.Image, flat)
		animation.Delay = append(animation.Delay, int(delay/(10*time.Millisecond)))
	}
	return gif.EncodeAll(cancelable{ctx, w}, &animation)
}

// frameSize holds each of the frames.
func frameSize(frames []Picture) (width, height int) {
	width, height = 1, 1
	for _, frame := range frames {
		frameWidth, frameHeight := frame.size()
		width, height = max(width, frameWidth), max(height, frameHeight)
	}
	return width, height
}

// blank is all Paper, and a pixel's index is its Color.
func blank(width, height int) *image.Paletted {
	colors := make(color.Palette, firstRegion) // the rest are added if they are used
	for i := range colors {
		colors[i] = Color(i).rgba()
	}
	return image.NewPaletted(image.Rect(0, 0, width, height), colors)
}

func (p *Picture) paintFills(flat *image.Paletted, origin image.Point) {
	for r := range p.runs {
		for int(r.color) >= len(flat.Palette) {
			flat.Palette = append(flat.Palette, Color(len(flat.Palette)).rgba())
		}
		start := flat.PixOffset(origin.X+r.col*p.CellPixels, origin.Y+r.row*p.CellPixels)
		top := flat.Pix[start : start+r.length*p.CellPixels]
		for x := range top {
			top[x] = uint8(r.color)
		}
		for y := 1; y < p.CellPixels; y++ {
			copy(flat.Pix[start+y*flat.Stride:], top)
		}
	}
}
