package tiles

import (
	"context"
	"image"
	"math"
	"slices"

	"puzzlekit/internal/life/fast/bitslice"
)

// Batch runs many small patterns on one open plane, too far apart to meet. One alone keeps only a
// few tiles awake, so that starting a step would cost more than computing it.
type Batch struct {
	universe  *Universe
	members   [][]Tile // by pattern
	listed    int      // tiles in members
	envelopes []bitslice.Window
}

// Tile names a tile of a [Batch].
type Tile = uint32

// Seed is a pattern that starts in one tile. Bit 0 of a row is its leftmost cell.
type Seed [16]uint16

// spacing is the tiles from one pattern to the next. The caller must stop before one has spread half as far.
const spacing = 1 << 16

// NewBatch borrows a universe on the open plane.
func NewBatch(u *Universe) *Batch { return &Batch{universe: u} }

// Start drops whatever the universe held.
func (b *Batch) Start(seeds []Seed) {
	u := b.universe
	u.empty()
	u.sweepAt = math.MaxInt // so that a tile keeps its name
	b.members, b.listed = slices.Grow(b.members[:0], len(seeds))[:len(seeds)], 1
	for i, seed := range seeds {
		const margin = rim + (side-len(seed))/2
		index := u.tileAt(image.Pt(i*spacing+spacing/2, 0))
		for y, row := range seed {
			*u.cells[index].Row(margin + y) = uint32(row) << margin
		}
		u.wakeAround(index)
		b.members[i] = b.members[i][:0]
	}
}

// Advance takes so many steps of [Stride] generations.
func (b *Batch) Advance(ctx context.Context, steps int) error {
	err := b.universe.Step(ctx, steps*Stride)
	for ; b.listed < len(b.universe.tiles); b.listed++ {
		own := &b.members[b.PatternOf(Tile(b.listed))]
		*own = append(*own, Tile(b.listed))
	}
	return err
}

// Len is how many tiles there are.
func (b *Batch) Len() int { return len(b.universe.tiles) }

// Awake is the tiles that the next step will compute. A pattern that has none repeats with every step.
func (b *Batch) Awake() []Tile { return b.universe.waking }

// Of is all the tiles of a pattern.
func (b *Batch) Of(pattern int) []Tile { return b.members[pattern] }

// PatternOf is the pattern that a tile belongs to.
func (b *Batch) PatternOf(t Tile) int { return b.universe.tiles[t].place.X / spacing }

// Corner is the place of the first cell of a tile's window, from that of its pattern's first tile.
func (b *Batch) Corner(t Tile) image.Point {
	place := b.universe.tiles[t].place
	return image.Pt(place.X%spacing-spacing/2, place.Y).Mul(side)
}

// Cells is those of a tile, now and a step ago.
func (b *Batch) Cells(t Tile) (now, earlier *bitslice.Window) {
	return &b.universe.cells[t], &b.universe.earlier[t]
}

// Clear kills the cells of a tile.
func (b *Batch) Clear(t Tile) {
	b.universe.wakeAround(t)
	b.universe.cells[t] = bitslice.Window{}
}

// Envelopes ends the run. It is, by tile, the cells that are alive in any generation of the next step.
func (b *Batch) Envelopes(ctx context.Context) ([]bitslice.Window, error) {
	u := b.universe
	b.envelopes = append(b.envelopes[:0], u.cells...)
	all := slices.Concat(b.members...)
	for generations := 1; generations < Stride; generations++ {
		if err := u.compute(ctx, all, generations); err != nil {
			return nil, err
		}
		for at, t := range all {
			if u.touched[at] == 0 {
				continue
			}
			for i, row := range &u.earlier[t] {
				b.envelopes[t][i] |= row
			}
		}
	}
	return b.envelopes, nil
}
