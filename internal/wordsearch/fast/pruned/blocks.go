package pruned

// blocks bounds a path by the cut vertices. They split the open cells into blocks that form a tree,
// and a path that leaves a block never returns, so it has only the blocks along one route in that
// tree. Within a block it can take no more cells than the scarcer colour allows.
type blocks struct {
	*problem
	visits  []visit
	trail   []int32 // the cells of the depth-first search that are not finished
	pending []int32 // the cells that are not yet in a block
	seen    []int32
	longest int32 // path anywhere, in cells
}

// visit is what Hopcroft and Tarjan's search knows of a cell.
type visit struct {
	order, low int32
	onward     int32 // the most cells that a path can take after this one, away from the root
	exits      uint8 // not yet tried
}

func newBlocks(p *problem) blocks { return blocks{problem: p, visits: make([]visit, len(p.Cells))} }

// longestAnywhere bounds the cells of any path.
func (b *blocks) longestAnywhere(s *state) int {
	b.longest = 1
	for cell := range int32(len(b.Cells)) {
		if s.isOpen(cell) && b.visits[cell].order == 0 {
			b.search(s, cell, cell, endAnywhere)
		}
	}
	b.forget()
	return int(b.longest)
}

// longestArm bounds the cells of an arm.
func (b *blocks) longestArm(s *state, a arm) int {
	defer b.forget()
	b.search(s, a.head, a.head, func(cell int32) int32 { return b.finish(s, a, cell) })
	return int(b.visits[a.head].onward)
}

// longestPair bounds the cells of two arms together. With their heads made one cell they are one
// path, but its colours need not alternate there.
func (b *blocks) longestPair(s *state, arms []arm) int {
	defer b.forget()
	b.longest = 1
	b.search(s, arms[0].head, arms[1].head, endAnywhere)
	return int(b.longest) - 1
}

func endAnywhere(int32) int32 { return 0 }

func (b *blocks) forget() {
	for _, cell := range b.seen {
		b.visits[cell].order = 0
	}
	b.seen = b.seen[:0]
}

// search finds the blocks that hang from root, and from twin as if that were the same cell.
func (b *blocks) search(s *state, root, twin int32, finish func(cell int32) int32) {
	b.enter(root, finish(root))
	if twin != root {
		b.seen, b.visits[twin] = append(b.seen, twin), b.visits[root]
	}
	b.explore(s, root, root, twin != root, finish)
	if twin != root {
		b.visits[root].exits = b.exits[twin]
		b.explore(s, root, twin, true, finish)
	}
	b.pending = b.pending[:0]
}

func (b *blocks) enter(cell, onward int32) {
	b.seen, b.pending = append(b.seen, cell), append(b.pending, cell)
	order := int32(len(b.seen))
	b.visits[cell] = visit{order, order, onward, b.exits[cell]}
}

// explore takes the root's exits as steps from origin.
func (b *blocks) explore(s *state, root, origin int32, isJoined bool, finish func(cell int32) int32) {
	b.trail = append(b.trail[:0], root)
	for {
		cell := b.trail[len(b.trail)-1]
		v, from := &b.visits[cell], cell
		if cell == root {
			from = origin
		}
		if v.exits != 0 {
			next := b.neighbour(from, v.exits)
			v.exits &= v.exits - 1
			if order := b.visits[next].order; order != 0 {
				v.low = min(v.low, order)
			} else if s.isOpen(next) {
				b.enter(next, finish(next))
				b.trail = append(b.trail, next)
			}
			continue
		}
		b.trail = b.trail[:len(b.trail)-1]
		if cell == root || !b.spend(2) {
			return
		}
		parent := b.trail[len(b.trail)-1]
		up := &b.visits[parent]
		up.low = min(up.low, v.low)
		if v.low >= up.order {
			b.closeBlock(parent, cell, b.Alternates() && (!isJoined || parent != root))
		}
	}
}

// closeBlock measures the block of top and the pending cells from first on.
func (b *blocks) closeBlock(top, first int32, alternates bool) {
	var cells [2]int32 // by colour
	cells[top&1]++
	onward := [2][2]int32{{unreachable, unreachable}, {unreachable, unreachable}} // the best two of each colour
	for cell := top; cell != first; b.pending = b.pending[:len(b.pending)-1] {
		cell = b.pending[len(b.pending)-1]
		cells[cell&1]++
		best, length := &onward[cell&1], b.visits[cell].onward
		best[0], best[1] = max(best[0], length), max(best[1], min(best[0], length))
	}
	between := func(from, to int32) int32 { // the most cells on a path with ends of these colours
		switch {
		case !alternates:
			return cells[0] + cells[1]
		case from == to:
			return 2*min(cells[from]-1, cells[1-from]) + 1
		}
		return 2 * min(cells[0], cells[1])
	}
	down := max(between(top&1, 0)+onward[0][0], between(top&1, 1)+onward[1][0]) - 1
	v := &b.visits[top]
	b.longest = max(b.longest, v.onward+1+down,
		between(0, 0)+onward[0][0]+onward[0][1],
		between(1, 1)+onward[1][0]+onward[1][1],
		between(0, 1)+onward[0][0]+onward[1][0])
	v.onward = max(v.onward, down)
}
