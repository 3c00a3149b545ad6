package raster

import (
	"image"
	"math/bits"
	"slices"

	"puzzlekit/internal/maze/board"
)

// site is where the maze lies in a picture.
type site struct {
	light, columns *board.Board // the second is the first, transposed
	box            image.Rectangle
	isEnclosed     bool
	hasPockets     bool // the wall zigzags within its outline
	wall           outline
	gaps           []gap
}

func (s site) fillsPicture() bool { return s.box == bounds(s.light) || s.box.Empty() }

func (s site) isInside(pixel board.Cell) bool { return !s.isEnclosed || s.wall.inside.At(pixel) }

// locate looks for an outer wall along a box or a hull, and failing that for one that zigzags. That
// one must hold the user's places, and have no mark in a pocket.
func locate(whole site, places []board.Cell, marks [2]*mark) (site, error) {
	smooth, err := locateSmooth(whole)
	isPlainBox := smooth.isEnclosed && !smooth.wall.isHull && smooth.wall.darkness >= nearlyWall && len(smooth.gaps) <= 2
	if err != nil || isPlainBox {
		return smooth, err
	}
	jagged, interior := surveyPockets(smooth)
	isOutside := func(c board.Cell) bool { return !whole.light.Contains(c) || !jagged.wall.inside.At(c) }
	isInPocket := func(m *mark) bool { return m != nil && !isOutside(m.middle()) && !interior.At(m.middle()) }
	switch {
	case interior == nil, slices.ContainsFunc(places, isOutside), slices.ContainsFunc(marks[:], isInPocket):
		return smooth, nil
	case smooth.wall.isHull && len(jagged.gaps) < 2, len(smooth.gaps) != 2:
		return jagged, nil
	}
	return smooth, nil
}

// locateSmooth takes the picture as it is, unless only the removal of ornaments leaves a wall with two gaps.
func locateSmooth(whole site) (site, error) {
	if len(whole.gaps) == 2 && !whole.isSplit() {
		return whole, nil
	}
	light := withoutOrnaments(whole.light)
	if light == nil {
		return whole, nil
	}
	bare, err := survey(light)
	isMost := 8*bare.box.Dx()*bare.box.Dy() >= whole.box.Dx()*whole.box.Dy()
	if len(bare.gaps) != 2 || bare.wall.darkness < nearlyWall || !isMost {
		return whole, err
	}
	if len(whole.gaps) == 2 && whole.gaps[0].isLike(bare.gaps[0]) {
		return whole, nil // the blank line is a corridor like any other, straight from gap to gap
	}
	return bare, nil
}

// isSplit reports whether a blank line crosses the box, whose two ends would pass for gaps.
func (s site) isSplit() bool {
	return hasBlankRow(s.light, band{s.box.Min.Y, s.box.Max.Y}) || hasBlankRow(s.columns, band{s.box.Min.X, s.box.Max.X})
}

func hasBlankRow(light *board.Board, rows band) bool {
	for y := rows.from; y < rows.to; y++ {
		if light.At(board.Cell{Row: y}) && inkIn(light, y).size() <= 0 { // without a margin, the first pixel settles it
			return true
		}
	}
	return false
}

func survey(light *board.Board) (site, error) {
	columns, err := light.Transposed(nil)
	if err != nil {
		return site{}, err
	}
	s := site{light: light, columns: columns, box: inkBox(light, columns)}
	s.wall, s.isEnclosed = findOuterWall(light, s.box)
	if s.isEnclosed {
		s.gaps = s.wall.takeGaps()
	}
	return s, nil
}

// inkBox is the box around the maze's dark pixels. columns is light, transposed.
func inkBox(light, columns *board.Board) image.Rectangle {
	rows := inkedBand(light)
	cols := inkedBand(columns)
	box := image.Rectangle{Min: image.Pt(cols.to, rows.from), Max: image.Pt(cols.from, rows.to)}
	for y := rows.from; y < rows.to; y++ { // a caption may be wider than the maze
		if ink := inkIn(light, y); ink.size() > 0 {
			box.Min.X, box.Max.X = min(box.Min.X, max(ink.from, cols.from)), max(box.Max.X, min(ink.to, cols.to))
		}
	}
	return box
}

// inkIn is the span of a row from its first dark pixel to its last.
func inkIn(light *board.Board, y int) band {
	row := light.Row(y)
	darkIn := func(w int) uint64 { return ^row[w] & (1<<min(64, light.Cols-64*w) - 1) }
	first, last := 0, light.Cols/64
	for first < last && darkIn(first) == 0 {
		first++
	}
	for last > first && darkIn(last) == 0 {
		last--
	}
	if darkIn(first) == 0 {
		return band{light.Cols, 0}
	}
	return band{64*first + bits.TrailingZeros64(darkIn(first)), 64*last + bits.Len64(darkIn(last))}
}

// inkedBand is the rows that hold the maze. Blank rows cut the picture into strips, and those at
// either end that are low and have no long line in them are captions or specks.
func inkedBand(light *board.Board) band {
	var strips []band
	tallest := 0
	for y := range light.Rows {
		if inkIn(light, y).size() <= 0 {
			continue
		}
		if len(strips) == 0 || strips[len(strips)-1].to < y {
			strips = append(strips, band{y, y})
		}
		strips[len(strips)-1].to++
		tallest = max(tallest, strips[len(strips)-1].size())
	}
	isCaption := func(strip band) bool { return 4*strip.size() < tallest && !hasLongLine(light, strip) }
	strips = slices.DeleteFunc(strips, isCaption)
	if len(strips) == 0 {
		return band{}
	}
	return band{strips[0].from, strips[len(strips)-1].to}
}

func hasLongLine(light *board.Board, strip band) bool {
	for y := strip.from; y < strip.to; y++ {
		dark := 0
		for x := range light.Cols {
			dark++
			if light.At(board.Cell{Row: y, Col: x}) {
				dark = 0
			} else if 4*dark > light.Cols {
				return true
			}
		}
	}
	return false
}
