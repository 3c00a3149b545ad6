package raster

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/text"
)

// Limits on a picture that is read. Whatever is read can be written again.
const (
	MaxPixels = picture.MaxPixels
	MaxSide   = picture.MaxSide

	maxHeaderBytes = 64 << 20 // before the size is known
)

// Decode reads a PNG, GIF or JPEG image, if the size that it claims is within the limits and the budget.
func Decode(r io.Reader, kind text.Kind, b *budget.Budget) (image.Image, error) {
	decodeConfig, decode := png.DecodeConfig, png.Decode
	switch kind {
	case text.GIF:
		decodeConfig, decode = gif.DecodeConfig, gif.Decode
	case text.JPEG:
		decodeConfig, decode = jpeg.DecodeConfig, jpeg.Decode
	}
	var header bytes.Buffer
	config, err := decodeConfig(io.TeeReader(io.LimitReader(r, maxHeaderBytes), &header))
	if err != nil {
		return nil, fmt.Errorf("cannot read this as %s: %w", kind, err)
	}
	pixels := int64(config.Width) * int64(config.Height)
	if max(config.Width, config.Height) > MaxSide || pixels > MaxPixels {
		return nil, fmt.Errorf("the image claims to be %d by %d pixels; the limit is %d a side and %d in all",
			config.Width, config.Height, MaxSide, MaxPixels)
	}
	if err := b.Reserve(pixels*bytesPerPixel(config.ColorModel, kind), "the image"); err != nil {
		return nil, err
	}
	img, err := decode(io.MultiReader(&header, r))
	if err != nil {
		return nil, fmt.Errorf("cannot read this as %s: %w", kind, err)
	}
	if img.Bounds().Empty() {
		return nil, fmt.Errorf("this is %s with no pixels; expected a maze", kind)
	}
	return img, nil
}

// bytesPerPixel allows for interlacing and progressive scans, which hold the image twice or more.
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

// plane is a byte for each pixel, and the brightness that each byte stands for.
type plane struct {
	pix    []byte
	stride int
	levels [256]uint8
}

// newPlane takes the image's own bytes where it can. What is transparent lies on white.
func newPlane(img image.Image) *plane {
	p := &plane{}
	for i := range p.levels {
		p.levels[i] = uint8(i)
	}
	switch img := img.(type) {
	case *image.Paletted:
		p.pix, p.stride = img.Pix, img.Stride
		for i, c := range img.Palette {
			r, g, b, a := c.RGBA()
			p.levels[i] = brightness(r>>8, g>>8, b>>8, a>>8)
		}
	case *image.Gray:
		p.pix, p.stride = img.Pix, img.Stride
	case *image.YCbCr:
		p.pix, p.stride = img.Y, img.YStride
	default:
		box := img.Bounds()
		p.pix, p.stride = make([]byte, box.Dx()*box.Dy()), box.Dx()
		row := image.NewRGBA(image.Rect(0, 0, box.Dx(), 1))
		for y := range box.Dy() {
			draw.Draw(row, row.Rect, img, box.Min.Add(image.Pt(0, y)), draw.Src)
			for x := range box.Dx() {
				c := row.Pix[4*x:][:4]
				p.pix[y*p.stride+x] = brightness(uint32(c[0]), uint32(c[1]), uint32(c[2]), uint32(c[3]))
			}
		}
	}
	return p
}

// brightness takes a colour of 8 bits a channel, already multiplied by its alpha.
func brightness(r, g, b, a uint32) uint8 { return uint8((77*r+150*g+29*b)>>8 + 255 - a) }

// cutoff is the least brightness that is light. It splits a sample of the pixels in two classes,
// and leans to the light one: a thin line that falls between two pixels leaves both grey.
func (p *plane) cutoff(width, height int) int {
	const (
		samples       = 1 << 15
		leastContrast = 32
	)
	var histogram [256]int
	for i, step := 0, 1+width*height/samples; i < width*height; i += step + i%2*min(1, step-1) {
		histogram[p.levels[p.pix[i/width*p.stride+i%width]]]++
	}
	mean := func(from, to int) int {
		sum, count := 0, 0
		for level := from; level < to; level++ {
			sum, count = sum+level*histogram[level], count+histogram[level]
		}
		if count == 0 {
			return from
		}
		return sum / count
	}
	dark := mean(0, 256)
	light := dark
	for range 8 {
		middle := (dark+light)/2 + 1
		dark, light = mean(0, middle), mean(middle, 256)
	}
	if light-dark < leastContrast {
		return 128
	}
	return dark + (light-dark)*11/20
}

// threshold sets a bit for each light pixel.
func threshold(img image.Image, b *budget.Budget) (*board.Board, error) {
	width, height := img.Bounds().Dx(), img.Bounds().Dy()
	light, err := board.New(height, width, b)
	if err != nil {
		return nil, err
	}
	p := newPlane(img)
	var isLight [256]uint64
	cutoff := p.cutoff(width, height)
	for value, level := range p.levels {
		if int(level) >= cutoff {
			isLight[value] = 1
		}
	}
	for y := range height {
		words, row := light.Row(y), p.pix[y*p.stride:][:width]
		x := 0
		for ; x+8 <= width; x += 8 {
			v := (*[8]byte)(row[x:])
			eight := isLight[v[0]] | isLight[v[1]]<<1 | isLight[v[2]]<<2 | isLight[v[3]]<<3 |
				isLight[v[4]]<<4 | isLight[v[5]]<<5 | isLight[v[6]]<<6 | isLight[v[7]]<<7
			words[x>>6] |= eight << (x & 63)
		}
		for ; x < width; x++ {
			words[x>>6] |= isLight[row[x]] << (x & 63)
		}
	}
	return light, nil
}
