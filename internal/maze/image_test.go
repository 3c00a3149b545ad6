package maze

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	"pgregory.net/rapid"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/text"
)

// enlarged draws a maze in its outer wall, with walls and corridors that many pixels wide.
func enlarged(t testing.TB, m *Maze, wall, corridor, margin int) *image.Gray {
	t.Helper()
	walled, err := Walled(m, nil)
	require.NoError(t, err)
	at := func(i int) int { return margin + (i+1)/2*wall + i/2*corridor }
	img := white(at(walled.Cols())+margin, at(walled.Rows())+margin)
	for row := range walled.Rows() {
		for col := range walled.Cols() {
			if !walled.IsOpen(Cell{Row: row, Col: col}) {
				draw.Draw(img, image.Rect(at(col), at(row), at(col+1), at(row+1)), image.Black, image.Point{}, draw.Src)
			}
		}
	}
	return img
}

func white(width, height int) *image.Gray {
	img := image.NewGray(image.Rect(0, 0, width, height))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	return img
}

// smoothed scales and turns a picture, with anti-aliasing.
func smoothed(img *image.Gray, scale, radians float64) image.Image {
	out := image.NewRGBA(image.Rect(0, 0, int(1.5*scale*float64(img.Rect.Dx())), int(1.5*scale*float64(img.Rect.Dy()))))
	sin, cos := math.Sincos(radians)
	xdraw.BiLinear.Transform(out, f64.Aff3{scale * cos, -scale * sin, 25, scale * sin, scale * cos, 0}, img, img.Rect, draw.Src, nil)
	flat := white(out.Rect.Dx(), out.Rect.Dy())
	draw.Draw(flat, flat.Rect, out, image.Point{}, draw.Over)
	return flat
}

func encoded(t testing.TB, img image.Image, kind text.Kind) []byte {
	t.Helper()
	var file bytes.Buffer
	switch kind {
	case text.GIF:
		flat := image.NewPaletted(img.Bounds(), color.Palette{color.White, color.Black})
		draw.Draw(flat, flat.Rect, img, image.Point{}, draw.Src)
		require.NoError(t, gif.Encode(&file, flat, nil))
	case text.JPEG:
		require.NoError(t, jpeg.Encode(&file, img, &jpeg.Options{Quality: 30}))
	default:
		require.NoError(t, png.Encode(&file, img))
	}
	return file.Bytes()
}

func solved(t *testing.T, file []byte, o ParseOptions) (*Maze, Path) {
	t.Helper()
	m, err := Parse(text.FromString(string(file)), o)
	require.NoError(t, err)
	path, found, err := Shortest(t.Context(), m, Options{})
	require.NoError(t, err)
	require.True(t, found)
	return m, path
}

// refusalOf returns the message for a picture that is refused, with its choices.
func refusalOf(t *testing.T, file []byte) string {
	t.Helper()
	_, err := Parse(text.FromString(string(file)), ParseOptions{})
	require.Error(t, err)
	if refusal, ok := errors.AsType[*dialect.Refusal](err); ok {
		return err.Error() + "\n" + refusal.Listing()
	}
	return err.Error()
}

func TestPicturesOfAMazeHaveItsPath(t *testing.T) {
	m := generated(t, GenerateOptions{Kind: Perfect, Rows: 13, Cols: 17}, 4)
	inside, _, err := Shortest(t.Context(), m, byClassic)
	require.NoError(t, err)
	var cells Path
	for i := 0; i < len(inside); i += 2 {
		cells = append(cells, inside[i])
	}
	inBlocks, inCells := "D"+inside.String()+"D", cells.String()

	captioned := enlarged(t, m, 6, 6, 30)
	for x := 3; x < 150; x += 7 {
		draw.Draw(captioned, image.Rect(x, 5, x+3, 14), image.Black, image.Point{}, draw.Src)
	}
	transparent := image.NewNRGBA(captioned.Rect)
	for i, level := range enlarged(t, m, 6, 6, 30).Pix {
		transparent.Pix[4*i+3] = 255 - level
	}
	for name, c := range map[string]struct {
		img  image.Image
		kind text.Kind
		want string
	}{
		"a pixel a cell":          {enlarged(t, m, 1, 1, 0), text.PNG, inBlocks},
		"a pixel a cell, margin":  {enlarged(t, m, 1, 1, 3), text.GIF, inBlocks},
		"thick walls":             {enlarged(t, m, 9, 9, 20), text.PNG, inBlocks},
		"caption":                 {captioned, text.GIF, inBlocks},
		"transparent":             {transparent, text.PNG, inBlocks},
		"smoothed and compressed": {smoothed(enlarged(t, m, 5, 5, 9), 1.37, 0), text.JPEG, inBlocks},
		"hairlines":               {enlarged(t, m, 1, 9, 4), text.PNG, inCells},
		"lines, compressed":       {smoothed(enlarged(t, m, 3, 14, 9), 1.21, 0), text.JPEG, inCells},
	} {
		t.Run(name, func(t *testing.T) {
			_, path := solved(t, encoded(t, c.img, c.kind), ParseOptions{})
			assert.Equal(t, c.want, path.String())
		})
	}
}

func TestOrnamentsAreNoWalls(t *testing.T) {
	const wall, corridor, margin = 2, 14, 30
	m := generated(t, GenerateOptions{Kind: Perfect, Rows: 13, Cols: 17}, 4)
	bare := enlarged(t, m, wall, corridor, margin)
	_, want := solved(t, encoded(t, bare, text.PNG), ParseOptions{})
	width, height := bare.Rect.Dx(), bare.Rect.Dy()
	with := func(ornaments ...image.Rectangle) []byte {
		img := enlarged(t, m, wall, corridor, margin)
		for _, box := range ornaments {
			draw.Draw(img, box, image.Black, image.Point{}, draw.Src)
		}
		return encoded(t, img, text.PNG)
	}
	for name, file := range map[string][]byte{
		"a ruled line":           with(image.Rect(margin, 10, width-margin, 12)),
		"a panel":                with(image.Rect(width-20, 0, width, height)),
		"an arrow through a gap": with(image.Rect(38, 10, 40, 38)),
		"a frame": with(image.Rect(0, 0, width, 2), image.Rect(0, height-2, width, height),
			image.Rect(0, 0, 2, height), image.Rect(width-2, 0, width, height)),
	} {
		_, path := solved(t, file, ParseOptions{})
		assert.Equal(t, want.String(), path.String(), name)
	}

	_, path := solved(t, with(image.Rect(36, 36, 42, 42)), ParseOptions{})
	assert.Greater(t, len(path), corridor*len(want)/2, "a dot in the first cell makes each pixel a cell")
}

func TestRuledLineIsAWallOnlyAtTheDistanceOfOne(t *testing.T) {
	const side, top = 10, 40
	rows := []string{"#.#####.#", "#.#...#.#", "#...#...#", "#########"}
	for distance, want := range map[int]string{side: "RRRRRRRR", 2 * side: "DDRRURRDRRUU"} {
		img := white(11*side, top+5*side)
		draw.Draw(img, image.Rect(side, top-distance-side, 10*side, top-distance), image.Black, image.Point{}, draw.Src)
		for y := range side * len(rows) {
			for x := range side * len(rows[0]) {
				if rows[y/side][x/side] == '#' {
					img.SetGray(side+x, top+y, color.Gray{})
				}
			}
		}
		_, path := solved(t, encoded(t, img, text.PNG), ParseOptions{})
		assert.Equal(t, want, path.String())
	}
}

func TestEnlargingKeepsTheLength(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		m := generated(t, GenerateOptions{
			Kind: rapid.SampledFrom([]Kind{Perfect, Braid}).Draw(r, "kind"),
			Rows: rapid.IntRange(7, 20).Draw(r, "rows"), Cols: rapid.IntRange(7, 20).Draw(r, "cols"),
		}, rapid.Uint64().Draw(r, "seed"))
		inside, _, err := Shortest(t.Context(), m, byClassic)
		require.NoError(r, err)
		side, margin := rapid.IntRange(1, 7).Draw(r, "side"), rapid.IntRange(0, 9).Draw(r, "margin")
		_, path := solved(t, encoded(t, enlarged(t, m, side, side, margin), text.GIF), ParseOptions{})
		require.Len(r, path, len(inside)+2)
	})
}

func TestPathIsPaintedWithinTheWalls(t *testing.T) {
	const side, margin = 8, 20
	m := generated(t, GenerateOptions{Kind: Perfect, Rows: 13, Cols: 17}, 4)
	inside, _, err := Shortest(t.Context(), m, byClassic)
	require.NoError(t, err)
	upright := enlarged(t, m, side, side, margin)
	for name, c := range map[string]struct {
		img    image.Image
		format string
	}{"blocks": {upright, ""}, "pixels": {upright, "pixels"}, "tilted": {smoothed(upright, 1, 0.12), ""}} {
		t.Run(name, func(t *testing.T) {
			scanned, path := solved(t, encoded(t, c.img, text.PNG), ParseOptions{Options: dialect.Options{Layout: c.format}})
			painted, err := Paint(scanned, path, nil)
			require.NoError(t, err)
			require.Equal(t, c.img.Bounds(), painted.Bounds())
			red := 0
			for y := range painted.Bounds().Dy() {
				for x := range painted.Bounds().Dx() {
					if painted.At(x, y) == color.RGBAModel.Convert(picture.Trail) {
						level, _, _, _ := c.img.At(x, y).RGBA()
						require.Greater(t, level, uint32(0x7000), "painted on a wall")
						red++
					}
				}
			}
			assert.Greater(t, red, side*len(inside))
			if scanned.Cols() == c.img.Bounds().Dx() {
				assert.Greater(t, len(path), side*len(inside)*2/3, "went around")
			}
		})
	}
}

func colourful(img image.Image, patches map[image.Rectangle]color.Color) image.Image {
	out := image.NewRGBA(img.Bounds())
	draw.Draw(out, out.Rect, img, image.Point{}, draw.Src)
	for box, c := range patches {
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
	type patches = map[image.Rectangle]color.Color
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
	file := encoded(t, colourful(white(70, 50), map[image.Rectangle]color.Color{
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
			file := encoded(t, colourful(walled, map[image.Rectangle]color.Color{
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
	patches := map[image.Rectangle]color.Color{block.Add(image.Pt(3, 3).Mul(side)): green, block.Add(image.Pt(9, 7).Mul(side)): red}
	_, want := solved(t, encoded(t, colourful(bare, patches), text.PNG), ParseOptions{})
	cream := image.NewPaletted(bare.Rect, color.Palette{color.Black, color.RGBA{255, 250, 200, 255}})
	draw.Draw(cream, cream.Rect, bare, image.Point{}, draw.Src)
	speck := color.RGBA{255, 225, 175, 255}
	for col := 1; col < 20; col += 2 {
		patches[block.Add(image.Pt(col, 11).Mul(side))] = speck
	}
	_, got := solved(t, encoded(t, colourful(cream, patches), text.PNG), ParseOptions{})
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
	found, err := shortest(colourful(img, map[image.Rectangle]color.Color{block(1, 3): green, block(5, 3): red}))
	require.NoError(t, err)
	assert.False(t, found)
	_, err = shortest(colourful(img, map[image.Rectangle]color.Color{block(1, 3): green, block(5, 3): red, block(3, 3): color.RGBA{B: 255, A: 255}}))
	assert.ErrorContains(t, err, "no path joins what seem to be the ends", "a third mark may be a door")
}

// tiled draws a maze as square tiles, with lines of some shade between them.
func tiled(m *Maze, pitch, seam, offset int, grout color.Color) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, m.Cols()*pitch+offset, m.Rows()*pitch+offset))
	draw.Draw(img, img.Rect, image.NewUniform(grout), image.Point{}, draw.Src)
	for row := range m.Rows() {
		for col := range m.Cols() {
			var ink color.Color = color.Black
			switch c := (Cell{Row: row, Col: col}); {
			case c == m.Start:
				ink = green
			case c == m.Goals[0]:
				ink = red
			case m.IsOpen(c):
				ink = color.White
			}
			tile := image.Rect(0, 0, pitch-seam, pitch-seam).Add(image.Pt(col*pitch+offset, row*pitch+offset))
			draw.Draw(img, tile, image.NewUniform(ink), image.Point{}, draw.Src)
		}
	}
	return img
}

func TestNoPathRunsAlongASeam(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		m := generated(t, GenerateOptions{
			Kind: rapid.SampledFrom([]Kind{Perfect, Braid}).Draw(r, "kind"),
			Rows: 2*rapid.IntRange(3, 9).Draw(r, "rows") + 1, Cols: 2*rapid.IntRange(3, 9).Draw(r, "cols") + 1,
		}, rapid.Uint64().Draw(r, "seed"))
		m, err := Walled(m, nil)
		require.NoError(r, err)
		want, _, err := Shortest(t.Context(), m, byClassic)
		require.NoError(r, err)
		seam := rapid.IntRange(1, 4).Draw(r, "seam")
		pitch, offset := rapid.IntRange(4*seam, 30).Draw(r, "pitch"), rapid.IntRange(0, seam).Draw(r, "offset")
		grout := color.Gray{Y: rapid.Uint8().Draw(r, "grout")}
		_, path := solved(t, encoded(t, tiled(m, pitch, seam, offset, grout), text.PNG), ParseOptions{})
		require.Len(r, path, len(want))
	})
}

func TestSeamsThatMayBeCorridorsAreRefused(t *testing.T) {
	m, err := Walled(generated(t, GenerateOptions{Kind: Perfect, Rows: 9, Cols: 11}, 4), nil)
	require.NoError(t, err)
	want, _, err := Shortest(t.Context(), m, byClassic)
	require.NoError(t, err)
	img := tiled(m, 12, 1, 1, color.White)
	draw.Draw(img, image.Rect(0, 0, 2, img.Rect.Dy()), image.Black, image.Point{}, draw.Src)
	file := encoded(t, img, text.PNG)
	require.Contains(t, refusalOf(t, file), "--input-format image")
	_, path := solved(t, file, ParseOptions{Options: dialect.Options{Layout: "image"}})
	assert.Equal(t, want, path)
}

// rings draws a round wall with one gap, at the top, and within it a room with a door at the bottom, or a blot.
func rings(hasRoom bool) image.Image {
	img := white(200, 200)
	for i := range img.Pix {
		x, y := float64(i%200-100), float64(i/200-100)
		radius, isInLine := math.Hypot(x, y), math.Abs(x) < 8
		if math.Abs(radius-90) < 2 && (!isInLine || y > 0) || math.Abs(radius-30) < 2 && (!isInLine || y < 0) || radius < 5 && !hasRoom {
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

func TestBadPictures(t *testing.T) {
	file := encoded(t, enlarged(t, generated(t, GenerateOptions{Kind: Perfect, Rows: 5, Cols: 5}, 1), 4, 4, 6), text.PNG)
	huge := bytes.Clone(file)
	binary.BigEndian.PutUint32(huge[16:], 30000)
	binary.BigEndian.PutUint32(huge[20:], 30000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	chalk := image.NewNRGBA(image.Rect(0, 0, 40, 40))
	draw.Draw(chalk, image.Rect(10, 10, 30, 12), image.White, image.Point{}, draw.Src)
	blot := white(40, 40)
	draw.Draw(blot, image.Rect(10, 10, 30, 30), image.Black, image.Point{}, draw.Src)
	for want, c := range map[string]struct {
		file    []byte
		options ParseOptions
	}{
		"claims to be 30000 by 30000 pixels":  {huge, ParseOptions{}},
		"cannot read this as a PNG image":     {file[:60], ParseOptions{}},
		"the pixel 1,1 is in the margin":      {file, ParseOptions{Starts: []Cell{{}}}},
		"no outer wall with gaps in it":       {encoded(t, blot, text.PNG), ParseOptions{}},
		"every pixel is light or transparent": {encoded(t, chalk, text.PNG), ParseOptions{}},
	} {
		_, err := Parse(text.FromString(string(c.file)), c.options)
		assert.ErrorContains(t, err, want)
	}
}
