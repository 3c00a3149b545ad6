package subgoal

import (
	"math"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/maze/fast/minheap"
)

const (
	landmarkCount = 8 // so that a node's distances fill one cache line
	unreached     = math.MaxInt64 / 2
)

// distances is how far a place is from each landmark of its component.
type distances [landmarkCount]board.Cost

// bound is a lower bound on the distance between two places, by the triangle inequality.
func (d *distances) bound(e *distances) board.Cost {
	d0, d1 := d[0]-e[0], d[1]-e[1]
	d2, d3 := d[2]-e[2], d[3]-e[3]
	d4, d5 := d[4]-e[4], d[5]-e[5]
	d6, d7 := d[6]-e[6], d[7]-e[7]
	return max(d0, d1, d2, d3, d4, d5, d6, d7, -min(d0, d1, d2, d3, d4, d5, d6, d7))
}

// placeLandmarks gives each component of the core its own, each as far as can be from those before.
func (g *Graph) placeLandmarks(ticker *budget.Ticker) {
	g.landmarks = make([]distances, len(g.points))
	sources := g.findComponents()
	costs, nearest := make([]board.Cost, len(g.points)), make([]board.Cost, len(g.points))
	var open minheap.Heap
	for l := 0; l < landmarkCount && ticker.Err() == nil; l++ {
		g.spread(sources, costs, &open, ticker)
		for n, cost := range costs {
			if cost == unreached {
				continue // it was peeled
			}
			g.landmarks[n][l] = cost
			if l == 0 || cost < nearest[n] {
				nearest[n] = cost
			}
		}
		for n, cost := range nearest {
			if source := &sources[g.components[n]]; cost > nearest[*source] {
				*source = node(n)
			}
		}
	}
}

// findComponents numbers the components of the core, and returns the first node of each.
func (g *Graph) findComponents() (firsts []node) {
	g.components = make([]uint32, len(g.points))
	seen := make([]bool, len(g.points))
	var stack []node
	for first := range g.points {
		if seen[first] || g.branches[first].depth > 0 {
			continue
		}
		for seen[first], stack = true, append(stack, node(first)); len(stack) > 0; {
			n := stack[len(stack)-1]
			stack, g.components[n] = stack[:len(stack)-1], uint32(len(firsts))
			for _, to := range g.neighbours(n) {
				if !seen[to] {
					seen[to], stack = true, append(stack, to)
				}
			}
		}
		firsts = append(firsts, node(first))
	}
	return firsts
}

// spread is Dijkstra's search from one source in each component.
func (g *Graph) spread(sources []node, costs []board.Cost, open *minheap.Heap, ticker *budget.Ticker) {
	for n := range costs {
		costs[n] = unreached
	}
	for _, source := range sources {
		costs[source] = 0
		for open.Push(minheap.Item{Key: 0, Node: source}); len(*open) > 0 && ticker.Tick(); {
			next := open.Pop()
			if next.Key != costs[next.Node] {
				continue
			}
			neighbours, lengths := g.weighted(next.Node)
			for i, to := range neighbours {
				if cost := next.Key + lengths[i]; cost < costs[to] {
					costs[to] = cost
					open.Push(minheap.Item{Key: cost, Node: to})
				}
			}
		}
	}
}
