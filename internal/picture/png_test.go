package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// readBack is the pixels that image/png finds in a file.
func readBack(t *testing.T, file *bytes.Buffer) *image.NRGBA {
	t.Helper()
	img, err := png.Decode(file)
	require.NoError(t, err)
	pixels := image.NewNRGBA(img.Bounds())
	draw.Draw(pixels, pixels.Rect, img, image.Point{}, draw.Src)
	return pixels
}

func TestEncodePNGMatchesTheLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, count := range []int{1, 2, 3, 4, 5, 16, 17, 256} {
		colors := make(color.Palette, count)
		for i := range colors {
			colors[i] = color.NRGBA{uint8(i), uint8(random.Uint32()), uint8(random.Uint32()), [...]uint8{255, 255, 128, 0}[i%4]}
		}
		for _, width := range []int{1, 3, 8, 9, 63, 301} {
			indexed := image.NewPaletted(image.Rect(0, 0, width, 12), colors)
			for i := range indexed.Pix {
				indexed.Pix[i] = uint8(random.IntN(count))
				if isLikeAbove := i/width%3 != 0 && random.IntN(50) != 0; isLikeAbove {
					indexed.Pix[i] = indexed.Pix[i-width]
				}
			}
			var ours, theirs bytes.Buffer
			require.NoError(t, EncodePNG(t.Context(), &ours, indexed))
			require.NoError(t, png.Encode(&theirs, indexed))
			require.Equal(t, readBack(t, &theirs), readBack(t, &ours), "%d colours, %d wide", count, width)
		}
	}
}

func TestFullColorIsAsSmallAsTheLibraryMakesIt(t *testing.T) {
	shaded := image.NewRGBA(image.Rect(0, 0, 300, 200))
	for y := range 200 {
		for x := range 300 {
			shaded.SetRGBA(x, y, color.RGBA{uint8(x * y / 256), uint8(x / 2), uint8(y), 0xff})
		}
	}
	var ours, theirs bytes.Buffer
	require.NoError(t, EncodePNG(t.Context(), &ours, shaded))
	require.NoError(t, png.Encode(&theirs, shaded))
	assert.LessOrEqual(t, ours.Len(), theirs.Len())
	assert.Equal(t, shaded.Pix, readBack(t, &ours).Pix)
}

func TestMoreBlendsThanAPaletteHoldsStayClose(t *testing.T) {
	const side, cols = 64, 18
	wedge := []Point{{0, 0}, {1, 0.1}, {0.13, 1}}
	p := Picture{Rows: 3, Cols: cols, CellPixels: side, Fill: func(_, col int) Color { return Region(col) }}
	want := image.NewNRGBA(image.Rect(0, 0, p.Cols*side, p.Rows*side))
	for row, c := range []Color{Ink, Accent, Trail} {
		for col := range cols {
			p.Shapes = append(p.Shapes, Shape{Row: row, Col: col, Points: wedge, Color: c})
			cell := image.Rect(0, 0, side, side).Add(image.Pt(col, row).Mul(side))
			draw.Draw(want, cell, image.NewUniform(Region(col)), image.Point{}, draw.Src)
			draw.DrawMask(want, cell, image.NewUniform(c), image.Point{}, polygonMask(wedge, side), image.Point{}, draw.Over)
		}
	}
	var out bytes.Buffer
	require.NoError(t, WritePNG(t.Context(), &out, p))
	got := readBack(t, &out)
	var worst uint8
	for i, channel := range want.Pix {
		worst = max(worst, max(channel, got.Pix[i])-min(channel, got.Pix[i]))
	}
	assert.LessOrEqual(t, worst, uint8(17))
	for _, s := range p.Shapes {
		x, y := s.Col*side, s.Row*side
		assert.EqualValues(t, s.Color.rgba(), got.NRGBAAt(x+20, y+20))
		assert.EqualValues(t, Region(s.Col).rgba(), got.NRGBAAt(x+60, y+60))
	}
}
