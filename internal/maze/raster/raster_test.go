package raster

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/maze/board"
)

// roundedTiles draws each # as a black tile on white, with seams between the tiles.
func roundedTiles(rows []string, side, seam, radius int) image.Image {
	pitch := side + seam
	img := image.NewGray(image.Rect(0, 0, len(rows[0])*pitch+seam, len(rows)*pitch+seam))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	pastCentre := func(i int) int { return max(0, radius-i, i-(side-1-radius)) } // of the nearest corner's arc
	for y := range len(rows) * pitch {
		for x := range len(rows[0]) * pitch {
			dy, dx := pastCentre(y%pitch), pastCentre(x%pitch)
			if rows[y/pitch][x/pitch] == '#' && dx*dx+dy*dy <= radius*radius {
				img.SetGray(seam+x, seam+y, color.Gray{})
			}
		}
	}
	return img
}

func TestNoWayLeadsBetweenRoundedTiles(t *testing.T) {
	rows := []string{
		"#######",
		"#...#.#",
		"#..#..#",
		"#.#...#",
		"##....#",
		"#######",
	}
	for _, side := range []int{12, 19, 40} {
		for _, radius := range []int{side / 8, side / 4} {
			t.Run(fmt.Sprintf("side %d radius %d", side, radius), func(t *testing.T) {
				const seam = 2
				middleOf := func(row, col int) []board.Cell {
					return []board.Cell{{Row: row*(side+seam) + side/2, Col: col*(side+seam) + side/2}}
				}
				start, near, beyond := middleOf(1, 1), middleOf(2, 2), middleOf(4, 4)
				s, err := Read(roundedTiles(rows, side, seam, radius), Options{Starts: start})
				require.NoError(t, err)
				assert.True(t, s.areJoined(ends{start, near}))
				assert.False(t, s.areJoined(ends{start, beyond}))
			})
		}
	}
}

func TestAFloorShadedFromLightToDarkIsRefused(t *testing.T) {
	const cells, side = 40, 10
	img := image.NewGray(image.Rect(0, 0, cells*side, side))
	for i := range cells {
		floor := image.NewUniform(color.Gray{Y: uint8(255 - 5*i)})
		draw.Draw(img, image.Rect(i*side, 1, (i+1)*side, side-1), floor, image.Point{}, draw.Src)
	}
	_, err := Read(img, Options{})
	require.ErrorIs(t, err, errGraded)
	_, err = Read(img, Options{AsPixels: true})
	require.NoError(t, err)
}
