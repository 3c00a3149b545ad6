package tiles

import (
	"image"

	"puzzlekit/internal/life/fast/bitslice"
	"puzzlekit/internal/life/rule"
)

// A bounded board keeps the regular grid of tiles. Along each side its first and last tiles are
// only partly on the board, at least half each, so no window reaches past the next tile. Only those
// border tiles know of the edges: they gather their windows in Go, and the kernel is spared the cases.

// Fits reports whether the tiles can run the board under the rule.
func Fits(r rule.Rule, b rule.Board) bool {
	isWide := func(length int) bool { return length == 0 || length > side }
	return !r.IsB0() && isWide(b.Width) && isWide(b.Height)
}

// axis is one side of a board, in cells from the corner of tile 0. It is zero for an endless side.
type axis struct{ from, to, tiles int }

func newAxis(length int) axis {
	tiles := (length + side - 1) / side
	from := (tiles*side - length) / 2
	return axis{from, from + length, tiles}
}

func (a axis) isBorder(tile int) bool { return a.tiles > 0 && (tile == 0 || tile == a.tiles-1) }

func (a axis) isOff(tile int) bool { return a.tiles > 0 && (tile < 0 || tile == a.tiles) }

func (a axis) wrap(tile int) int {
	if a.isOff(tile) {
		return (tile + a.tiles) % a.tiles
	}
	return tile
}

// distance is how many cells lie between the corners of a tile and of its neighbour, which is fewer across the seam.
func (a axis) distance(tile, direction int) int {
	if a.isOff(tile + direction) {
		return direction * (side - (a.tiles*side - (a.to - a.from)))
	}
	return direction * side
}

// onBoard has a bit for each line of a tile's window that is on the board.
func (a axis) onBoard(tile int) uint32 {
	lines := ^uint32(0)
	if a.isBorder(tile) {
		corner := tile*side - rim
		lines = lines << max(0, a.from-corner) & (1<<min(a.to-corner, side+2*rim) - 1)
	}
	return lines
}

// edges is a board, as the tiles see it.
type edges struct {
	x, y  axis
	wraps bool
}

func (e *edges) isBorder(place image.Point) bool {
	return e.x.isBorder(place.X) || e.y.isBorder(place.Y)
}

// adjust drops the directions that lead off a board with dead edges. On a torus it adds them,
// since the cells at the seam are not where [bitslice.Window.Touches] looks.
func (e *edges) adjust(place image.Point, touched bitslice.Touched) bitslice.Touched {
	if touched == 0 || !e.isBorder(place) {
		return touched
	}
	var off bitslice.Touched
	for i := range bitslice.Directions {
		if to := place.Add(bitslice.Direction(i)); e.x.isOff(to.X) || e.y.isOff(to.Y) {
			off |= 1 << i
		}
	}
	if e.wraps {
		return touched | off
	}
	return touched &^ off
}

// stepBorder is [bitslice.Circuit.StepTiles] for a border tile.
func (u *Universe) stepBorder(next *bitslice.Window, index uint32, generations int) bitslice.Touched {
	t, e := &u.tiles[index], &u.edges
	*next = bitslice.Window{}
	for i, neighbour := range u.arounds[index][:bitslice.Directions] {
		if u.isEmpty(neighbour) {
			continue
		}
		direction := bitslice.Direction(i)
		dx, dy := e.x.distance(t.place.X, direction.X), e.y.distance(t.place.Y, direction.Y)
		for y := max(0, rim+dy); y < min(len(next), rim+side+dy); y++ {
			*next.Row(y) |= *u.cells[neighbour].Row(y - dy) << max(0, dx) >> max(0, -dx)
		}
	}
	columns, rows := e.x.onBoard(t.place.X), e.y.onBoard(t.place.Y)
	if e.wraps {
		u.circuit.StepWindow(next, generations)
	} else {
		for range generations {
			u.circuit.StepWindow(next, 1)
			crop(next, columns, rows)
		}
	}
	const inTile = (1<<side - 1) << rim
	crop(next, columns&inTile, rows&inTile)
	changes := u.cells[index]
	for i := range changes {
		changes[i] ^= next[i]
	}
	return e.adjust(t.place, changes.Touches())
}

func crop(w *bitslice.Window, columns, rows uint32) {
	for y := range len(w) {
		*w.Row(y) &= columns & -(rows >> y & 1)
	}
}
