package subgoal

import (
	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/maze/fast/minheap"
)

// Searcher is one thread's scratch space for queries.
type Searcher struct {
	*Graph
	costs  []board.Cost // by node: from the start
	bounds []board.Cost // on the cost to the goal, once the node is reached
	toGoal []board.Cost // without passing another node of the core

	queue          minheap.Heap
	level          []node // nodes whose estimate is the least, and so need no heap
	reached        []node
	entries, exits []node // the corners next to the start, and to the goal

	goal          point
	goalLandmarks distances
}

// NewSearcher reserves a thread's scratch space.
func (g *Graph) NewSearcher(b *budget.Budget) (*Searcher, error) {
	n := len(g.points)
	tables, err := budget.Make[board.Cost](b, 3*n, "the map's search")
	if err != nil {
		return nil, err
	}
	for i := range tables {
		tables[i] = unreached
	}
	return &Searcher{Graph: g, costs: tables[:n], bounds: tables[n : 2*n], toGoal: tables[2*n:]}, nil
}

// Distance is the cost of a shortest path. Its result means nothing once the ticker has stopped.
func (s *Searcher) Distance(from, to board.Cell, ticker *budget.Ticker) (cost board.Cost, found bool) {
	if !s.open.At(from) || !s.open.At(to) {
		return 0, false
	}
	start := pointAt(from)
	s.goal = pointAt(to)
	if s.isDirect(from, to) {
		return s.distance(start, s.goal), true
	}
	s.entries, s.exits = s.cornersNear(s.entries[:0], from), s.cornersNear(s.exits[:0], to)
	if len(s.entries) == 0 || len(s.exits) == 0 || s.componentOf(s.entries[0]) != s.componentOf(s.exits[0]) {
		return 0, false
	}
	defer s.forget()
	s.markExits()
	for _, n := range s.entries {
		if root, cost := s.branches[n].root, s.viaRoot(start, n); cost < s.costs[root] {
			s.queue.Push(minheap.Item{Key: s.reach(root, cost), Node: root})
		}
	}
	return s.searchCore(s.withinTrees(start), ticker), true
}

func (g *Graph) cornersNear(buffer []node, c board.Cell) []node {
	if g.corners.At(c) {
		return append(buffer, g.nodeAt(g.open.Index(c)))
	}
	return g.scan(buffer, g.open.Index(c), false)
}

func (g *Graph) componentOf(n node) uint32 { return g.components[g.branches[n].root] }

// viaRoot is the cost from a place to a corner next to it, and on to the core.
func (g *Graph) viaRoot(p point, n node) board.Cost {
	return g.distance(p, g.points[n]) + g.branches[n].toRoot
}

// withinTrees is the cost of the best way that does not touch the core.
func (s *Searcher) withinTrees(start point) board.Cost {
	best := board.Cost(unreached)
	for _, entry := range s.entries {
		if s.branches[entry].depth == 0 {
			continue
		}
		for _, exit := range s.exits {
			if s.branches[exit].root == s.branches[entry].root {
				best = min(best, s.distance(start, s.points[entry])+s.treeDistance(entry, exit)+s.distance(s.goal, s.points[exit]))
			}
		}
	}
	return best
}

func (s *Searcher) markExits() {
	for l := range s.goalLandmarks {
		s.goalLandmarks[l] = unreached
	}
	for _, n := range s.exits {
		cost := s.viaRoot(s.goal, n)
		for l, distance := range &s.landmarks[s.branches[n].root] {
			s.goalLandmarks[l] = min(s.goalLandmarks[l], distance+cost)
		}
	}
	for _, n := range s.exits {
		root := s.branches[n].root
		s.toGoal[root] = min(s.toGoal[root], s.viaRoot(s.goal, n))
	}
}

// reach records a better way to a node, and returns its estimate of the whole path.
func (s *Searcher) reach(n node, cost board.Cost) board.Cost {
	if s.costs[n] == unreached {
		s.reached = append(s.reached, n)
		s.bounds[n] = max(s.distance(s.points[n], s.goal), s.landmarks[n].bound(&s.goalLandmarks))
	}
	s.costs[n] = cost
	return cost + s.bounds[n]
}

// forget clears what a query has set.
func (s *Searcher) forget() {
	for _, n := range s.reached {
		s.costs[n] = unreached
	}
	for _, n := range s.exits {
		s.toGoal[s.branches[n].root] = unreached
	}
	s.reached, s.queue, s.level = s.reached[:0], s.queue[:0], s.level[:0]
}

// searchCore is A*. It returns the cost of the best way, which may be the one that it is given.
func (s *Searcher) searchCore(best board.Cost, ticker *budget.Ticker) board.Cost {
	for len(s.queue) > 0 && s.queue[0].Key < best && ticker.Tick() {
		next := s.queue.Pop()
		if next.Key != s.costs[next.Node]+s.bounds[next.Node] {
			continue // a better way to it was found since
		}
		for s.level = append(s.level, next.Node); len(s.level) > 0 && next.Key < best; {
			n := s.level[len(s.level)-1]
			s.level = s.level[:len(s.level)-1]
			best = min(best, s.costs[n]+s.toGoal[n])
			s.expand(n, next.Key)
		}
	}
	return best
}

func (s *Searcher) expand(n node, estimate board.Cost) {
	neighbours, lengths := s.weighted(n)
	before := s.costs[n]
	for i := firstImproved(s.costs, neighbours, lengths, before, 0); i < len(neighbours); {
		to, cost := neighbours[i], before+lengths[i]
		if key := s.reach(to, cost); key == estimate {
			s.level = append(s.level, to)
		} else {
			s.queue.Push(minheap.Item{Key: key, Node: to})
		}
		i = firstImproved(s.costs, neighbours, lengths, before, i+1)
	}
}

// firstImproved skips the edges that are no better way to their nodes, which is most. As a loop
// without calls it keeps all that it needs in registers.
func firstImproved(costs []board.Cost, neighbours []node, lengths []board.Cost, before board.Cost, i int) int {
	for lengths = lengths[:len(neighbours)]; i < len(neighbours) && before+lengths[i] >= costs[neighbours[i]]; {
		i++
	}
	return i
}
