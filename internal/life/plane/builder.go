package plane

import (
	"image"

	"puzzlekit/internal/budget"
)

const (
	entryBytes = 64 // of the map, for each block
	blockBytes = 8*Side + entryBytes
)

// Builder gathers cells in any order. A plane is left to the garbage collector, so its memory is
// not reserved; but it may not outgrow what the budget had free.
type Builder struct {
	blocks map[image.Point]*Block
	recent [128]entry // spares the map when row after row crosses the same blocks
	budget *budget.Budget
	bytes  int64
	err    error
}

type entry struct {
	key   image.Point
	block *Block
}

// NewBuilder starts with no live cells.
func NewBuilder(b *budget.Budget) *Builder {
	return &Builder{blocks: map[image.Point]*Block{}, budget: b}
}

// Put brings to life the cells of a word whose bit 0 is at x, y.
func (b *Builder) Put(x, y int, word uint64) {
	shift := uint(x) % Side
	if left := word << shift; left != 0 {
		b.block(image.Pt(x>>Level, y>>Level))[uint(y)%Side] |= left
	}
	if right := word >> 1 >> (Side - 1 - shift); right != 0 {
		b.block(image.Pt(x>>Level+1, y>>Level))[uint(y)%Side] |= right
	}
}

// PutRun brings a run to life.
func (b *Builder) PutRun(r Run) {
	if r.Length > Side && !b.fits(int64(r.Length/Side)*blockBytes) {
		return
	}
	for ; r.Length > 0 && b.err == nil; r.X, r.Length = r.X+Side, r.Length-Side {
		b.Put(r.X, r.Y, 1<<min(r.Length, Side)-1)
	}
}

// Share places a block, which must not be empty or be changed again, where there is none yet.
func (b *Builder) Share(corner image.Point, block *Block, isNew bool) {
	b.bytes += entryBytes
	if isNew {
		b.bytes += blockBytes - entryBytes
	}
	if b.fits(b.bytes) {
		b.blocks[corner.Div(Side)] = block
	}
}

// Err is the memory limit, once it is reached. Cells are dropped from then on.
func (b *Builder) Err() error { return b.err }

// Plane ends the building.
func (b *Builder) Plane(origin Point) (*Plane, error) {
	if b.err != nil {
		return nil, b.err
	}
	return &Plane{origin, b.blocks}, nil
}

func (b *Builder) block(key image.Point) *Block {
	slot := &b.recent[uint(key.X+key.Y*67)%uint(len(b.recent))]
	if slot.key != key || slot.block == nil {
		*slot = entry{key, b.findBlock(key)}
	}
	return slot.block
}

func (b *Builder) findBlock(key image.Point) *Block {
	block := b.blocks[key]
	if block == nil {
		block = new(Block)
		b.Share(key.Mul(Side), block, true)
	}
	return block
}

func (b *Builder) fits(bytes int64) bool {
	if b.err == nil {
		b.err = b.budget.Check(bytes, "the pattern")
	}
	return b.err == nil
}
