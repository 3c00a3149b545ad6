package pruned

import (
	"slices"

	"puzzlekit/internal/wordsearch/coded"
)

// growByTurns lets each run double in its turn, so that none walls another in.
func (s *stretcher) growByTurns() {
	for grew := true; grew && s.hasTime(); {
		grew = false
		for i := range s.runs {
			r := &s.runs[i]
			before := len(r.cells)
			most := min(r.length, 2*before+1)
			for canExtend := r.goal == 0; canExtend && len(r.cells) < most; {
				canExtend = s.extend(r)
			}
			s.addDetours(r, most)
			// Detours come in pairs of cells, so a trapped end that lacks one gives one up.
			if r.goal == 0 && r.missing() == 1 && len(r.cells) > 1 && !s.extend(r) {
				s.shorten(r)
				s.addDetours(r, r.length)
			}
			grew = grew || len(r.cells) > before
		}
	}
}

// addDetours lengthens a run to at most so many cells, and leaves its ends where they are.
func (s *stretcher) addDetours(r *run, most int) {
	spare := most - len(r.cells)
	if spare <= 0 {
		return
	}
	ahead := s.queue[:0] // a stack, with the next cell on top
	ahead = append(ahead, r.cells[1:]...)
	if r.goal != 0 {
		ahead = append(ahead, r.goal)
	}
	slices.Reverse(ahead)
	for r.cells = r.cells[:1]; len(ahead) > 0; s.spend(1) {
		next, before := ahead[len(ahead)-1], len(ahead)
		ahead = s.pushDetour(ahead, r.end(), next, r.letter, spare)
		if len(ahead) == before {
			r.cells, ahead = append(r.cells, next), ahead[:before-1]
		} else {
			spare -= len(ahead) - before
		}
	}
	s.queue = ahead
	if r.goal != 0 {
		r.cells = r.cells[:len(r.cells)-1]
	}
}

// pushDetour takes free cells that lead from one cell to the next: the two alongside them, or with
// diagonals, one that touches both.
func (s *stretcher) pushDetour(ahead []int32, from, to int32, letter coded.Letter, spare int) []int32 {
	for _, step := range s.Steps {
		switch aside := from + step; {
		case spare == 0 || s.free[aside] != letter:
		case s.touches(aside, to):
			s.free[aside] = coded.None
			return append(ahead, aside)
		case spare >= 2 && s.free[to+step] == letter:
			s.free[aside], s.free[to+step] = coded.None, coded.None
			return append(ahead, to+step, aside)
		}
	}
	return ahead
}

func (s *stretcher) touches(a, b int32) bool { return slices.Contains(s.Steps, a-b) }

// extend adds the most enclosed free cell at the end of a run, if there is one.
func (s *stretcher) extend(r *run) bool {
	best, fewest := int32(0), len(s.Steps)+2
	for _, step := range s.Steps {
		if cell := r.end() + step; s.free[cell] == r.letter {
			exits := s.freeExits(s.free, cell)
			if exits == 0 {
				exits = len(s.Steps) + 1 // a dead end is the last resort
			}
			if exits < fewest {
				best, fewest = cell, exits
			}
		}
	}
	s.spend(1)
	if best != 0 {
		s.free[best], s.index[best], r.cells = coded.None, int32(len(r.cells)), append(r.cells, best)
	}
	return best != 0
}

// hasRoom reports whether as many free cells as a run lacks can be reached from it.
func (s *stretcher) hasRoom(r *run) bool {
	s.queue = append(s.queue[:0], r.cells...)
	for i := 0; i < len(s.queue) && len(s.queue) < r.length && s.spend(1); i++ {
		for _, step := range s.Steps {
			if next := s.queue[i] + step; s.free[next] == r.letter {
				s.free[next], s.queue = coded.None, append(s.queue, next)
			}
		}
	}
	for _, cell := range s.queue[len(r.cells):] {
		s.free[cell] = r.letter
	}
	return len(s.queue) >= r.length
}

// complete moves the end of a run about until the run is long enough and meets its goal.
func (s *stretcher) complete(r *run) bool {
	const retreatOdds = 16
	for i, cell := range r.cells {
		s.index[cell] = int32(i)
	}
	for r.missing() > 0 || r.goal != 0 && !s.touches(r.end(), r.goal) {
		switch {
		case !s.hasTime():
			return false
		case r.missing() > 0 && s.extend(r):
		case s.random.IntN(retreatOdds) > 0 && s.rotate(r):
		case len(r.cells) == 1:
			return false
		default:
			s.retreat(r)
		}
	}
	return true
}

// retreat gives up cells from the end of a run, until it can rotate.
func (s *stretcher) retreat(r *run) {
	for len(r.cells) > 1 {
		s.shorten(r)
		if s.rotate(r) {
			return
		}
	}
}

func (s *stretcher) shorten(r *run) { s.free[r.end()], r.cells = r.letter, r.cells[:len(r.cells)-1] }

// rotate joins the end of a run to an earlier cell that it touches, and cuts the run after that
// cell instead. The run keeps its cells and has a new end, which tends towards the goal once no
// cells are missing.
func (s *stretcher) rotate(r *run) bool {
	const (
		cellsPerWork = 8
		greed        = 3 // of 4 rotations head for the goal
	)
	isAimed := r.goal != 0 && r.missing() == 0 && s.random.IntN(4) < greed
	cut, lowest := 0, 0
	for _, step := range s.Steps {
		cell := r.end() + step
		after := int(s.index[cell]) + 1
		if after >= len(r.cells)-1 || r.cells[after-1] != cell {
			continue
		}
		score := s.random.IntN(len(s.Cells))
		if isAimed {
			score = s.squaredDistance(r.cells[after], r.goal)
		}
		if cut == 0 || score < lowest {
			cut, lowest = after, score
		}
	}
	if cut == 0 {
		s.spend(1)
		return false
	}
	slices.Reverse(r.cells[cut:])
	for i, cell := range r.cells[cut:] {
		s.index[cell] = int32(cut + i)
	}
	s.spend(1 + (len(r.cells)-cut)/cellsPerWork)
	return true
}

func (s *stretcher) squaredDistance(a, b int32) int {
	rowA, colA := s.Place(a)
	rowB, colB := s.Place(b)
	return (rowA-rowB)*(rowA-rowB) + (colA-colB)*(colA-colB)
}
