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
	transform := f64.Aff3{scale * cos, -scale * sin, 25, scale * sin, scale * cos, 0}
	xdraw.BiLinear.Transform(out, transform, img, img.Rect, draw.Src, nil)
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
