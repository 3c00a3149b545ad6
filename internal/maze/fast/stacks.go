package fast

import (
	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// twoStacks is A* for straight moves and one goal.
//
// A move towards the goal leaves the estimated length of the whole path as it was, and any other
// adds 2. So there is no heap: one stack holds the cells of this estimate, and another those of
// the next. A cell costs three bits, where a byte would miss the cache on every vertical move, and
// its neighbours are pushed without a branch, because no CPU can predict a maze.
type twoStacks struct {
	free       []uint64 // open, and not yet reached
	cameBy     []uint64 // the move into each reached cell, in two bits
	now, later []entry
	goal       entry
	goalRow    uint32 // the index at which the goal's row begins
	stride     uint32
	moves      [4]entry    // what each move adds to an entry
	quadrants  [4][4]entry // by side of the goal: the two moves towards it, then the two away
}

// entry is a cell's index, above that its column, and at the top the move into it. One addition
// makes a neighbour's entry.
type entry uint64

const (
	columnShift = 32
	moveShift   = 62

	// burst is how many cells are taken between two looks at the clock and at the room on the stacks.
	burst = 2048
)

func (e entry) index() uint32  { return uint32(e) }
func (e entry) column() uint32 { return uint32(e >> columnShift) }
func (e entry) place() entry   { return e &^ (3 << moveShift) }

func (s *search) entryAt(index int) entry {
	return entry(index) + entry(s.open.Cell(index).Col)<<columnShift
}

func (s *search) shortestOnTwoStacks() (board.Path, bool, error) {
	s.budget.UseEngine("two-stacks")
	t, err := s.newTwoStacks()
	defer t.release(s.budget)
	if err != nil {
		return nil, false, err
	}
	from, to := s.open.Cell(s.start), s.open.Cell(s.goals[0])
	length := int(board.Distance(from.Row-to.Row, from.Col-to.Col, s.diagonalCost) / board.StraightCost)
	isStale := func(e entry) bool { return t.isFree(e) == 0 }
	for t.isFree(t.goal) != 0 {
		t.now, err = growQueue(s.budget, t.now, 3*burst, isStale)
		if err != nil {
			return nil, false, err
		}
		t.later, err = growQueue(s.budget, t.later, 3*burst, isStale)
		if err != nil {
			return nil, false, err
		}
		taken, levels := t.advance()
		length += 2 * levels
		if taken == 0 || !s.ticker.Add(int64(taken)) || s.isUnreachable(taken) {
			return nil, false, s.ticker.Err()
		}
	}
	path, err := budget.Make[board.Move](s.budget, length, "the path")
	if err != nil {
		return nil, false, err
	}
	t.retrace(path)
	budget.Free(s.budget, path)
	return path, true, nil
}

func (s *search) newTwoStacks() (*twoStacks, error) {
	t := &twoStacks{goal: s.entryAt(s.goals[0]), stride: uint32(s.open.Stride)}
	t.goalRow = t.goal.index() - t.goal.column()
	for move := range board.Move(4) {
		t.moves[move] = entry(s.open.Offset(move)) + entry(move.From(board.Cell{}).Col)<<columnShift + entry(move)<<moveShift
	}
	up, down := t.moves[board.Up], t.moves[board.Down]
	left, right := t.moves[board.Left], t.moves[board.Right]
	t.quadrants = [4][4]entry{
		{up, left, down, right}, {up, right, down, left},
		{down, left, up, right}, {down, right, up, left},
	}
	free, err := s.open.Clone(s.budget)
	if err != nil {
		return t, err
	}
	t.free = free.Words
	t.cameBy, err = budget.Make[uint64](s.budget, 2*len(t.free), "the visited cells")
	if err == nil {
		t.now, err = budget.Make[entry](s.budget, 1, "the search's queue")
		t.now = append(t.now[:0], s.entryAt(s.start))
	}
	return t, err
}

func (t *twoStacks) release(b *budget.Budget) {
	budget.Free(b, t.free)
	budget.Free(b, t.cameBy)
	budget.Free(b, t.now)
	budget.Free(b, t.later)
}

func (t *twoStacks) isFree(e entry) int { return bitAt(t.free, e.index()) }

func bitAt(words []uint64, index uint32) int { return int(words[index>>6] >> (index & 63) & 1) }

// advance takes up to a burst of cells off the stacks, and stops at the goal. It returns how many
// it took, and how often the estimate grew.
func (t *twoStacks) advance() (taken, levels int) {
	for {
		count, grown, inLine := t.expand(burst - taken)
		taken, levels = taken+count, levels+grown
		if inLine == 0 || inLine == t.goal {
			return taken, levels
		}
		t.expandInLine(inLine)
	}
}

// expandPortable takes up to limit cells, and turns to the second stack whenever the first is empty.
// It stops at a cell that is in line with the goal, and returns that too.
func (t *twoStacks) expandPortable(limit int) (taken, levels int, inLine entry) {
	for len(t.now)+len(t.later) > 0 {
		if len(t.now) == 0 {
			t.now, t.later, levels = t.later, t.now, levels+1
		}
		if taken == limit {
			break
		}
		e := t.now[len(t.now)-1]
		t.now, taken = t.now[:len(t.now)-1], taken+1
		if t.isFree(e) == 0 {
			continue
		}
		at := e.index()
		t.free[at>>6] &^= 1 << (at & 63)
		t.cameBy[at>>5] |= uint64(e>>moveShift) << (2 * at & 63)
		e = e.place()
		rows, columns := at-t.goalRow, e.column()-t.goal.column()
		if rows < t.stride || columns == 0 {
			return taken, levels, e
		}
		moves := &t.quadrants[rows>>31<<1|columns>>31]
		t.now = t.pushFree(t.now, e+moves[0], e+moves[1])
		t.later = t.pushFree(t.later, e+moves[2], e+moves[3])
	}
	return taken, levels, 0
}

// pushFree writes both entries, and keeps those whose cells are free.
func (t *twoStacks) pushFree(stack []entry, first, second entry) []entry {
	top := stack[len(stack) : len(stack)+2]
	kept := bitAt(t.free, uint32(first))
	top[0] = first
	top[kept] = second
	return stack[:len(stack)+kept+bitAt(t.free, uint32(second))]
}

// expandInLine is for a cell in the goal's row or column, from which only one move leads towards it.
func (t *twoStacks) expandInLine(e entry) {
	towards := board.Up
	if e.column() != t.goal.column() {
		towards = board.Left
	}
	if e < t.goal {
		towards++ // down, or right
	}
	for move, step := range t.moves {
		switch {
		case t.isFree(e+step) == 0:
		case board.Move(move) == towards:
			t.now = append(t.now, e+step)
		default:
			t.later = append(t.later, e+step)
		}
	}
}

func (t *twoStacks) retrace(path board.Path) {
	at := t.goal.index()
	for i := len(path) - 1; i >= 0; i-- {
		move := t.cameBy[at>>5] >> (2 * at & 63) & 3
		path[i] = board.Move(move)
		at -= t.moves[move].index()
	}
}
