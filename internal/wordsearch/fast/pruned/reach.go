package pruned

import (
	"slices"

	"puzzlekit/internal/wordsearch/coded"
)

// reach counts the cells within reach by letter and colour. Once one letter is placed, the colour
// of every other is known, so this sees both a shortage of cells and a wrong parity.
type reach struct {
	*problem
	distance []int32 // from the heads, plus 1; 0 for a cell that is not reached
	reached  []int32
	supply   [][2]int32 // by letter and colour
	nearest  []int32    // by letter, as in distance
}

func newReach(p *problem) reach {
	return reach{p, make([]int32, len(p.Cells)), nil, make([][2]int32, p.letters), make([]int32, p.letters)}
}

// flood counts the open cells that the seeds lead to, breadth first.
func (r *reach) flood(s *state, seeds ...int32) {
	clear(r.supply)
	clear(r.nearest)
	r.reached = append(r.reached[:0], seeds...)
	for _, seed := range seeds {
		r.distance[seed] = 1
	}
	for i := 0; i < len(r.reached) && r.spend(1); i++ {
		cell := r.reached[i]
		letter := s.free[cell]
		r.supply[letter][r.colour(cell)]++
		if r.nearest[letter] == 0 {
			r.nearest[letter] = r.distance[cell]
		}
		for exits := r.exits[cell]; exits != 0; exits &= exits - 1 {
			if next := r.neighbour(cell, exits); r.distance[next] == 0 && s.isOpen(next) {
				r.distance[next], r.reached = r.distance[cell]+1, append(r.reached, next)
			}
		}
	}
}

// supplies reports whether the flood found a cell for each position that is not placed, if the
// word's first letter has the given colour.
func (r *reach) supplies(s *state, colour int32) bool {
	supply := slices.Clone(r.supply)
	for position, letter := range r.word {
		if position < s.low || position > s.high {
			left := &supply[letter][r.colour(colour+int32(position))]
			*left--
			if *left < 0 {
				return false
			}
		}
	}
	return true
}

// dropShortRegions clears each connected region that lacks the letters, and reports whether any is left.
func (r *reach) dropShortRegions() bool {
	s := r.newState()
	r.colours = [2]bool{}
	for cell := range r.Cells {
		if r.distance[cell] != 0 || r.Cells[cell] == coded.None {
			continue
		}
		if !s.isOpen(int32(cell)) || r.exits[cell] == 0 && len(r.word) > 1 {
			r.Cells[cell] = coded.None
			continue
		}
		r.flood(s, int32(cell))
		isLarge := len(r.reached) >= len(r.word)
		even, odd := isLarge && r.supplies(s, 0), isLarge && r.supplies(s, 1)
		r.colours = [2]bool{r.colours[0] || even, r.colours[1] || odd}
		if !even && !odd {
			for _, cell := range r.reached {
				r.Cells[cell] = coded.None
			}
		}
	}
	clear(r.distance)
	return r.colours[0] || r.colours[1]
}

// isEnough reports whether the arms can reach the letters that they need, and each of them in time.
func (r *reach) isEnough(s *state, arms []arm) bool {
	r.flood(s, arms[0].head, arms[len(arms)-1].head)
	for _, cell := range r.reached {
		r.distance[cell] = 0
	}
	for position, letter := range r.word {
		if steps := max(s.low-position, position-s.high); steps > 0 && int(r.nearest[letter]) > steps+1 {
			return false
		}
	}
	return r.supplies(s, s.path[s.low]+int32(s.low))
}
