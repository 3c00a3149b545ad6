package pruned

import (
	"math/rand/v2"
	"slices"

	"puzzlekit/internal/wordsearch/coded"
)

// shortestMeanRun is how long a word's runs of one letter must be, on average, to be worth stretching.
const shortestMeanRun = 4

// stretcher finds words that are mostly long runs of one letter, on boards too large to backtrack
// over. It joins the runs by shortest paths, and then lengthens each in place: by detours through
// the free cells beside it, and when there are none, by moving its end with Pósa's rotations.
// It proves nothing when it fails.
type stretcher struct {
	*problem
	random   *rand.Rand
	anchor   int
	runs     []run
	free     []coded.Letter
	index    []int32 // by cell: its place in the run that is rotating, or its parent in a search
	queue    []int32
	attempts int
	stop     int64 // the work at which to give up
}

// run is a stretch of one letter. Its cells lead away from the anchor, and the first never moves.
type run struct {
	position, step int // of its first letter, and to its next
	length         int
	letter         coded.Letter
	cells          []int32
	goal           int32 // the first cell of the next run; 0 at an end of the word
}

func (r *run) missing() int { return r.length - len(r.cells) }
func (r *run) end() int32   { return r.cells[len(r.cells)-1] }

// newStretcher returns nil if the runs are too short.
func (p *problem) newStretcher(anchor int, random *rand.Rand) *stretcher {
	s := &stretcher{problem: p, random: random, anchor: anchor}
	for _, step := range []int{1, -1} {
		for position := anchor; position >= 0 && position < len(p.word); position += step {
			// The anchor is a run of its own on both sides, which are then free to leave it either way.
			if position == anchor || position == anchor+step || p.word[position] != p.word[position-step] {
				s.runs = append(s.runs, run{position: position, step: step, letter: p.word[position]})
			}
			s.runs[len(s.runs)-1].length++
			if len(s.runs) > len(p.word)/shortestMeanRun+2 {
				return nil
			}
		}
	}
	s.free, s.index = make([]coded.Letter, len(p.Cells)), make([]int32, len(p.Cells))
	return s
}

// try makes attempts of at most a turn each, and returns the path or nil.
func (s *stretcher) try(turn int64) []int32 {
	for end := s.work + heuristicTurns*turn; s.work < end && s.spend(1); s.attempts++ {
		s.stop = s.work + turn
		if path := s.attempt(); path != nil {
			return path
		}
	}
	return nil
}

func (s *stretcher) attempt() []int32 {
	copy(s.free, s.Cells)
	if !s.sketch() {
		return nil
	}
	s.growByTurns()
	path := make([]int32, len(s.word))
	for i := range s.runs {
		r := &s.runs[i]
		if !s.hasRoom(r) || !s.complete(r) {
			return nil
		}
		for k, cell := range r.cells {
			path[r.position+k*r.step] = cell
		}
	}
	return path
}

func (s *stretcher) hasTime() bool { return s.work < s.stop && s.ticker.Err() == nil }

// sketch lays every run out as short as it can be.
func (s *stretcher) sketch() bool {
	s.queue = s.starts(s.anchor, s.random, s.queue[:0])
	if len(s.queue) == 0 {
		return false
	}
	if s.random.IntN(4) > 0 {
		s.tightestFirst(s.queue)
	}
	start := s.queue[0]
	s.free[start] = coded.None
	for i := range s.runs {
		r := &s.runs[i]
		first := start
		if r.position != s.anchor {
			first = s.runs[i-1].goal
		}
		r.cells, r.goal = append(r.cells[:0], first), 0
		if i+1 < len(s.runs) && s.runs[i+1].step == r.step && !s.connect(r, &s.runs[i+1]) {
			return false
		}
	}
	ends := s.ends()
	switch s.attempts % 3 {
	case 0:
		s.separateEnds(ends)
	case 1:
		s.scatterEnds(ends)
	}
	return true
}

// ends is the long runs at the two ends of the word.
func (s *stretcher) ends() (ends []*run) {
	for i := range s.runs {
		if r := &s.runs[i]; r.goal == 0 && r.length > 1 {
			ends = append(ends, r)
		}
	}
	return ends
}

// scatterEnds leads each end to the farthest cell that it can reach, before the other runs grow round it.
func (s *stretcher) scatterEnds(ends []*run) {
	for _, r := range ends {
		var farthest int32
		s.search(r, s.shuffledSteps(), func(cell int32) bool {
			farthest = cell
			return false
		})
		s.lead(r, farthest)
	}
}

// separateEnds sends the two ends of the word straight off in opposite directions, if both are long.
// Left to themselves they wind round each other until one is walled in.
func (s *stretcher) separateEnds(ends []*run) {
	if len(ends) < 2 {
		return
	}
	step := s.Steps[s.random.IntN(len(s.Steps))]
	for _, r := range ends {
		for r.missing() > 0 && s.free[r.end()+step] == r.letter {
			r.cells = append(r.cells, r.end()+step)
			s.free[r.end()] = coded.None
		}
		step = -step
	}
}

// connect leads a run by a shortest path to a cell where the next one can start.
func (s *stretcher) connect(r, next *run) bool {
	steps, first := s.shuffledSteps(), r.cells[0]
	end := s.search(r, steps, func(cell int32) bool {
		for _, step := range steps {
			if s.free[cell+step] == next.letter && s.allows(next.position, cell+step) &&
				s.colour(cell) == s.colour(first+int32(r.length-1)) {
				r.goal = cell + step
				return true
			}
		}
		return false
	})
	s.lead(r, end)
	s.free[r.goal] = coded.None
	return end != 0
}

func (s *stretcher) shuffledSteps() []int32 {
	steps := slices.Clone(s.Steps)
	shuffle(steps, s.random)
	return steps
}

// lead lays a run along the way that the last search found to a cell, unless that is 0.
func (s *stretcher) lead(r *run, end int32) {
	for cell := end; cell != 0 && cell != r.cells[0]; cell = s.index[cell] {
		r.cells, s.free[cell] = append(r.cells, cell), coded.None
	}
	slices.Reverse(r.cells[1:])
}

// search goes breadth first from a run's first cell, as far as its length, and returns the first
// cell that is wanted, or 0.
func (s *stretcher) search(r *run, steps []int32, isWanted func(cell int32) bool) int32 {
	s.queue = append(s.queue[:0], r.cells[0])
	defer func() {
		for _, cell := range s.queue[1:] {
			s.free[cell] = r.letter
		}
	}()
	for i, length, levelEnd := 0, 1, 1; i < len(s.queue) && s.spend(1); i++ {
		if i == levelEnd {
			// In a fixed order the ways are L-shaped and hug the edges, where they wall other runs in.
			length, levelEnd = length+1, len(s.queue)
			if s.attempts%4 > 0 {
				shuffle(s.queue[i:], s.random)
			}
		}
		cell := s.queue[i]
		if isWanted(cell) {
			return cell
		}
		for _, step := range steps {
			if next := cell + step; length < r.length && s.free[next] == r.letter {
				s.free[next], s.index[next], s.queue = coded.None, cell, append(s.queue, next)
			}
		}
	}
	return 0
}
