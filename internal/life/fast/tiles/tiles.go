// Package tiles runs a board as small tiles, and computes only those where something happens.
//
// A step is four generations. A tile whose window is as it was one step ago would come out as it
// is, so it sleeps until a neighbour's border changes. That skips empty space, still lifes, and
// oscillators of period 2 and 4, which is nearly all of what a soup leaves behind.
package tiles

import (
	"context"
	"image"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/fast/bitslice"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/rule"
)

// Stride is the generations in a step. A run of any other length wakes every tile.
const Stride = bitslice.TileReach

const (
	side      = bitslice.TileSide
	rim       = bitslice.TileReach
	tileBytes = 456 // in every slice of a Universe, and in its map
	fewTiles  = 1024
)

// Universe is the plane as it runs. Tiles are named by index, and tile 0 is always empty.
type Universe struct {
	circuit *bitslice.Circuit
	budget  *budget.Budget
	origin  plane.Point
	shift   image.Point // from the origin's places to those of the tiles
	board   rule.Board
	edges   edges

	// A step writes over the earlier cells, and then the two change places. A sleeping tile is the same in both.
	cells, earlier []bitslice.Window

	// A tile is linked to a neighbour once either has woken the other. Until then, neither has had a
	// live cell in the other's window, so tile 0 can stand in.
	arounds []bitslice.Around
	tiles   []tile
	byPlace map[image.Point]uint32
	unused  []uint32
	sweepAt int // this many tiles

	awake, waking []uint32
	touched       []bitslice.Touched // for each tile that is awake
	toWake        []uint32           // the tiles that those have touched, with repeats
	wokenAt       []int64            // by tile
	clock         int64              // goes on with every step
	reserved      int64
	steps         int64
}

type tile struct {
	place  image.Point
	linked bitslice.Touched // 0 if the tile is unused
}

// New copies the cells. The rule and the board must be such as [Fits].
func New(ctx context.Context, p *plane.Plane, r rule.Rule, board rule.Board, b *budget.Budget) (*Universe, error) {
	u := &Universe{circuit: bitslice.New(r), budget: b, board: board, byPlace: map[image.Point]uint32{}}
	u.edges = edges{newAxis(board.Width), newAxis(board.Height), board.Wraps}
	if err := u.Reset(ctx, p); err != nil {
		u.Close()
		return nil, err
	}
	return u, nil
}

// Reset starts again with other cells, in the memory that the last ones had.
func (u *Universe) Reset(ctx context.Context, p *plane.Plane) error {
	u.empty()
	u.origin = p.Origin
	first := p.Relative(plane.BoxOf(u.board.Rect())).Min
	if u.board.Width > 0 {
		u.shift.X = u.edges.x.from - first.X
	}
	if u.board.Height > 0 {
		u.shift.Y = u.edges.y.from - first.Y
	}
	for corner, block := range p.Blocks() {
		u.load(corner.Add(u.shift), block)
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := u.account(); err != nil {
			return err
		}
	}
	u.wakeAll()
	u.sweepAt = 2*u.count() + fewTiles
	return nil
}

func (u *Universe) empty() {
	u.cells, u.earlier = u.cells[:0], u.earlier[:0]
	u.arounds, u.tiles, u.unused = u.arounds[:0], u.tiles[:0], u.unused[:0]
	u.waking, u.wokenAt = u.waking[:0], u.wokenAt[:0]
	u.clock, u.steps = 1, 0
	clear(u.byPlace)
	u.add()
}

func (u *Universe) load(corner image.Point, block *plane.Block) {
	for y := floorDiv(corner.Y); y*side < corner.Y+plane.Side; y++ {
		for x := floorDiv(corner.X); x*side < corner.X+plane.Side; x++ {
			var cells *bitslice.Window
			offset := image.Pt(x, y).Mul(side).Sub(corner)
			for row := max(0, -offset.Y); row < min(side, plane.Side-offset.Y); row++ {
				part := block[offset.Y+row] >> max(0, offset.X) << max(0, -offset.X) % (1 << side)
				if part == 0 {
					continue
				}
				if cells == nil {
					index := u.tileAt(image.Pt(x, y))
					cells = &u.cells[index]
				}
				*cells.Row(rim + row) |= uint32(part) << rim
			}
		}
	}
}

func floorDiv(n int) int { return (n - (n%side+side)%side) / side }

// Close gives back the memory.
func (u *Universe) Close() { u.budget.Release(u.reserved) }

// Plane copies the cells out.
func (u *Universe) Plane() (*plane.Plane, error) {
	builder := plane.NewBuilder(u.budget)
	for i := range u.tiles {
		if u.isEmpty(uint32(i)) {
			continue
		}
		corner := u.tiles[i].place.Mul(side).Sub(u.shift)
		for row := range side {
			builder.Put(corner.X, corner.Y+row, uint64(*u.cells[i].Row(rim + row)>>rim))
		}
	}
	return builder.Plane(u.origin)
}

// Awake is how many tiles the next step will compute. If none, the pattern repeats with every step.
func (u *Universe) Awake() int { return len(u.waking) }

// Steps is how many tiles have been computed.
func (u *Universe) Steps() int64 { return u.steps }

func (u *Universe) isEmpty(i uint32) bool { return u.cells[i] == bitslice.Window{} }

// account reserves memory for the tiles that were made since it last did.
func (u *Universe) account() error {
	more := int64(cap(u.cells))*tileBytes - u.reserved
	if more == 0 {
		return nil
	}
	err := u.budget.Reserve(more, "the tiles")
	if err == nil {
		u.reserved += more
	}
	return err
}
