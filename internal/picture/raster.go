package picture

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"image/gif"
	"io"
	"time"
)

// WritePNG writes one or more pictures as one PNG image.
func WritePNG(ctx context.Context, w io.Writer, pictures ...Picture) error {
	s, err := newSheet(pictures)
	if err != nil {
		return err
	}
	c := newCanvas(s.width, s.height, firstTolerance)
	err = c.paintSheet(ctx, s)
	for errors.Is(err, errPaletteFull) {
		clear(c.image.Pix)
		c.colors = newColorTable(2 * c.colors.tolerance)
		err = c.paintSheet(ctx, s)
	}
	if err != nil {
		return err
	}
	c.image.Palette = c.colors.palette()
	return EncodePNG(ctx, w, c.image)
}

// WriteGIF writes an animation that loops. After the first frame it holds only what changes.
func WriteGIF(ctx context.Context, w io.Writer, frames ...Picture) error {
	const usualDelay, tick = 100 * time.Millisecond, 10 * time.Millisecond
	const tolerance = 12 // all the frames share one palette
	var animation gif.GIF
	width, height := frameSize(frames)
	if err := checkSize(width, height); err != nil {
		return err
	}
	c := newCanvas(width, height, tolerance)
	shown := image.NewPaletted(c.image.Rect, nil)
	for i, frame := range frames {
		if err := ctx.Err(); err != nil {
			return err
		}
		clear(c.image.Pix)
		origin := image.Pt(frame.inset(), frame.inset())
		c.paintFills(&frame, origin)
		if err := c.paintMarks(ctx, &frame, origin); err != nil {
			return err
		}
		box := c.image.Rect
		if i > 0 {
			box = changedBox(shown, c.image)
		}
		animation.Image = append(animation.Image, crop(c.image, box))
		animation.Delay = append(animation.Delay, int(cmp.Or(frame.Delay, usualDelay)/tick))
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
		shown, c.image = c.image, shown
	}
	colors := c.colors.palette()
	for _, part := range animation.Image {
		part.Palette = colors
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

// changedBox holds every pixel that differs. It is never empty, since a frame may not be.
func changedBox(before, after *image.Paletted) (box image.Rectangle) {
	width := after.Rect.Dx()
	for y := range after.Rect.Dy() {
		was, now := before.Pix[y*width:][:width], after.Pix[y*width:][:width]
		if bytes.Equal(was, now) {
			continue
		}
		left, right := 0, width
		for was[left] == now[left] {
			left++
		}
		for was[right-1] == now[right-1] {
			right--
		}
		box = box.Union(image.Rect(left, y, right, y+1))
	}
	if box.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return box
}

func crop(whole *image.Paletted, box image.Rectangle) *image.Paletted {
	part := image.NewPaletted(box, nil)
	for y := range box.Dy() {
		copy(part.Pix[y*part.Stride:][:part.Stride], whole.Pix[whole.PixOffset(box.Min.X, box.Min.Y+y):])
	}
	return part
}
