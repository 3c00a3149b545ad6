package maze

import (
	"slices"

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

func (s *search) shortestOnTwoStacks() (Path, bool, error) {
	s.budget.UseEngine("two-stacks")
	t, err := s.newTwoStacks()
	defer t.release(s.budget)
	if err != nil {
		return nil, false, err
	}
	from, to := s.open.Cell(s.start), s.open.Cell(s.goals[0])
	length := int(board.Distance(from.Row-to.Row, from.Col-to.Col, s.diagonalCost) / board.StraightCost)
	isStale := func(e entry) bool { return t.isFree(e) == 0 }
	for first := true; t.isFree(t.goal) != 0; first = false {
		if t.now, err = withRoom(s.budget, t.now, 2*burst, isStale); err != nil {
			return nil, false, err
		}
		if t.later, err = withRoom(s.budget, t.later, 3*burst, isStale); err != nil {
			return nil, false, err
		}
		if first {
			t.now = append(t.now, s.entryAt(s.start))
		}
		taken, levels := t.advance()
		length += 2 * levels
		if taken == 0 || !s.ticker.Add(int64(taken)) || s.isCutOff(taken) {
			return nil, false, s.ticker.Err()
		}
	}
	path, err := budget.Make[Move](s.budget, length, "the path")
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
	for move := range Move(4) {
		t.moves[move] = entry(s.open.Offset(move)) + entry(Cell{}.Step(move).Col)<<columnShift + entry(move)<<moveShift
	}
	up, down, left, right := t.moves[board.Up], t.moves[board.Down], t.moves[board.Left], t.moves[board.Right]
	t.quadrants = [4][4]entry{{down, right, up, left}, {down, left, up, right}, {up, right, down, left}, {up, left, down, right}}
	free, err := s.open.Clone(s.budget)
	if err != nil {
		return t, err
	}
	t.free = free.Words
	t.cameBy, err = budget.Make[uint64](s.budget, 2*len(t.free), "the visited cells")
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
	for taken < burst && t.isFree(t.goal) != 0 {
		if len(t.now) == 0 {
			if len(t.later) == 0 {
				break
			}
			t.now, t.later = t.later, t.now
			levels++
		}
		room := min(burst-taken, (cap(t.now)-len(t.now))/2, (cap(t.later)-len(t.later))/3)
		if room == 0 {
			break
		}
		count, inLine := t.expand(room)
		if taken += count; inLine != 0 && inLine != t.goal {
			t.expandInLine(inLine)
		}
	}
	return taken, levels
}

// expand takes up to limit cells off the first stack. It stops at one that is in line with the
// goal, and returns that too.
func (t *twoStacks) expand(limit int) (taken int, inLine entry) {
	free := t.free
	now, later := t.now[:cap(t.now)], t.later[:cap(t.later)]
	n, l := len(t.now), len(t.later)
	for ; n > 0 && taken < limit; taken++ {
		n--
		e := now[n]
		at := e.index()
		if bitAt(free, at) == 0 {
			continue
		}
		free[at>>6] &^= 1 << (at & 63)
		t.cameBy[at>>5] |= uint64(e>>moveShift) << (2 * at & 63)
		e = e.place()
		below, beside := t.goalRow-at, t.goal.column()-e.column()
		if -below < t.stride || beside == 0 {
			taken, inLine = taken+1, e
			break
		}
		moves := &t.quadrants[below>>31<<1|beside>>31]
		now[n] = e + moves[0]
		n += bitAt(free, (e + moves[0]).index())
		now[n] = e + moves[1]
		n += bitAt(free, (e + moves[1]).index())
		later[l] = e + moves[2]
		l += bitAt(free, (e + moves[2]).index())
		later[l] = e + moves[3]
		l += bitAt(free, (e + moves[3]).index())
	}
	t.now, t.later = now[:n], later[:l]
	return taken, inLine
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
		case Move(move) == towards:
			t.now = append(t.now, e+step)
		default:
			t.later = append(t.later, e+step)
		}
	}
}

func (t *twoStacks) retrace(path Path) {
	at := t.goal.index()
	for i := len(path) - 1; i >= 0; i-- {
		move := t.cameBy[at>>5] >> (2 * at & 63) & 3
		path[i] = Move(move)
		at -= t.moves[move].index()
	}
}

// withRoom returns the items with room for that many more. It drops stale ones before it takes
// memory: on open ground nearly every cell that was put off is soon reached another way.
func withRoom[T any](b *budget.Budget, items []T, room int, isStale func(T) bool) ([]T, error) {
	if cap(items)-len(items) >= room {
		return items, nil
	}
	items = slices.DeleteFunc(items, isStale)
	if 2*len(items)+room <= cap(items) {
		return items, nil
	}
	grown, err := budget.Make[T](b, max(2*cap(items), 2*len(items)+room), "the search's queue")
	if err != nil {
		return items, err
	}
	budget.Free(b, items)
	return grown[:copy(grown, items)], nil
}

// isCutOff counts the cells that a search takes. Once they are many it floods from the goals, a
// single time, to see if there is no path: A* would visit all that the start reaches to prove it.
// The flood is far faster on open ground, and gives up where it is not.
func (s *search) isCutOff(taken int) bool {
	const (
		shareOfBoard = 32
		leastCells   = 1 << 14
		freeWords    = 1 << 12
		cellsPerWord = 8
	)
	due := max(leastCells, s.open.Size()/shareOfBoard)
	if s.taken += taken; s.taken < due || s.taken-taken >= due {
		return false
	}
	rest, err := s.open.Clone(s.budget)
	if err != nil {
		return false // the search can do without
	}
	defer rest.Free(s.budget)
	flood, credit := s.newFlood(rest), freeWords*cellsPerWord
	goOn := func(words, cells int) bool {
		credit += cells - words*cellsPerWord
		return credit > 0 && rest.Has(s.start) && s.ticker.Add(int64(words))
	}
	for _, goal := range s.goals {
		if !flood.From(goal, goOn) {
			return false
		}
	}
	s.budget.UseEngine("flood")
	return true
}
