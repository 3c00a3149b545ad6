// Package quadtree is a pattern of any size, as a tree of squares in which equal squares may be
// one node. It is what Macrocell files hold, and what HashLife takes and gives.
//
// A square of level n is 2^n cells wide. Every tree has the same centre, the one that Macrocell
// fixes: the root's south-east quarter starts at (0, 1).
package quadtree

import (
	"cmp"
	"math/big"
	"math/bits"
	"slices"

	"puzzlekit/internal/life/plane"
)

// Ref names a square: an index into the nodes, or into the leaves if it has the LeafBit.
// It is 0 for an empty square of any level, and for no other.
type Ref uint32

// LeafBit keeps a node of leaves from looking like a node of nodes.
const LeafBit Ref = 1 << 31

// A leaf is LeafSide cells each way.
const (
	LeafLevel = 4
	LeafSide  = 1 << LeafLevel
)

// Leaf is a word for each row. Bit 0 is the leftmost cell.
type Leaf [LeafSide]uint16

// Node is the north-west, north-east, south-west and south-east quarters of a square.
type Node [4]Ref

// Tree is immutable once it is built. A node comes after its quarters.
type Tree struct {
	Root   Ref
	Level  int // of the root, which is a node
	Nodes  []Node
	Leaves []Leaf
}

// New is an empty tree.
func New() *Tree { return &Tree{Level: LeafLevel + 1, Nodes: []Node{{}}, Leaves: []Leaf{{}}} }

// Leaf is the cells of a square of the [LeafLevel].
func (t *Tree) Leaf(ref Ref) *Leaf { return &t.Leaves[ref&^LeafBit] }

// AddLeaf is for building.
func (t *Tree) AddLeaf(leaf Leaf) Ref {
	if leaf == (Leaf{}) {
		return 0
	}
	t.Leaves = append(t.Leaves, leaf)
	return Ref(len(t.Leaves)-1) | LeafBit
}

// AddNode is for building.
func (t *Tree) AddNode(node Node) Ref {
	if node == (Node{}) {
		return 0
	}
	t.Nodes = append(t.Nodes, node)
	return Ref(len(t.Nodes) - 1)
}

// Bytes is how much memory the tree holds.
func (t *Tree) Bytes() int64 { return int64(16*cap(t.Nodes) + 32*cap(t.Leaves)) }

// Population counts the live cells.
func (t *Tree) Population() *big.Int {
	const large = 1 << 61 // stands for itself or more; four counts up to this cannot overflow
	leaves, nodes := make([]uint16, len(t.Leaves)), make([]uint64, len(t.Nodes))
	for i := range t.Leaves {
		for _, row := range &t.Leaves[i] {
			leaves[i] += uint16(bits.OnesCount16(row))
		}
	}
	count := func(ref Ref) uint64 {
		if ref&LeafBit != 0 {
			return uint64(leaves[ref&^LeafBit])
		}
		return nodes[ref]
	}
	for i, node := range t.Nodes {
		nodes[i] = min(large, count(node[0])+count(node[1])+count(node[2])+count(node[3]))
	}
	// Large nodes hand down how often they occur, so that few big numbers are held at a time.
	total, occurrences := new(big.Int), map[Ref]*big.Int{}
	add := func(ref Ref, times *big.Int) {
		if count(ref) < large {
			total.Add(total, new(big.Int).Mul(times, new(big.Int).SetUint64(count(ref))))
		} else {
			occurrences[ref] = new(big.Int).Add(times, cmp.Or(occurrences[ref], new(big.Int)))
		}
	}
	add(t.Root, big.NewInt(1))
	for ref := t.Root; len(occurrences) > 0; ref-- {
		if times := occurrences[ref]; times != nil {
			delete(occurrences, ref)
			for _, quarter := range t.Nodes[ref] {
				add(quarter, times)
			}
		}
	}
	return total
}

// Bounds is the smallest box around the live cells.
func (t *Tree) Bounds() plane.Box {
	if t.Root == 0 {
		return plane.Box{Min: plane.Pt(0, 0), Max: plane.Pt(0, 0)}
	}
	half := new(big.Int).Lsh(big.NewInt(1), uint(t.Level-1))
	least := plane.Point{X: t.margin(west), Y: t.margin(north)}.Minus(plane.Point{X: half, Y: half})
	most := plane.Point{X: half, Y: half}.Minus(plane.Point{X: t.margin(east), Y: t.margin(south)})
	return plane.Box{Min: least.Plus(Centre), Max: most.Plus(Centre)}
}

// side is a side of a square: the two quarters that touch it, and then the other two.
type side [4]int

var (
	west  = side{0, 2, 1, 3}
	east  = side{1, 3, 0, 2}
	north = side{0, 1, 2, 3}
	south = side{2, 3, 0, 1}
)

// margin is how many empty lines lie along a side of the root. It follows only the squares that
// are nearest to that side, and so finds a bit at each level.
func (t *Tree) margin(s side) *big.Int {
	margin, nearest := new(big.Int), []Ref{t.Root}
	for level := t.Level; level > LeafLevel; level-- {
		next := t.quarters(nearest, s[:2])
		if len(next) == 0 {
			next = t.quarters(nearest, s[2:])
			margin.SetBit(margin, level-1, 1)
		}
		nearest = next
	}
	var columns, rows uint16
	for _, ref := range nearest {
		for y, row := range t.Leaf(ref) {
			columns, rows = columns|row, rows|min(row, 1)<<y
		}
	}
	lines := columns
	if s == north || s == south {
		lines = rows
	}
	if s == east || s == south {
		lines = bits.Reverse16(lines)
	}
	return margin.Add(margin, big.NewInt(int64(bits.TrailingZeros16(lines))))
}

// quarters lists those quarters of the squares that are not empty, each once.
func (t *Tree) quarters(squares []Ref, which []int) []Ref {
	var found []Ref
	for _, ref := range squares {
		for _, i := range which {
			if quarter := t.Nodes[ref][i]; quarter != 0 {
				found = append(found, quarter)
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// SmallestRoot is the quarters and the level of the smallest node around the centre that holds every live cell.
func (t *Tree) SmallestRoot() (Node, int) {
	root, level := t.Nodes[t.Root], t.Level
	for ; level > LeafLevel+1; level-- {
		var inner Node
		for i, quarter := range root {
			sixteenths := t.Nodes[quarter]
			inner[i], sixteenths[3-i] = sixteenths[3-i], 0
			if sixteenths != (Node{}) {
				return root, level
			}
		}
		root = inner
	}
	return root, level
}
