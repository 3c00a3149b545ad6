// Package subgoal answers many queries for shortest lengths on one map.
//
// A shortest path bends only around the corners of walls. So the corners, each joined to those that
// it reaches with no other in between, make a small graph with the same distances as the map: the
// simple subgoal graph of Uras, Koenig and Hernández. It is the same graph whatever a diagonal move
// costs, from 1 to 2, and a cost of 2 is straight moves alone.
//
// Two things shorten the search on it. The trees that hang off its loops are peeled away, as
// distances in a tree need no search. And on the core that is left, the distances to a few
// landmarks tell A* of the walls ahead.
package subgoal

import (
	"context"
	"math/bits"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// node numbers the corners in reading order.
type node = uint32

type point struct{ row, col int32 }

func pointAt(c board.Cell) point { return point{int32(c.Row), int32(c.Col)} }

// Graph is a prepared map. Any number of [Searcher] values may share it.
type Graph struct {
	cutsCorners  bool
	diagonalCost board.Cost

	open, corners *board.Board
	views         []view // by index
	offsets       [8]int
	cornersBefore []node // by word of the bitmap

	points     []point
	firstEdge  []uint32 // a node's neighbours are edges[firstEdge[n]:firstEdge[n+1]]
	edges      []node
	lengths    []board.Cost // by edge
	branches   []branch
	components []uint32    // by node of the core
	landmarks  []distances // by node of the core
}

// New prepares a map. If it fails, the caller releases what it reserved.
func New(ctx context.Context, m *board.Maze, b *budget.Budget) (*Graph, error) {
	ticker := b.Ticker(ctx)
	defer ticker.Flush()
	g := &Graph{open: m.Open, cutsCorners: m.Diagonal == board.Cut, diagonalCost: m.DiagonalCost()}
	if err := g.findCorners(b); err != nil {
		return nil, err
	}
	if err := g.measureViews(&ticker, b); err != nil {
		return nil, err
	}
	if err := g.connect(&ticker, b); err != nil {
		return nil, err
	}
	g.peel(&ticker)
	g.weigh()
	g.placeLandmarks(&ticker)
	return g, ticker.Err()
}

func (g *Graph) distance(p, q point) board.Cost {
	return board.Distance(int(p.row-q.row), int(p.col-q.col), g.diagonalCost)
}

// findCorners finds the cells at which a path may bend around the end of a wall: diagonally off it
// or, if moves may cut corners, right beside it.
func (g *Graph) findCorners(b *budget.Budget) (err error) {
	g.corners, err = board.New(g.open.Rows, g.open.Cols, b)
	if err != nil {
		return err
	}
	g.cornersBefore, err = budget.Make[node](b, len(g.open.Words), "the map's corners")
	if err != nil {
		return err
	}
	count := 0
	words, rowWords := g.open.Words, g.open.Stride/64
	for w, open := range words {
		g.cornersBefore[w] = node(count)
		if open == 0 {
			continue
		}
		left, right := g.open.Beside(w)
		var corners uint64
		for _, other := range [2]int{w - rowWords, w + rowWords} {
			farLeft, farRight := g.open.Beside(other)
			if g.cutsCorners {
				corners |= open & (farLeft&^(left&words[other]) | farRight&^(right&words[other]))
			} else {
				corners |= open & words[other] & (left&^farLeft | right&^farRight)
			}
		}
		g.corners.Words[w] = corners
		count += bits.OnesCount64(corners)
	}
	const bytesPerNode = 160 // in all the tables together
	if err := b.Reserve(int64(count)*bytesPerNode, "the map's corners"); err != nil {
		return err
	}
	g.points = make([]point, 0, count)
	for index := range g.corners.Indices() {
		g.points = append(g.points, pointAt(g.open.Cell(index)))
	}
	return nil
}

func (g *Graph) nodeAt(index int) node {
	return g.cornersBefore[index>>6] + node(bits.OnesCount64(g.corners.Words[index>>6]&(1<<(index&63)-1)))
}

// connect finds each edge from its earlier end, and then files it under both.
func (g *Graph) connect(ticker *budget.Ticker, b *budget.Budget) error {
	const bytesPerEdge = 32
	later := make([]node, 0, 4*len(g.points))
	ends := make([]uint32, len(g.points))
	g.firstEdge = make([]uint32, len(g.points)+1)
	for n, p := range g.points {
		from := len(later)
		later = g.scan(later, g.open.Index(board.Cell{Row: int(p.row), Col: int(p.col)}), true)
		if err := b.Reserve(bytesPerEdge*int64(len(later)-from), "the map's edges"); err != nil {
			return err
		}
		if !ticker.Tick() {
			return ticker.Err()
		}
		ends[n] = uint32(len(later))
		g.firstEdge[n] += uint32(len(later) - from)
		for _, to := range later[from:] {
			g.firstEdge[to]++
		}
	}
	for n := range g.points {
		g.firstEdge[n+1] += g.firstEdge[n] // where its edges end, until they are filed from there backwards
	}
	g.edges = make([]node, 2*len(later))
	file := func(from, to node) {
		g.firstEdge[from]--
		g.edges[g.firstEdge[from]] = to
	}
	from := uint32(0)
	for n, end := range ends {
		for _, to := range later[from:end] {
			file(node(n), to)
			file(to, node(n))
		}
		from = end
	}
	return nil
}

func (g *Graph) neighbours(n node) []node { return g.edges[g.firstEdge[n]:g.firstEdge[n+1]] }

func (g *Graph) weigh() {
	g.lengths = make([]board.Cost, 0, len(g.edges))
	for n, p := range g.points {
		for _, to := range g.neighbours(node(n)) {
			g.lengths = append(g.lengths, g.distance(p, g.points[to]))
		}
	}
}

// weighted is a node's neighbours, and the cost of the edge to each.
func (g *Graph) weighted(n node) ([]node, []board.Cost) {
	from, to := g.firstEdge[n], g.firstEdge[n+1]
	return g.edges[from:to], g.lengths[from:to]
}
