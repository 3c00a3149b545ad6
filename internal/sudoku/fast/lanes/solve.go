package lanes

import (
	"context"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/sudoku/fast/singles"
)

// Goal is how far to search.
type Goal uint8

// The goals.
const (
	Any      Goal = iota // stop at the first solution
	Unique               // look for a second too, and keep either
	Smallest             // look for a second too, and keep the lexicographically smallest of all
)

// Undecided stands in for a number of solutions where the search was given up. A sparse grid can
// hide a contradiction that guessing at cells takes hours to meet; it needs an engine that learns.
const Undecided = 255

// maxGuesses is several times what the hardest known proper puzzles take.
const maxGuesses = 5000

// Solver solves batches of puzzles. Each goroutine needs its own.
type Solver struct {
	*state
	singles  *singles.Solver // has the first try
	budget   *budget.Budget
	searches [maxLanes]search

	// The batch in hand.
	grids []Grid
	found []uint8
	goal  Goal
	next  int
	live  laneSet
}

// search is one lane's depth-first search.
type search struct {
	puzzle   int
	guesses  int
	found    uint8
	inOrder  bool // there are several solutions, and this second search is for the smallest
	solution Grid
	stack    []position
}

// NewSolver returns a solver that counts its sweeps on b.
func NewSolver(b *budget.Budget) *Solver {
	return &Solver{state: newState(), singles: singles.NewSolver(), budget: b}
}

// Solve replaces each grid that has a solution with it, and sets found to 0, 1, 2 for several, or [Undecided].
func (s *Solver) Solve(ctx context.Context, grids []Grid, found []uint8, goal Goal) error {
	s.grids, s.found, s.goal = grids, found, goal
	s.next, s.live = 0, 0
	for i := range found {
		found[i] = Undecided
	}
	ticker := s.budget.Ticker(ctx)
	defer ticker.Flush()
	ticker.Add(s.singles.Solve(grids, found))
	for lane := range allLanes().each() {
		s.takeNext(lane)
	}
	for s.live != 0 && ticker.Tick() {
		live := s.live
		o := s.sweep(live)
		if o.stalled()&live != 0 {
			s.choose(o.stalled() & live)
		}
		for lane := range (o.stalled() & live).each() {
			s.onStalled(lane)
		}
		for lane := range (o.dead() & live).each() {
			s.backtrack(lane)
		}
		for lane := range (o.solved() & live).each() {
			s.onSolved(lane)
		}
	}
	return ticker.Err()
}

func (s *Solver) takeNext(lane int) {
	for s.next < len(s.grids) && s.found[s.next] != Undecided {
		s.next++
	}
	if s.next == len(s.grids) {
		s.live &^= 1 << lane
		return
	}
	s.live |= 1 << lane
	search := &s.searches[lane]
	search.puzzle = s.next
	search.guesses, search.found, search.inOrder = 0, 0, false
	search.stack = search.stack[:0]
	s.load(lane, &s.grids[s.next])
	s.next++
}

func (s *Solver) finish(lane int, found uint8) {
	s.found[s.searches[lane].puzzle] = found
	s.takeNext(lane)
}

func (s *Solver) onStalled(lane int) {
	search := &s.searches[lane]
	search.guesses++
	if search.guesses > maxGuesses {
		s.finish(lane, Undecided)
		return
	}
	otherwise := push(&search.stack)
	s.save(lane, otherwise)
	if search.inOrder {
		s.guess(lane, s.firstOpen(lane), otherwise)
	} else {
		s.guess(lane, s.mostConstraining(lane), otherwise)
	}
}

func (s *Solver) backtrack(lane int) {
	search := &s.searches[lane]
	if len(search.stack) > 0 {
		s.restore(lane, pop(&search.stack))
		return
	}
	if search.found > 0 {
		s.grids[search.puzzle] = search.solution
	}
	s.finish(lane, search.found)
}

func (s *Solver) onSolved(lane int) {
	search := &s.searches[lane]
	grid := &s.grids[search.puzzle]
	search.found = min(2, search.found+1)
	switch {
	case search.found == 1 && s.goal != Any && len(search.stack) > 0:
		s.write(lane, &search.solution)
		s.backtrack(lane)
	case search.found == 2 && s.goal == Smallest && !search.inOrder:
		search.inOrder, search.stack = true, search.stack[:0]
		s.load(lane, grid)
	default:
		s.write(lane, grid)
		s.finish(lane, search.found)
	}
}

// push does not clear the new top, as append would.
func push[T position | fork](stack *[]T) *T {
	top := len(*stack)
	if top == cap(*stack) {
		*stack = append(*stack, *new(T))
	}
	*stack = (*stack)[:top+1]
	return &(*stack)[top]
}

func pop[T position | fork](stack *[]T) *T {
	top := &(*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return top
}
