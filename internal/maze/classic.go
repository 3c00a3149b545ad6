package maze

import (
	"container/heap"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// depthFirst yields simple paths in the order of the moves. To list them all it restores visited on
// the way back. To find one it need not: a cell that led nowhere once never will.
// The path is its own stack, so a long one cannot overflow the call stack.
func (s *search) depthFirst(restore bool, yield func(Path) bool) error {
	visited, err := budget.Make[bool](s.budget, s.open.Size(), "the visited cells")
	if err != nil {
		return err
	}
	defer budget.Free(s.budget, visited)
	var path Path
	at, move := s.start, board.Up
	for visited[at] = true; s.ticker.Tick(); {
		if s.isGoal(at) {
			if !yield(path) {
				return nil
			}
			move = s.rule.Moves()
		}
		switch {
		case move == s.rule.Moves() && len(path) == 0:
			return nil
		case move == s.rule.Moves():
			visited[at] = !restore
			last := path[len(path)-1]
			path, at, move = path[:len(path)-1], at-s.open.Offset(last), last+1
		case s.open.CanMove(at, move, s.rule) && !visited[at+s.open.Offset(move)]:
			path, at, move = append(path, move), at+s.open.Offset(move), board.Up
			visited[at] = true
		default:
			move++
		}
	}
	return s.ticker.Err()
}

// trail holds, for each cell that a search has reached, one more than the move that led there.
type trail []Move

func (s *search) newTrail() (trail, error) {
	return budget.Make[Move](s.budget, s.open.Size(), "the visited cells")
}

func (s *search) retrace(t trail, goal int) Path {
	path := Path{}
	for at := goal; at != s.start; at -= s.open.Offset(t[at] - 1) {
		path = append(path, t[at]-1)
	}
	slices.Reverse(path)
	return path
}

// breadthFirst reaches cells in order of their distance in moves, until stop accepts one.
// It returns that cell, or -1.
func (s *search) breadthFirst(t trail, from int, stop func(at int) bool) int {
	t[from] = 1
	for queue := []int{from}; len(queue) > 0 && s.ticker.Tick(); queue = queue[1:] {
		at := queue[0]
		if stop(at) {
			return at
		}
		for move := range s.rule.Moves() {
			if to := at + s.open.Offset(move); s.open.CanMove(at, move, s.rule) && t[to] == 0 {
				t[to] = move + 1
				queue = append(queue, to)
			}
		}
	}
	return -1
}

// cheapestFirst is Dijkstra's search, for moves of unequal cost. It returns the nearest goal, or -1.
func (s *search) cheapestFirst(t trail) int {
	for queue := (&arrivalHeap{{at: uint32(s.start)}}); queue.Len() > 0 && s.ticker.Tick(); {
		next, _ := heap.Pop(queue).(arrival)
		at := int(next.at)
		if t[at] != 0 {
			continue
		}
		if t[at] = next.move + 1; s.isGoal(at) {
			return at
		}
		for move := range s.rule.Moves() {
			if to := at + s.open.Offset(move); s.open.CanMove(at, move, s.rule) && t[to] == 0 {
				heap.Push(queue, arrival{next.cost + s.cost(move), uint32(to), move})
			}
		}
	}
	return -1
}

// arrival is a way to reach a cell.
type arrival struct {
	cost board.Cost
	at   uint32
	move Move
}

type arrivalHeap []arrival

func (h *arrivalHeap) Len() int           { return len(*h) }
func (h *arrivalHeap) Less(i, j int) bool { return (*h)[i].cost < (*h)[j].cost }
func (h *arrivalHeap) Swap(i, j int)      { (*h)[i], (*h)[j] = (*h)[j], (*h)[i] }
func (h *arrivalHeap) Push(x any)         { *h = append(*h, x.(arrival)) }

func (h *arrivalHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func (s *search) classicShortest(t trail) (int, error) {
	var goal int
	if s.diagonalCost == board.DiagonalCost {
		goal = s.cheapestFirst(t)
	} else {
		goal = s.breadthFirst(t, s.start, s.isGoal)
	}
	return goal, s.ticker.Err()
}

// classicRemover returns a function that removes the region around a cell from rest.
func (s *search) classicRemover(rest *board.Board, t trail) func(from int) {
	return func(from int) {
		s.breadthFirst(t, from, func(at int) bool {
			rest.Clear(at)
			return false
		})
	}
}
