package raster

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	_ "image/gif" // these register their formats
	_ "image/jpeg"
	_ "image/png"
	"io"
	"slices"

	_ "golang.org/x/image/bmp" // and so do these
	_ "golang.org/x/image/webp"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/text"
)

// Limits on a picture that is read. Whatever is read can be written again.
const (
	MaxPixels = picture.MaxPixels
	MaxSide   = picture.MaxSide

	maxHeaderBytes = 64 << 20 // before the size is known
)

// CanDecode reports whether a kind of file is an image.
func CanDecode(kind text.Kind) bool {
	return slices.Contains([]text.Kind{text.PNG, text.GIF, text.JPEG, text.BMP, text.WebP}, kind)
}

// Decode reads an image, if the size that it claims is within the limits and the budget. It turns a
// photograph the way up that its camera recorded.
func Decode(r io.Reader, kind text.Kind, b *budget.Budget) (image.Image, error) {
	var file bytes.Buffer
	config, _, err := image.DecodeConfig(io.TeeReader(io.LimitReader(r, maxHeaderBytes), &file))
	if err != nil {
		return nil, fmt.Errorf("cannot read this as %s: %w", kind, err)
	}
	pixels := int64(config.Width) * int64(config.Height)
	if max(config.Width, config.Height) > MaxSide || pixels > MaxPixels {
		return nil, fmt.Errorf("the image claims to be %d by %d pixels; the limit is %d a side and %d in all",
			config.Width, config.Height, MaxSide, MaxPixels)
	}
	size := pixels * bytesPerPixel(config.ColorModel, kind)
	if err := b.Reserve(size, "the image"); err != nil {
		return nil, err
	}
	if _, err := file.ReadFrom(io.LimitReader(r, maxHeaderBytes+size)); err != nil { // EXIF data may follow the pixels
		return nil, err
	}
	img, _, err := image.Decode(bytes.NewReader(file.Bytes()))
	if err != nil {
		return nil, fmt.Errorf("cannot read this as %s: %w", kind, err)
	}
	if img.Bounds().Empty() {
		return nil, fmt.Errorf("this is %s with no pixels; expected a maze", kind)
	}
	stored := orientationIn(exifIn(file.Bytes(), kind))
	if !stored.isTurned() {
		return img, nil
	}
	if err := b.Reserve(5*pixels, "the turned image"); err != nil {
		return nil, err
	}
	return stored.upright(img), nil
}

// bytesPerPixel allows for interlacing and progressive scans, which hold the image twice or more, and for the hues.
func bytesPerPixel(model color.Model, kind text.Kind) int64 {
	if _, isPaletted := model.(color.Palette); isPaletted {
		return 2
	}
	switch {
	case kind == text.JPEG, model == color.RGBA64Model, model == color.NRGBA64Model:
		return 16
	case model == color.GrayModel:
		return 2
	}
	return 8
}
