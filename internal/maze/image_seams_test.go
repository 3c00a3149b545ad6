package maze

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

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
