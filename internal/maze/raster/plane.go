package raster

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// plane is a byte for each pixel and the brightness that each byte stands for, and the pixels' colours.
type plane struct {
	pix        []byte
	stride     int
	levels     [256]uint8
	isInverted bool
	isBitmap   bool // no colour, and just two shades in the sample that [plane.cutoff] takes
	isGraded   bool // wide areas are just darker than the cutoff and others just lighter, as in a heat map

	size  image.Point
	hues  []hue        // row by row; nil until a pixel has colour
	vivid *board.Board // the pixels with enough colour to be part of a mark
}

// newPlane takes the image's own bytes where it can. With invert, dark counts as light. What is
// transparent is light either way.
func newPlane(img image.Image, invert bool) *plane {
	box := img.Bounds()
	p := &plane{size: box.Size(), isInverted: invert}
	brightness := func(r, g, b, a uint8) uint8 { // of a colour that is already multiplied by its alpha
		luma := uint8((77*int(r) + 150*int(g) + 29*int(b)) >> 8)
		if invert {
			return 255 - luma
		}
		return luma + 255 - a
	}
	for i := range p.levels {
		p.levels[i] = brightness(uint8(i), uint8(i), uint8(i), 255)
	}
	hasOwnBytes := true
	switch img := img.(type) {
	case *image.Paletted:
		p.pix, p.stride = img.Pix, img.Stride
		for i, c := range img.Palette {
			r, g, b, a := c.RGBA()
			p.levels[i] = brightness(uint8(r>>8), uint8(g>>8), uint8(b>>8), uint8(a>>8))
		}
		if !slices.ContainsFunc(img.Palette, isVivid) {
			return p
		}
	case *image.Gray:
		p.pix, p.stride = img.Pix, img.Stride
		return p
	case *image.YCbCr:
		p.pix, p.stride = img.Y, img.YStride
	default:
		p.pix, p.stride, hasOwnBytes = make([]byte, box.Dx()*box.Dy()), box.Dx(), false
		for i := range p.levels {
			p.levels[i] = uint8(i)
		}
	}
	row := image.NewRGBA(image.Rect(0, 0, box.Dx(), 1))
	for y := range box.Dy() {
		draw.Draw(row, row.Rect, img, box.Min.Add(image.Pt(0, y)), draw.Src)
		for x := range box.Dx() {
			c := row.Pix[4*x:][:4]
			if !hasOwnBytes {
				p.pix[y*p.stride+x] = brightness(c[0], c[1], c[2], c[3])
			}
			if c[0] != c[1] || c[1] != c[2] {
				p.setHue(board.Cell{Row: y, Col: x}, c)
			}
		}
	}
	return p
}

func isVivid(c color.Color) bool {
	r, g, b, _ := c.RGBA()
	_, vivid := hueOf(int(r>>8), int(g>>8), int(b>>8))
	return vivid
}

func (p *plane) setHue(at board.Cell, rgb []uint8) {
	h, vivid := hueOf(int(rgb[0]), int(rgb[1]), int(rgb[2]))
	if h == 0 {
		return
	}
	if p.hues == nil {
		p.hues = make([]hue, p.size.X*p.size.Y)         // [Decode] has reserved it
		p.vivid, _ = board.New(p.size.Y, p.size.X, nil) // no image is too large for the default budget
	}
	*p.hueAt(at) = h
	if vivid {
		p.vivid.Set(p.vivid.Index(at))
	}
}

// brightnessAt is as the picture shows it, whether or not it is inverted.
func (p *plane) brightnessAt(c board.Cell) int {
	level := int(p.levels[p.pix[c.Row*p.stride+c.Col]])
	if p.isInverted {
		return 255 - level
	}
	return level
}

// histogram counts pixels by their brightness.
type histogram [256]int

func (h *histogram) count(from, to int) (pixels int) {
	for _, n := range h[max(0, from):min(len(h), to)] {
		pixels += n
	}
	return pixels
}

func (h *histogram) mean(from, to int) int {
	sum := 0
	for level := from; level < to; level++ {
		sum += level * h[level]
	}
	if sum == 0 {
		return from
	}
	return sum / h.count(from, to)
}

// sample counts some of the pixels, and again those of them that lie in an area of one shade.
func (p *plane) sample() (all, even histogram) {
	const samples = 1 << 15
	width, pixels := p.size.X, p.size.X*p.size.Y
	step := 1 + pixels/samples
	for i := 0; i < pixels; i += step + i%2*min(1, step-1) {
		y, x := i/width, i%width
		at := y*p.stride + x
		level := p.levels[p.pix[at]]
		all[level]++
		if x > 0 && y > 0 && p.levels[p.pix[at-1]] == level && p.levels[p.pix[at-p.stride]] == level {
			even[level]++
		}
	}
	return all, even
}

// cutoff is the least brightness that is light. It splits a sample of the pixels in two classes,
// and leans to the light one: a thin line that falls between two pixels leaves both grey.
func (p *plane) cutoff() int {
	const leastContrast = 32
	all, even := p.sample()
	shades := 0
	for _, count := range all {
		shades += min(1, count)
	}
	p.isBitmap = shades <= 2 && p.hues == nil
	dark := all.mean(0, 256)
	light := dark
	for range 8 {
		middle := (dark+light)/2 + 1
		dark, light = all.mean(0, middle), all.mean(middle, 256)
	}
	if light-dark < leastContrast {
		return 128
	}
	cutoff := dark + (light-dark)*11/20
	darker, lighter := even.count(cutoff-leastContrast/2, cutoff), even.count(cutoff, cutoff+leastContrast/2)
	p.isGraded = 32*min(darker, lighter) > all.count(0, 256)
	return cutoff
}

// threshold sets a bit for each light pixel.
func (p *plane) threshold(b *budget.Budget) (*board.Board, error) {
	width, height := p.size.X, p.size.Y
	light, err := board.New(height, width, b)
	if err != nil {
		return nil, err
	}
	var isLight [256]uint64
	cutoff := p.cutoff()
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
