package quadtree

import (
	"image"
	"math"
	"math/big"
	"math/bits"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/plane"
)

// Centre is the top left cell of every root's south-east quarter.
var Centre = image.Pt(0, 1)

// FromPlane builds a tree from the blocks upwards. Equal squares are not merged.
func FromPlane(p *plane.Plane, b *budget.Budget) (*Tree, error) {
	origin := p.Origin.Plus(Centre.Mul(-1))
	p, err := p.Rebase(image.Pt(-int(low(origin.X)&(plane.Side-1)), -int(low(origin.Y)&(plane.Side-1))), b)
	t := New()
	if err != nil || p.Len() == 0 {
		return t, err
	}
	// Square (i, j) of the present level starts at (x+i, y+j) times its side.
	x, y := new(big.Int).Rsh(origin.X, plane.Level), new(big.Int).Rsh(origin.Y, plane.Level)
	squares := make(map[image.Point]Ref, p.Len())
	for corner, block := range p.Blocks() {
		squares[corner.Div(plane.Side)] = t.addPart(block, 0, 0, plane.Level)
	}
	for t.Level = plane.Level + 1; ; t.Level++ {
		if root, ok := aroundCentre(squares, plane.Point{X: x, Y: y}); ok {
			t.Root = t.AddNode(root)
			return t, nil
		}
		squares = t.addParents(squares, image.Pt(int(x.Bit(0)), int(y.Bit(0))))
		x.Rsh(x, 1)
		y.Rsh(y, 1)
	}
}

// addPart adds the square of a block that starts at x, y.
func (t *Tree) addPart(block *plane.Block, x, y, level int) Ref {
	if level == LeafLevel {
		var leaf Leaf
		for row := range leaf {
			leaf[row] = uint16(block[y+row] >> x)
		}
		return t.AddLeaf(leaf)
	}
	var node Node
	for i := range node {
		node[i] = t.addPart(block, x+i&1<<(level-1), y+i>>1<<(level-1), level-1)
	}
	return t.AddNode(node)
}

func (t *Tree) addParents(squares map[image.Point]Ref, parity image.Point) map[image.Point]Ref {
	nodes := map[image.Point]Node{}
	for at, ref := range squares {
		at = at.Add(parity)
		parent := image.Pt(at.X>>1, at.Y>>1)
		node := nodes[parent]
		node[at.X&1+at.Y&1*2] = ref
		nodes[parent] = node
	}
	parents := make(map[image.Point]Ref, len(nodes))
	for at, node := range nodes {
		parents[at] = t.AddNode(node)
	}
	return parents
}

// aroundCentre makes the root, if no square is left but the four that touch the centre.
func aroundCentre(squares map[image.Point]Ref, origin plane.Point) (root Node, ok bool) {
	offset, ok := origin.Within(math.MaxInt / 2)
	for at, ref := range squares {
		at = at.Add(offset).Add(image.Pt(1, 1))
		if !ok || !at.In(image.Rect(0, 0, 2, 2)) {
			return root, false
		}
		root[at.X+at.Y*2] = ref
	}
	return root, true
}

// low is n modulo 2^64.
func low(n *big.Int) uint64 {
	return new(big.Int).And(n, new(big.Int).SetUint64(math.MaxUint64)).Uint64()
}

// CountBlocks is how many blocks the tree has as a plane, or about 2^61 if it has more.
func (t *Tree) CountBlocks() int {
	counts, levels := make([]uint64, len(t.Nodes)), make([]uint8, len(t.Nodes))
	for i, node := range t.Nodes {
		levels[i] = LeafLevel + 1
		for _, quarter := range node {
			if quarter != 0 && quarter&LeafBit == 0 {
				counts[i] += counts[quarter]
				levels[i] = min(levels[quarter], plane.Level) + 1
			}
		}
		counts[i] = min(counts[i], 1<<61)
		if levels[i] == plane.Level {
			counts[i] = 1
		}
	}
	return int(min(counts[t.Root], math.MaxInt))
}

// Plane writes the tree out, at a scale of 2^zoom cells to one: cell (x, y) of the plane is alive
// if any is in the square that starts at Centre + (x, y) * 2^zoom. The tree's bounds, so scaled,
// must be narrower than 2^62.
func (t *Tree) Plane(zoom int, b *budget.Budget) (*plane.Plane, error) {
	e := expansion{t, zoom, plane.NewBuilder(b), map[Ref]*plane.Block{}}
	first := t.Bounds().Min.Plus(Centre.Mul(-1))
	for _, n := range []*big.Int{first.X, first.Y} {
		n.Lsh(n.Rsh(n, uint(zoom+plane.Level)), plane.Level)
	}
	// Places wrap around at 2^64, which is harmless: those of live cells come out small.
	centre := image.Pt(-int(low(first.X)), -int(low(first.Y)))
	half := 1 << max(0, t.Level-1-zoom)
	for i, quarter := range t.Nodes[t.Root] {
		e.visit(quarter, t.Level-1, centre.Add(image.Pt((i&1-1)*half, (i>>1-1)*half)))
	}
	return e.builder.Plane(first.Plus(Centre))
}

type expansion struct {
	*Tree
	zoom    int
	builder *plane.Builder
	blocks  map[Ref]*plane.Block
}

func (e *expansion) visit(ref Ref, level int, at image.Point) {
	switch {
	case ref == 0 || e.builder.Err() != nil:
	case level <= e.zoom:
		e.builder.Put(at.X, at.Y, 1)
	case level == plane.Level && e.zoom == 0:
		block, isKnown := e.blocks[ref]
		if !isKnown {
			block = new(plane.Block)
			e.paint(block, ref, 0, 0, level)
			e.blocks[ref] = block
		}
		e.builder.Share(at, block, !isKnown)
	case level == LeafLevel:
		for y, row := range e.Leaf(ref) {
			for ; row != 0; row &= row - 1 {
				e.builder.Put(at.X+bits.TrailingZeros16(row)>>e.zoom, at.Y+y>>e.zoom, 1)
			}
		}
	default:
		half := 1 << (level - 1 - e.zoom)
		for i, quarter := range e.Nodes[ref] {
			e.visit(quarter, level-1, at.Add(image.Pt(i&1*half, i>>1*half)))
		}
	}
}

// paint is the reverse of addPart.
func (t *Tree) paint(block *plane.Block, ref Ref, x, y, level int) {
	if level == LeafLevel {
		for row, cells := range t.Leaf(ref) {
			block[y+row] |= uint64(cells) << x
		}
		return
	}
	for i, quarter := range t.Nodes[ref] {
		if quarter != 0 {
			t.paint(block, quarter, x+i&1<<(level-1), y+i>>1<<(level-1), level-1)
		}
	}
}
