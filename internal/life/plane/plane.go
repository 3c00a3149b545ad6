// Package plane is a finite set of live cells on the endless plane, in the form that readers,
// writers and engines hand to each other.
//
// A bitmap would lose on gliders that are far apart, and a list of cells on a soup, so cells lie in
// 64x64 blocks, and only blocks with a live cell are kept. Places are ints relative to one origin of
// any size: a spaceship may be anywhere, as long as it is not spread too wide.
package plane

import (
	"cmp"
	"hash/maphash"
	"image"
	"iter"
	"maps"
	"math/big"
	"math/bits"
	"slices"

	"puzzlekit/internal/budget"
)

// A block is Side cells each way.
const (
	Level = 6
	Side  = 1 << Level
)

// Block is a word for each row. Bit 0 is the leftmost cell.
type Block [Side]uint64

// Plane is immutable, so planes may share blocks.
type Plane struct {
	Origin Point
	blocks map[image.Point]*Block // by place divided by Side; none is empty
}

// Blocks yields the place of each block's top left cell, and the block, in any order.
func (p *Plane) Blocks() iter.Seq2[image.Point, *Block] {
	return func(yield func(image.Point, *Block) bool) {
		for key, block := range p.blocks {
			if !yield(key.Mul(Side), block) {
				return
			}
		}
	}
}

// Len is the number of blocks.
func (p *Plane) Len() int { return len(p.blocks) }

// Bytes is about how much memory the plane holds.
func (p *Plane) Bytes() int64 { return int64(len(p.blocks)) * blockBytes }

// At returns the same cells around another origin.
func (p *Plane) At(origin Point) *Plane { return &Plane{origin, p.blocks} }

// Population counts the live cells.
func (p *Plane) Population() *big.Int {
	count := 0
	for _, block := range p.blocks {
		for _, row := range block {
			count += bits.OnesCount64(row)
		}
	}
	return big.NewInt(int64(count))
}

// Extent is the smallest rectangle around the live cells, relative to the origin.
func (p *Plane) Extent() image.Rectangle {
	var extent image.Rectangle
	for corner, block := range p.Blocks() {
		if !(image.Rectangle{corner, corner.Add(image.Pt(Side, Side))}).In(extent) {
			extent = extent.Union(block.extent().Add(corner))
		}
	}
	return extent
}

func (b *Block) extent() image.Rectangle {
	var columns, rows uint64
	for y, row := range b {
		columns |= row
		if row != 0 {
			rows |= 1 << y
		}
	}
	return image.Rect(bits.TrailingZeros64(columns), bits.TrailingZeros64(rows), bits.Len64(columns), bits.Len64(rows))
}

// Bounds is the smallest box around the live cells.
func (p *Plane) Bounds() Box {
	if len(p.blocks) == 0 {
		return BoxOf(image.Rectangle{})
	}
	extent := p.Extent()
	return Box{p.Origin.Plus(extent.Min), p.Origin.Plus(extent.Max)}
}

// Rebase keeps the cells where they are, and moves the origin by the offset.
func (p *Plane) Rebase(offset image.Point, b *budget.Budget) (*Plane, error) {
	if offset == (image.Point{}) {
		return p, nil
	}
	builder := NewBuilder(b)
	for corner, block := range p.Blocks() {
		corner = corner.Sub(offset)
		for y, row := range block {
			builder.Put(corner.X, corner.Y+y, row)
		}
	}
	return builder.Plane(p.Origin.Plus(offset))
}

// SameCells reports whether the planes have the same cells, each relative to its own origin.
func (p *Plane) SameCells(other *Plane) bool {
	return maps.EqualFunc(p.blocks, other.blocks, func(a, b *Block) bool { return *a == *b })
}

// Hash is equal for planes that have the [Plane.SameCells].
func (p *Plane) Hash(seed maphash.Seed) (sum uint64) {
	for key, block := range p.blocks {
		sum += maphash.Comparable(seed, [3]uint64{uint64(key.X), uint64(key.Y), maphash.Comparable(seed, *block)})
	}
	return sum
}

// Run is live cells side by side. X and Y are relative to the origin.
type Run struct{ X, Y, Length int }

// Runs yields the longest runs of live cells, in reading order.
func (p *Plane) Runs(yield func(Run) bool) {
	var held Run // until it is known not to go on in the next word
	for at, word := range p.words {
		for word != 0 {
			start := bits.TrailingZeros64(word)
			run := Run{at.X + start, at.Y, bits.TrailingZeros64(^(word >> start))}
			word &= word + word&-word
			if held.Length > 0 && held.Y == run.Y && held.X+held.Length == run.X {
				held.Length += run.Length
				continue
			}
			if held.Length > 0 && !yield(held) {
				return
			}
			held = run
		}
	}
	if held.Length > 0 {
		yield(held)
	}
}

// words yields the blocks' rows in reading order.
func (p *Plane) words(yield func(image.Point, uint64) bool) {
	keys := slices.SortedFunc(maps.Keys(p.blocks), func(a, b image.Point) int {
		return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X))
	})
	var band []*Block // the next row of blocks
	for len(keys) > 0 {
		band = band[:0]
		for len(band) < len(keys) && keys[len(band)].Y == keys[0].Y {
			band = append(band, p.blocks[keys[len(band)]])
		}
		for y := range Side {
			for i, block := range band {
				if block[y] != 0 && !yield(image.Pt(keys[i].X*Side, keys[i].Y*Side+y), block[y]) {
					return
				}
			}
		}
		keys = keys[len(band):]
	}
}

// Relative measures a box from the origin, which must be near it.
func (p *Plane) Relative(box Box) image.Rectangle {
	return image.Rectangle{box.Min.Minus(p.Origin).ints(), box.Max.Minus(p.Origin).ints()}
}
