package maze

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/text"
)

type patches = map[image.Rectangle]color.Color

func colourful(img image.Image, colours patches) image.Image {
	out := image.NewRGBA(img.Bounds())
	draw.Draw(out, out.Rect, img, image.Point{}, draw.Src)
	for box, c := range colours {
		draw.Draw(out, box, image.NewUniform(c), image.Point{}, draw.Src)
	}
	return out
}

var (
	red   = color.RGBA{255, 0, 0, 255}
	green = color.RGBA{0, 128, 0, 255}
	blue  = color.RGBA{0, 0, 255, 255}
)

func TestColouredMarksAreTheEnds(t *testing.T) {
	const wall, corridor, margin = 2, 14, 30
	bare := enlarged(t, generated(t, GenerateOptions{Kind: Perfect, Rows: 13, Cols: 17}, 4), wall, corridor, margin)
	dot := func(row, col int) image.Rectangle {
		return image.Rect(3, 3, 11, 11).Add(image.Pt(col, row).Mul(wall + corridor)).Add(image.Pt(margin+wall, margin+wall))
	}
	for name, c := range map[string]struct {
		patches     patches
		start, goal Cell
	}{
		"green to red":      {patches{dot(1, 2): red, dot(5, 3): green}, Cell{Row: 5, Col: 3}, Cell{Row: 1, Col: 2}},
		"in reading order":  {patches{dot(2, 7): red, dot(2, 1): blue}, Cell{Row: 2, Col: 1}, Cell{Row: 2, Col: 7}},
		"two of one colour": {patches{dot(4, 0): blue, dot(3, 8): blue}, Cell{Row: 3, Col: 8}, Cell{Row: 4, Col: 0}},
		"beside the gaps":   {patches{dot(-1, 0): red, dot(7, 8): green}, Cell{Row: 6, Col: 8}, Cell{}},
		"one, at a gap":     {patches{dot(0, 0): blue}, Cell{}, Cell{Row: 6, Col: 8}},
		"green, at a gap":   {patches{dot(7, 8): green}, Cell{Row: 6, Col: 8}, Cell{}},
		"an ornament":       {patches{dot(-1, 8): red}, Cell{}, Cell{Row: 6, Col: 8}},
	} {
		m, _ := solved(t, encoded(t, colourful(bare, c.patches), text.PNG), ParseOptions{})
		assert.Equal(t, []Cell{c.start, c.goal}, []Cell{m.Start, m.Goals[0]}, name)
	}
	for want, marks := range map[string]patches{
		"at no gap of its own":                               {dot(-1, 3): red, dot(3, 3): green},
		"--input-format pixels --start 151,39 --goal 23,167": {dot(-1, 8): red, dot(7, 0): green},
		"the one coloured mark may be an end":                {dot(3, 3): red},
	} {
		assert.Contains(t, refusalOf(t, encoded(t, colourful(bare, marks), text.PNG)), want)
	}
}

func TestMarksOnDarkNeedInverting(t *testing.T) {
	file := encoded(t, colourful(white(70, 50), patches{
		image.Rect(10, 10, 20, 20): green, image.Rect(10, 20, 20, 30): color.Black,
		image.Rect(10, 30, 50, 40): color.Black, image.Rect(50, 30, 60, 40): red,
	}), text.PNG)
	require.Contains(t, refusalOf(t, file), "--invert")
	_, path := solved(t, file, ParseOptions{Invert: true})
	assert.Equal(t, "DDRRRR", path.String())
}

func TestLightWallsAreNeverReadAsFloor(t *testing.T) {
	const side = 8
	for seed := range uint64(24) {
		m := generated(t, GenerateOptions{Kind: Perfect, Rows: 9, Cols: 11}, seed)
		walled := enlarged(t, m, side, side, 0)
		for i := range walled.Pix {
			walled.Pix[i] = ^walled.Pix[i]
		}
		if hasGaps := seed%2 == 0; !hasGaps {
			draw.Draw(walled, image.Rect(0, 0, 13*side, side), image.White, image.Point{}, draw.Src)
			draw.Draw(walled, image.Rect(0, 10*side, 13*side, 11*side), image.White, image.Point{}, draw.Src)
		}
		for _, inset := range []int{0, 2} {
			block := image.Rect(0, 0, side, side).Inset(inset)
			file := encoded(t, colourful(walled, patches{
				block.Add(image.Pt(3, 3).Mul(side)): green, block.Add(image.Pt(9, 7).Mul(side)): red,
			}), text.PNG)
			require.Contains(t, refusalOf(t, file), "--invert", "seed %d, inset %d", seed, inset)
			solved(t, file, ParseOptions{Invert: true})
		}
	}
}

func TestSpecksOfTintedPaperAreNoMarks(t *testing.T) {
	const side = 10
	bare := enlarged(t, generated(t, GenerateOptions{Kind: Perfect, Rows: 15, Cols: 19}, 4), side, side, 0)
	block := image.Rect(0, 0, side, side).Inset(2)
	marks := patches{block.Add(image.Pt(3, 3).Mul(side)): green, block.Add(image.Pt(9, 7).Mul(side)): red}
	_, want := solved(t, encoded(t, colourful(bare, marks), text.PNG), ParseOptions{})
	cream := image.NewPaletted(bare.Rect, color.Palette{color.Black, color.RGBA{255, 250, 200, 255}})
	draw.Draw(cream, cream.Rect, bare, image.Point{}, draw.Src)
	speck := color.RGBA{255, 225, 175, 255}
	for col := 1; col < 20; col += 2 {
		marks[block.Add(image.Pt(col, 11).Mul(side))] = speck
	}
	_, got := solved(t, encoded(t, colourful(cream, marks), text.PNG), ParseOptions{})
	assert.Equal(t, want, got)
}

func TestColouredWallsAreNoMarks(t *testing.T) {
	bare := enlarged(t, generated(t, GenerateOptions{Kind: Braid, Rows: 13, Cols: 17}, 4), 2, 14, 9)
	_, want := solved(t, encoded(t, bare, text.PNG), ParseOptions{})
	tinted := image.NewRGBA(bare.Rect)
	for i, level := range bare.Pix {
		copy(tinted.Pix[4*i:], []uint8{255, level, level, 255})
	}
	_, got := solved(t, encoded(t, tinted, text.PNG), ParseOptions{})
	assert.Equal(t, want, got)
}

func TestOnlyMarkedEndsGetAVerdict(t *testing.T) {
	const side = 10
	divided := generated(t, GenerateOptions{Kind: Open, Rows: 5, Cols: 5}, 0)
	for col := range divided.Cols() {
		divided.Open.Clear(divided.Index(Cell{Row: 2, Col: col}))
	}
	img := enlarged(t, divided, side, side, 0)
	block := func(row, col int) image.Rectangle {
		return image.Rect(0, 0, side, side).Add(image.Pt(col, row).Mul(side))
	}
	shortest := func(img image.Image) (bool, error) {
		m, err := Parse(text.FromString(string(encoded(t, img, text.PNG))), ParseOptions{})
		if err != nil {
			return false, err
		}
		_, found, err := Shortest(t.Context(), m, Options{})
		return found, err
	}
	_, err := shortest(img)
	require.ErrorContains(t, err, "no path joins what seem to be the ends")
	found, err := shortest(colourful(img, patches{block(1, 3): green, block(5, 3): red}))
	require.NoError(t, err)
	assert.False(t, found)
	_, err = shortest(colourful(img, patches{block(1, 3): green, block(5, 3): red, block(3, 3): blue}))
	assert.ErrorContains(t, err, "no path joins what seem to be the ends", "a third mark may be a door")
}

// rings draws a round wall with one gap, at the top, and within it a room with a door at the bottom, or a blot.
func rings(hasRoom bool) image.Image {
	img := white(200, 200)
	for i := range img.Pix {
		x, y := float64(i%200-100), float64(i/200-100)
		radius, isInLine := math.Hypot(x, y), math.Abs(x) < 8
		isOuter := math.Abs(radius-90) < 2 && (!isInLine || y > 0)
		isInner := math.Abs(radius-30) < 2 && (!isInLine || y < 0)
		if isOuter || isInner || radius < 5 && !hasRoom {
			img.Pix[i] = 0
		}
	}
	return img
}

func TestOneGapLeadsToARoomInTheCentre(t *testing.T) {
	m, path := solved(t, encoded(t, rings(true), text.PNG), ParseOptions{})
	assert.InDelta(t, 100, m.Goals[0].Row, 1)
	assert.Greater(t, len(path), 200, "round the room to its door")
	_, err := Parse(text.FromString(string(encoded(t, rings(false), text.PNG))), ParseOptions{})
	assert.ErrorContains(t, err, "the outer wall has 1 gap")
}
