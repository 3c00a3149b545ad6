package picture

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func diagonal() Picture {
	return Picture{Rows: 3, Cols: 3, CellPixels: 40, Fill: func(row, col int) Color {
		if row == col {
			return Ink
		}
		return Paper
	}}
}

func TestPNGPaintsEachKindOfMark(t *testing.T) {
	p := diagonal()
	p.Strokes = []Stroke{
		{Points: []Point{Center(0, 1)}, Width: 0.5, Color: Start},
		{Points: []Point{Center(2, 0), Center(2, 1)}, Width: 0.8, Color: Trail, Hollow: true},
	}
	p.Shapes = []Shape{{Row: 0, Col: 2, Points: []Point{{0, 0}, {1, 0}, {1, 1}}, Color: Goal}}
	p.Labels = []Label{{Row: 1, Col: 0, Text: "I", Color: Accent, Bold: true}}
	var out bytes.Buffer
	require.NoError(t, WritePNG(t.Context(), &out, p))
	img, err := png.Decode(&out)
	require.NoError(t, err)
	for _, want := range []struct {
		x, y  int
		color Color
	}{{20, 20, Ink}, {60, 20, Start}, {42, 2, Paper}, {40, 84, Trail}, {40, 100, Paper}, {115, 5, Goal}, {85, 35, Paper}, {20, 60, Accent}} {
		assert.Equal(t, want.color.rgba(), img.At(want.x, want.y), "pixel %d,%d", want.x, want.y)
	}
}

func TestSeveralPicturesShareASheet(t *testing.T) {
	var out bytes.Buffer
	require.NoError(t, WritePNG(t.Context(), &out, diagonal(), diagonal(), diagonal()))
	config, err := png.DecodeConfig(&out)
	require.NoError(t, err)
	assert.Equal(t, [2]int{260, 260}, [2]int{config.Width, config.Height})
}

func TestSVGKeepsTextAsText(t *testing.T) {
	p := diagonal()
	p.Title = "</title><script>"
	p.Labels = []Label{{Text: "<"}, {Text: "&"}, {Text: "\x01"}, {Text: "字"}}
	var out bytes.Buffer
	require.NoError(t, WriteSVG(t.Context(), &out, p))
	var parsed struct {
		Title string   `xml:"title"`
		Texts []string `xml:"g>g>text"`
	}
	require.NoError(t, xml.Unmarshal(out.Bytes(), &parsed))
	assert.Equal(t, p.Title, parsed.Title)
	assert.Equal(t, []string{"<", "&", `\x01`, "字"}, parsed.Texts)
}

func TestGIFFramesHoldWhatChanged(t *testing.T) {
	changed := diagonal()
	changed.Fill = func(row, col int) Color {
		if row == 1 && col > 0 {
			return [...]Color{1: Paper, 2: Trail}[col]
		}
		return diagonal().Fill(row, col)
	}
	frames := []Picture{diagonal(), changed, changed, diagonal()}
	var out bytes.Buffer
	require.NoError(t, WriteGIF(t.Context(), &out, frames...))
	animation, err := gif.DecodeAll(&out)
	require.NoError(t, err)
	require.Equal(t, []int{10, 10, 10, 10}, animation.Delay)
	assert.Equal(t, image.Rect(40, 40, 120, 80), animation.Image[1].Rect)
	screen := image.NewNRGBA(animation.Image[0].Rect)
	for i, part := range animation.Image {
		draw.Draw(screen, part.Rect, part, part.Rect.Min, draw.Over)
		var still bytes.Buffer
		require.NoError(t, WritePNG(t.Context(), &still, frames[i]))
		require.Equal(t, readBack(t, &still), screen, "frame %d", i)
	}
}

func TestRefusals(t *testing.T) {
	p := diagonal()
	p.Labels = []Label{{Text: "字"}}
	require.ErrorContains(t, WritePNG(t.Context(), io.Discard, p), "use SVG")
	require.ErrorContains(t, WritePNG(t.Context(), io.Discard, Picture{Rows: math.MaxInt, Cols: math.MaxInt, CellPixels: 1}), "the limit")
}

func TestTerminal(t *testing.T) {
	p := diagonal()
	assert.Equal(t, "▀▄ ", string(p.AppendBlocks(nil, 0)))
	assert.Equal(t, "  ▀", string(p.AppendBlocks(nil, 2)))
	assert.Equal(t, "x", string(Pen(false).Append(nil, "x", Trail)))
	assert.Equal(t, "\x1b[1;31mx\x1b[0m", string(Pen(true).Append(nil, "x", Trail)))
}
