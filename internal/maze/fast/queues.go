package fast

import (
	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// queues is the open list of A* for any rule and any goals.
//
// On a grid a move can raise the estimate of the whole path by only a handful of amounts. Cells
// leave in order of their estimates, so those that were raised by the same amount arrive in order:
// a plain queue for each amount does the work of a heap. The cells that were not raised are a
// stack, which sends the search straight across open ground.
type queues struct {
	byRaise []queue // the first is the stack
}

// arrival is a way to reach a cell.
type arrival struct {
	cost board.Cost
	at   uint32
	move board.Move
}

type queue struct {
	raise    board.Cost
	arrivals []arrival // cost is the estimate
	head     int
}

func (q *queues) queueFor(raise board.Cost) *queue {
	for i := range q.byRaise {
		if q.byRaise[i].raise == raise {
			return &q.byRaise[i]
		}
	}
	q.byRaise = append(q.byRaise, queue{raise: raise})
	return &q.byRaise[len(q.byRaise)-1]
}

func (l *queue) push(a arrival, cameBy parents, b *budget.Budget) (err error) {
	if len(l.arrivals) == cap(l.arrivals) {
		l.head = 0 // whatever was taken is stale
		l.arrivals, err = growQueue(b, l.arrivals, 64, func(a arrival) bool { return cameBy[a.at] != 0 })
		if err != nil {
			return err
		}
	}
	l.arrivals = append(l.arrivals, a)
	return nil
}

func (q *queues) pop() (next arrival, ok bool) {
	if stack := &q.byRaise[0]; len(stack.arrivals) > 0 {
		last := len(stack.arrivals) - 1
		next, stack.arrivals = stack.arrivals[last], stack.arrivals[:last]
		return next, true
	}
	var least *queue
	for i := range q.byRaise {
		if l := &q.byRaise[i]; l.head < len(l.arrivals) && (least == nil || l.arrivals[l.head].cost < next.cost) {
			least, next = l, l.arrivals[l.head]
		}
	}
	if least == nil {
		return next, false
	}
	least.head++
	return next, true
}

// estimator returns a lower bound on the cost to the goals: that to the box around them.
func (s *search) estimator() func(board.Cell) board.Cost {
	low := s.open.Cell(s.goals[0])
	high := low
	for _, goal := range s.goals {
		c := s.open.Cell(goal)
		low.Col, high = min(low.Col, c.Col), board.Cell{Row: c.Row, Col: max(high.Col, c.Col)}
	}
	return func(c board.Cell) board.Cost {
		return board.Distance(max(low.Row-c.Row, c.Row-high.Row, 0), max(low.Col-c.Col, c.Col-high.Col, 0), s.diagonalCost)
	}
}

func (s *search) shortestByQueues() (board.Path, bool, error) {
	s.budget.UseEngine("queues")
	cameBy, err := budget.Make[board.Move](s.budget, s.open.Size(), "the visited cells")
	if err != nil {
		return nil, false, err
	}
	defer budget.Free(s.budget, cameBy)
	q := queues{byRaise: make([]queue, 1)}
	defer func() {
		for _, l := range q.byRaise {
			budget.Free(s.budget, l.arrivals)
		}
	}()
	estimate, offsets := s.estimator(), s.open.Offsets()
	for next, ok := (arrival{at: uint32(s.start)}), true; ok && s.ticker.Tick(); next, ok = q.pop() {
		at := int(next.at)
		if cameBy[at] != 0 {
			continue
		}
		cameBy[at] = next.move + 1
		if s.isGoal(at) {
			return s.retrace(at, parents(cameBy).moveInto), true, nil
		}
		if s.isUnreachable(1) {
			break
		}
		cell := s.open.Cell(at)
		here := estimate(cell)
		for _, move := range s.moves {
			to := at + offsets[move]
			if cameBy[to] != 0 || !s.open.CanMove(at, move, s.rule) {
				continue
			}
			raise := s.cost(move) + estimate(move.From(cell)) - here
			if err := q.queueFor(raise).push(arrival{next.cost + raise, uint32(to), move}, cameBy, s.budget); err != nil {
				return nil, false, err
			}
		}
	}
	return nil, false, s.ticker.Err()
}
