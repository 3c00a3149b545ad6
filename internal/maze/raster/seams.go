package raster

import (
	"errors"
	"image"
	"math"
	"math/bits"
	"slices"

	"puzzlekit/internal/maze/board"
)

// A picture made of tiles may have a thin line between each two rows and columns of them. A light
// one would pass for a corridor through the walls, and a dark one for a wall across the floor.

const maxSeam = 5 // pixels

// seam is the rows of pixels between two rows of tiles, or between one and a frame or the picture's edge.
type seam struct {
	band
	face      int  // a row of pixels beside it, in its tiles
	isInner   bool // it has tiles on both sides
	isCrossed bool // by a frame or a caption, or by walls, if it is a corridor after all
}

// seams is those of a picture.
type seams struct {
	rows, cols []seam
	areDark    bool
}

// findSeams returns nil if there are too few to make a pattern.
func (s site) findSeams() *seams {
	find := func(box image.Rectangle, areDark bool) *seams {
		across, down := band{box.Min.X, box.Max.X}, band{box.Min.Y, box.Max.Y}
		return &seams{seamsIn(s.light, down, across, areDark), seamsIn(s.columns, across, down, areDark), areDark}
	}
	// The box will not do for light seams, which cut off rows of tiles as if they were captions.
	if light := find(bounds(s.light), false); len(light.inner()) >= 2 {
		return light
	}
	if dark := find(s.box, true); dark.isGrid() {
		return dark
	}
	return nil
}

func (s *seams) inner() []seam {
	return slices.DeleteFunc(slices.Concat(s.rows, s.cols), func(line seam) bool { return !line.isInner })
}

// isGrid reports whether whole lines run both ways, as corridors and walls never do.
func (s *seams) isGrid() bool {
	whole := func(lines []seam) (count int) {
		for _, line := range lines {
			if line.isInner && !line.isCrossed {
				count++
			}
		}
		return count
	}
	return whole(s.rows) >= 2 && whole(s.cols) >= 2
}

// seamsIn returns the thin bands beside tiles that have under a quarter as much of the tiles' shade as either side.
func seamsIn(light *board.Board, rows, cols band, areDark bool) (found []seam) {
	tiles := shade{light, make([]uint64, light.Stride/64), areDark}
	board.SetRange(tiles.span, cols.from, cols.to)
	counts := make([]int, light.Rows+1)
	for y := rows.from; y < rows.to; y++ {
		counts[y] = tiles.count(y)
	}
	counts[light.Rows] = math.MaxInt32
	// A frame is in every row, and would outweigh a few small tiles.
	frame := min(2*maxSeam, slices.Min(counts[rows.from:max(rows.to, rows.from+1)]))
	for from, above := 0, math.MaxInt32; from < light.Rows; from, above = from+1, counts[from] {
		most := frame
		for to := from + 1; to <= min(light.Rows, from+maxSeam) && 4*(most-frame) < above-frame; to++ {
			most = max(most, counts[to-1])
			if 4*(most-frame) >= min(above, counts[to])-frame {
				continue
			}
			depth := max(2, 3*(to-from-1)) // of the least tile that is plainly wider than such a seam
			isBelowTiles := from-depth >= rows.from && tiles.isBlocks(from-1, -1, depth)
			isAboveTiles := to+depth <= rows.to && tiles.isBlocks(to, +1, depth)
			if isBelowTiles {
				found = append(found, seam{band{from, to}, from - 1, isAboveTiles, most > 0})
			} else if isAboveTiles {
				found = append(found, seam{band{from, to}, to, false, most > 0})
			}
		}
	}
	return found
}

// shade is the light or the dark pixels in some columns.
type shade struct {
	light   *board.Board
	span    []uint64
	isLight bool
}

func (s shade) in(row []uint64, w int) uint64 {
	if s.isLight {
		return s.span[w] & row[w]
	}
	return s.span[w] &^ row[w]
}

func (s shade) count(y int) (pixels int) {
	row := s.light.Row(y)
	for w := range row {
		pixels += bits.OnesCount64(s.in(row, w))
	}
	return pixels
}

// isBlocks reports whether a row is the face of tiles of some size: its runs are that wide on average, and
// most of them go on in the rows behind it, a step at a time.
func (s shade) isBlocks(face, step, size int) bool {
	row := s.light.Row(face)
	pixels, runs := s.count(face), 0
	var before uint64
	for w := range row {
		word := s.in(row, w)
		runs += bits.OnesCount64(word &^ (word<<1 | before>>63))
		before = word
	}
	for depth := 1; depth < size; depth++ {
		behind, backed := s.light.Row(face+step*depth), 0
		for w := range row {
			backed += bits.OnesCount64(s.in(row, w) & s.in(behind, w))
		}
		if 4*backed < 3*pixels {
			return false
		}
	}
	return pixels >= size*runs
}

var errRuled = errors.New("dark lines close every cell, and no tile is dark; expected a maze without grid lines")

// withoutSeams lets each tile grow over the seams below it and to its right.
func (s site) withoutSeams(found *seams) (site, error) {
	widest := slices.MaxFunc(found.inner(), func(a, b seam) int { return a.size() - b.size() }).size()
	cover := func(light *board.Board, lines []seam) {
		for _, line := range lines {
			for y := line.from; y < line.to && line.size() <= 2*widest; y++ {
				copy(light.Row(y), light.Row(line.face))
			}
		}
	}
	cover(s.columns, found.cols)
	light, err := s.columns.Transposed(nil)
	if err != nil {
		return s, err
	}
	cover(light, found.rows)
	if inner := fill(light, s.box.Inset(maxSeam)); found.areDark && 16*andNot(inner, light).Count() < inner.Count() {
		return s, errRuled
	}
	if !found.areDark {
		found.squareCorners(light)
	}
	return survey(light)
}

// squareCorners fills in the rounded or blurred corners of dark tiles.
// Two that meet at a corner would leave a way between them.
func (s *seams) squareCorners(light *board.Board) {
	depth := min(leastTile(s.rows), leastTile(s.cols)) / 3
	rims := rimsOf(s.cols, depth, light.Cols)
	for _, rows := range rimsOf(s.rows, depth, light.Rows) {
		for _, cols := range rims {
			if isLight, _ := shadeOf(light, rows, cols); !isLight {
				darken(light, rows, cols)
			}
		}
	}
}

// leastTile is the least room between two seams, or 0 if no two are apart.
func leastTile(lines []seam) (least int) {
	for i := 1; i < len(lines); i++ {
		if room := lines[i].from - lines[i-1].to; room > 0 && (least == 0 || room < least) {
			least = room
		}
	}
	return least
}

// rimsOf returns the outermost rows of the tiles on both sides of each seam, which is part of the tile that it faces.
func rimsOf(lines []seam, depth, end int) (rims []band) {
	for _, line := range lines {
		edge := line.to
		if line.face == line.to {
			edge = line.from
		}
		rims = append(rims, band{max(0, line.from-depth), edge}, band{edge, min(end, line.to+depth)})
	}
	return rims
}
