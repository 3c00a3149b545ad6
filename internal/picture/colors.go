package picture

import (
	"errors"
	"image/color"
	"math"
)

// errPaletteFull asks for the picture to be drawn again, with a larger tolerance.
var errPaletteFull = errors.New("the picture has too many colours")

const (
	maxColors      = 256
	firstTolerance = 4 // of 255, in any channel
)

// colorTable numbers the colours of an image in the order of their use, so that a pixel is a byte or less.
// A [Color] is exact. A blend, on the smoothed edge of a mark, shares any entry that is within the tolerance.
type colorTable struct {
	entries   []color.RGBA
	tolerance int
	isFull    bool // some colour found no room

	// Each of these is an index plus one, or 0 until it is needed.
	solids [len(palette)]uint16
	blends [len(palette)]*[maxColors][256]uint16 // by the index beneath, and the coverage
}

// newColorTable has Paper at index 0.
func newColorTable(tolerance int) *colorTable {
	t := &colorTable{tolerance: tolerance}
	t.solid(Paper)
	return t
}

func (t *colorTable) solid(c Color) uint8 {
	if t.solids[c] == 0 {
		t.addSolid(c)
	}
	return uint8(t.solids[c] - 1)
}

// addSolid stands apart so that solid is inlined.
//
//go:noinline
func (t *colorTable) addSolid(c Color) { t.solids[c] = t.find(c.rgba(), 0) }

// blend is the index of a colour that partly covers another.
func (t *colorTable) blend(c Color, beneath, coverage uint8) uint8 {
	if coverage == math.MaxUint8 {
		return t.solid(c)
	}
	if t.blends[c] == nil {
		t.blends[c] = new([maxColors][256]uint16)
	}
	known := &t.blends[c][beneath][coverage]
	if *known == 0 {
		mix := func(over, under uint8) uint8 {
			return uint8((int(over)*int(coverage) + int(under)*int(255-coverage)) / 255)
		}
		over, under := c.rgba(), t.entries[beneath]
		*known = t.find(color.RGBA{mix(over.R, under.R), mix(over.G, under.G), mix(over.B, under.B), 0xff}, t.tolerance)
	}
	return uint8(*known - 1)
}

// find returns one more than the index of the nearest entry, which is a new one if no other is within the tolerance.
func (t *colorTable) find(c color.RGBA, tolerance int) uint16 {
	gap := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	nearest, least := 0, math.MaxInt
	for i, entry := range t.entries {
		if distance := max(gap(c.R, entry.R), gap(c.G, entry.G), gap(c.B, entry.B)); distance < least {
			nearest, least = i, distance
		}
	}
	switch {
	case least <= tolerance:
	case len(t.entries) == maxColors:
		t.isFull = true
	default:
		nearest = len(t.entries)
		t.entries = append(t.entries, c)
	}
	return uint16(nearest + 1)
}

func (t *colorTable) palette() color.Palette {
	colors := make(color.Palette, len(t.entries))
	for i, entry := range t.entries {
		colors[i] = entry
	}
	return colors
}
