package subgoal

import (
	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// Searcher is one thread's scratch space for queries.
type Searcher struct {
	*Graph
	visits         []visit
	query          uint64 // counts queries, so that visits need no clearing
	queue          heap
	level          []node // nodes whose estimate is the least, and so need no heap
	entries, exits []node // the corners next to the start, and to the goal

	goal          point
	goalLandmarks distances
}

// visit is what the current query knows of a node.
type visit struct {
	query  uint64
	cost   board.Cost // from the start
	bound  board.Cost // on the cost to the goal
	toGoal board.Cost // without passing another node of the core
}

// NewSearcher reserves a thread's scratch space.
func (g *Graph) NewSearcher(b *budget.Budget) (*Searcher, error) {
	visits, err := budget.Make[visit](b, len(g.points), "the map's search")
	return &Searcher{Graph: g, visits: visits}, err
}

// Distance is the cost of a shortest path. Its result means nothing once the ticker has stopped.
func (s *Searcher) Distance(from, to board.Cell, ticker *budget.Ticker) (cost board.Cost, found bool) {
	if !s.open.At(from) || !s.open.At(to) {
		return 0, false
	}
	start := pointAt(from)
	if s.goal = pointAt(to); s.isDirect(from, to) {
		return start.distance(s.goal), true
	}
	s.entries, s.exits = s.cornersNear(s.entries[:0], from), s.cornersNear(s.exits[:0], to)
	if len(s.entries) == 0 || len(s.exits) == 0 || s.componentOf(s.entries[0]) != s.componentOf(s.exits[0]) {
		return 0, false
	}
	s.query++
	s.queue, s.level = s.queue[:0], s.level[:0]
	s.markExits()
	for _, n := range s.entries {
		if v := s.visit(s.branches[n].root); s.viaRoot(start, n) < v.cost {
			v.cost = s.viaRoot(start, n)
			s.queue.push(item{v.cost + v.bound, s.branches[n].root})
		}
	}
	return s.searchCore(s.withinTrees(start), ticker), true
}

func (g *Graph) cornersNear(buffer []node, c board.Cell) []node {
	if g.corners.At(c) {
		return append(buffer, g.nodeAt(g.open.Index(c)))
	}
	return g.scan(buffer, c, false)
}

func (g *Graph) componentOf(n node) uint32 { return g.components[g.branches[n].root] }

// viaRoot is the cost from a place to a corner next to it, and on to the core.
func (g *Graph) viaRoot(p point, n node) board.Cost {
	return p.distance(g.points[n]) + g.branches[n].toRoot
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
				best = min(best, start.distance(s.points[entry])+s.treeDistance(entry, exit)+s.goal.distance(s.points[exit]))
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
		v := s.visit(s.branches[n].root)
		v.toGoal = min(v.toGoal, s.viaRoot(s.goal, n))
	}
}

func (s *Searcher) visit(n node) *visit {
	v := &s.visits[n]
	if v.query != s.query {
		s.firstVisit(v, n)
	}
	return v
}

func (s *Searcher) firstVisit(v *visit, n node) {
	v.query, v.cost, v.toGoal = s.query, unreached, unreached
	v.bound = max(s.points[n].distance(s.goal), s.landmarks[n].bound(&s.goalLandmarks))
}

// searchCore is A*. It returns the cost of the best way, which may be the one that it is given.
func (s *Searcher) searchCore(best board.Cost, ticker *budget.Ticker) board.Cost {
	for len(s.queue) > 0 && s.queue[0].key < best && ticker.Tick() {
		next := s.queue.pop()
		if v := &s.visits[next.node]; next.key != v.cost+v.bound {
			continue // a better way to it was found since
		}
		for s.level = append(s.level, next.node); len(s.level) > 0 && next.key < best; {
			n := s.level[len(s.level)-1]
			s.level = s.level[:len(s.level)-1]
			best = min(best, s.visits[n].cost+s.visits[n].toGoal)
			s.expand(n, next.key)
		}
	}
	return best
}

func (s *Searcher) expand(n node, estimate board.Cost) {
	from, before := s.points[n], s.visits[n].cost
	for _, to := range s.neighbours(n) {
		v, cost := s.visit(to), before+from.distance(s.points[to])
		if cost >= v.cost {
			continue
		}
		if v.cost = cost; cost+v.bound == estimate {
			s.level = append(s.level, to)
		} else {
			s.queue.push(item{cost + v.bound, to})
		}
	}
}
