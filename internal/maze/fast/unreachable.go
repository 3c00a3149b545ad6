package fast

import "puzzlekit/internal/maze/board"

// floodTries says when a search floods from the goals, to see if there is no path: A* would visit
// all that the start reaches to prove it. A word costs the flood about as much as 1.5 cells cost
// A*, and is wasted if there is a path, so a short search keeps it up only on open ground.
var floodTries = [...]struct {
	shareOfBoard int // the search has taken one cell in this many
	cellsPerWord int // the flood gives up if it fills fewer
}{{32, 8}, {8, 4}}

// floods is how far a search has come with floodTries.
type floods struct {
	taken int          // cells, by the search
	tried int          // all, once a path is certain
	rest  *board.Board // made by the first try, and used again
}

// isUnreachable counts the cells that a search takes, and floods when a try is due.
func (s *search) isUnreachable(taken int) bool {
	const leastBoard = 1 << 19
	f := &s.floods
	f.taken += taken
	if f.tried == len(floodTries) {
		return false
	}
	try := floodTries[f.tried]
	if f.taken*try.shareOfBoard < max(leastBoard, s.open.Size()) {
		return false
	}
	f.tried++
	if f.rest != nil {
		copy(f.rest.Words, s.open.Words)
	} else if rest, err := s.open.Clone(s.budget); err == nil {
		f.rest = rest
	} else {
		return false // the search can do without
	}
	return s.floodMissesStart(f.rest, try.cellsPerWord)
}

func (s *search) floodMissesStart(rest *board.Board, cellsPerWord int) bool {
	const freeWords = 1 << 12
	flood, credit := s.newFlood(rest), freeWords*cellsPerWord
	goOn := func(words, cells int) bool {
		credit += cells - words*cellsPerWord
		return credit > 0 && rest.Has(s.start) && s.ticker.Add(int64(words))
	}
	for _, goal := range s.goals {
		if !flood.From(goal, goOn) {
			if !rest.Has(s.start) {
				s.floods.tried = len(floodTries)
			}
			return false
		}
	}
	s.budget.UseEngine("flood")
	return true
}

func (s *search) releaseFloods() {
	if s.floods.rest != nil {
		s.floods.rest.Free(s.budget)
	}
}
