package raster

import (
	"math"
	"slices"

	"puzzlekit/internal/maze/board"
)

// band is the rows or columns of pixels from one up to, but not including, another.
type band struct{ from, to int }

func (b band) size() int   { return b.to - b.from }
func (b band) middle() int { return (b.from + b.to - 1) / 2 }

// maxFringe is how many pixels smoothing or compression may move the edge of a wall.
const maxFringe = 3

// findLattice makes blocks of pixels the cells, if every edge of a wall lies on a regular lattice.
func (s *Scan) findLattice(allowsThinWalls bool) bool {
	box := s.box
	across, down := band{box.Min.X, box.Max.X}, band{box.Min.Y, box.Max.Y}
	cols, rows := solidBands(s.light, down, across), solidBands(s.columns, across, down)
	if len(cols) < 2 || len(rows) < 2 {
		return false
	}
	lineCols, lineRows := withLines(cols, across), withLines(rows, down)
	if alternates(lineCols) && alternates(lineRows) {
		sampled := *s
		if sampled.sample(lineRows, lineCols, true) {
			if allowsThinWalls {
				*s = sampled
			}
			return allowsThinWalls
		}
	}
	cols, rows = splitEvenly(cols), splitEvenly(rows)
	return cols != nil && rows != nil && s.sample(rows, cols, false)
}

// sample adopts the lattice, unless one of its blocks is neither light nor dark.
func (s *Scan) sample(rows, cols []band, isThin bool) bool {
	blocks, err := board.New(len(rows), len(cols), nil)
	if err != nil {
		return false
	}
	for r, row := range rows {
		for c, col := range cols {
			isOpen, isClear := s.block(row, col, isThin && r%2 == 0, isThin && c%2 == 0)
			mustBeOpen := isThin && r%2 == 1 && c%2 == 1 // a cell between thin walls
			if !isClear || mustBeOpen && !isOpen {
				return false
			}
			if isOpen {
				blocks.Set(blocks.Index(board.Cell{Row: r, Col: c}))
			}
		}
	}
	s.Open, s.ThinWalls = blocks, isThin
	s.rows, s.cols = rows, cols
	s.corridor = min(rows[1].size(), cols[1].size())
	return true
}

// solidBands returns the runs of columns that no edge of a wall divides, without the fringes between
// them. It returns nil if the edges are too blurred or slanted for that.
func solidBands(light *board.Board, rows, cols band) []band {
	// An edge is a change from the pixel on the left, in two rows running, so specks make none.
	// Two edges side by side are a wall one pixel thick if some rows have both, and else one ragged edge.
	edges, pairs := make([]uint64, light.Stride/64), make([]uint64, light.Stride/64)
	for w := range edges {
		var edgeAbove, pairAbove uint64
		for y := rows.from; y < rows.to; y++ {
			word := light.Index(board.Cell{Row: y})/64 + w
			left, right := light.Beside(word)
			edge := light.Words[word] ^ left
			pair := edge & (light.Words[word] ^ right)
			edges[w] |= edge & edgeAbove
			pairs[w] |= pair & pairAbove
			edgeAbove, pairAbove = edge, pair
		}
	}
	var bands []band
	from, fringe := cols.from, 0
	for _, x := range append(slices.Collect(board.Ones(edges)), cols.to) {
		x = min(x, cols.to)
		if x <= from {
			continue
		}
		if x-from > 1 || pairs[from>>6]>>(from&63)&1 != 0 {
			bands = append(bands, band{from, x})
			fringe = 0
		} else {
			fringe++
		}
		if fringe > maxFringe {
			return nil
		}
		from = x
	}
	return bands
}

// width includes a band's half of the fringes on both sides.
func width(bands []band, i int) float64 {
	from, to := 2*bands[i].from, 2*bands[i].to
	if i > 0 {
		from = bands[i-1].to + bands[i].from
	}
	if i < len(bands)-1 {
		to = bands[i].to + bands[i+1].from
	}
	return float64(to-from) / 2
}

// withLines keeps the wide bands, and makes one band of all that lies between two: a line of walls,
// however the ends of other lines divide it.
func withLines(bands []band, whole band) []band {
	widest := slices.MaxFunc(bands, func(a, b band) int { return a.size() - b.size() }).size()
	var lined []band
	from := whole.from
	for _, b := range bands {
		if 3*b.size() > 2*widest {
			lined, from = append(lined, band{from, b.from}, b), b.to
		}
	}
	return append(lined, band{from, whole.to})
}

// alternates reports whether the bands are thin and wide in turn. An outer wall may be thicker than
// the others, but one as wide as a cell has swallowed a row in which something is drawn.
func alternates(bands []band) bool {
	if len(bands) < 5 || slices.ContainsFunc(bands, func(b band) bool { return b.size() == 0 }) {
		return false
	}
	wide, thin := width(bands, 1), width(bands, 2)
	for i := 1; i < len(bands)-1; i++ {
		if like := width(bands, 2-i%2); math.Abs(width(bands, i)-like) > max(2, like/4) {
			return false
		}
	}
	outer := max(bands[0].size(), bands[len(bands)-1].size())
	return wide >= max(thin+2, 1.5*thin) && float64(outer) < wide
}

// splitEvenly cuts the bands into blocks of one size, or returns nil if they have no common measure.
func splitEvenly(bands []band) []band {
	widths := make([]float64, len(bands))
	for i := range bands {
		widths[i] = width(bands, i)
	}
	least, sum, count := slices.Min(widths), 0.0, 0.0
	for _, w := range widths {
		if w < 1.75*least {
			sum, count = sum+w, count+1
		}
	}
	if least < 2 {
		return nil
	}
	unit := sum / count
	var blocks []band
	for i, b := range bands {
		parts := int(math.Round(widths[i] / unit))
		if parts < 1 || parts > b.size() || math.Abs(widths[i]-float64(parts)*unit) > max(0.99, unit/3) {
			return nil
		}
		for part := range parts {
			blocks = append(blocks, band{b.from + b.size()*part/parts, b.from + b.size()*(part+1)/parts})
		}
	}
	return blocks
}

// block says whether a block is open, and whether that is beyond doubt. Either band may be a line of thin walls.
func (s *Scan) block(rows, cols band, rowsAreLine, colsAreLine bool) (isOpen, isClear bool) {
	switch {
	case rowsAreLine && colsAreLine:
		return false, true // a post, whatever its shape
	case rowsAreLine:
		return s.door(board.Cell{Row: rows.from, Col: cols.from}, board.Right, cols.size(), board.Down, rows.size())
	case colsAreLine:
		return s.door(board.Cell{Row: rows.from, Col: cols.from}, board.Down, rows.size(), board.Right, cols.size())
	}
	return shadeOf(s.light, rows, cols)
}

// door looks through a thin wall's place at each pixel along it. A wall stops every look, however
// ragged its edges are, and an opening lets most of them through.
func (s *Scan) door(
	corner board.Cell, along board.Move, length int, through board.Move, depth int,
) (isOpen, isClear bool) {
	passed := 0
	for range length {
		at, left := corner, depth
		for ; left > 0 && s.light.At(at); left-- {
			at = through.From(at)
		}
		corner = along.From(corner)
		if left == 0 {
			passed++
		}
	}
	return passed > 0, passed == 0 || 2*passed > length
}

// shadeOf says whether a block is light, and whether it is so but for a few specks: fewer than a line across it.
func shadeOf(pixels *board.Board, rows, cols band) (isLight, isClear bool) {
	light, area := 0, rows.size()*cols.size()
	for y := rows.from; y < rows.to; y++ {
		first := pixels.Index(board.Cell{Row: y, Col: cols.from})
		for x := range cols.size() {
			if pixels.Has(first + x) {
				light++
			}
		}
	}
	return 2*light > area, min(light, area-light) <= min(max(rows.size(), cols.size())/2, area/5)
}

// latticeExits returns the middle of the cell at each gap in the outer wall.
func (s *Scan) latticeExits() (exits []board.Cell) {
	rim := newOutline(s.Open, fill(s.Open, bounds(s.Open)))
	switch {
	case s.ThinWalls:
		for _, door := range rim.takeGaps() {
			exits = append(exits, s.bitAt(s.pixel(door.middle)))
		}
		slices.SortFunc(exits, board.Cell.Compare)
	case s.isEnclosed:
		exits, _ = rim.ends(rim.takeGaps())
	}
	for i, bit := range exits {
		exits[i] = s.pixel(bit)
	}
	return exits
}
