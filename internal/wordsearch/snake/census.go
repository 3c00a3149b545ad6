package snake

import (
	"slices"

	"puzzlekit/internal/wordsearch/grid"
)

// census counts the cells within reach by letter and colour. Once one letter is placed, the colour
// of every other is known, so this sees both a shortage of cells and a wrong parity.
type census struct {
	*problem
	distance []int32 // from the heads, plus 1; 0 for a cell that is not reached
	reached  []int32
	supply   [][2]int32 // by letter and colour
	nearest  []int32    // by letter, as in distance
}

func newCensus(p *problem) census {
	return census{p, make([]int32, len(p.Cells)), nil, make([][2]int32, p.letters), make([]int32, p.letters)}
}

// flood counts the open cells that the seeds lead to, breadth first.
func (c *census) flood(s *state, seeds ...int32) {
	clear(c.supply)
	clear(c.nearest)
	c.reached = append(c.reached[:0], seeds...)
	for _, seed := range seeds {
		c.distance[seed] = 1
	}
	for i := 0; i < len(c.reached) && c.spend(1); i++ {
		cell := c.reached[i]
		letter := s.free[cell]
		if c.supply[letter][c.colour(cell)]++; c.nearest[letter] == 0 {
			c.nearest[letter] = c.distance[cell]
		}
		for exits := c.exits[cell]; exits != 0; exits &= exits - 1 {
			if next := c.neighbour(cell, exits); c.distance[next] == 0 && s.isOpen(next) {
				c.distance[next], c.reached = c.distance[cell]+1, append(c.reached, next)
			}
		}
	}
}

// supplies reports whether the flood found a cell for each position that is not placed, if the
// word's first letter has the given colour.
func (c *census) supplies(s *state, colour int32) bool {
	supply := slices.Clone(c.supply)
	for position, letter := range c.word {
		if position < s.low || position > s.high {
			left := &supply[letter][c.colour(colour+int32(position))]
			if *left--; *left < 0 {
				return false
			}
		}
	}
	return true
}

// dropPoorRegions clears each connected region that lacks the letters, and reports whether any is left.
func (c *census) dropPoorRegions() bool {
	s := c.newState()
	c.colours = [2]bool{}
	for cell := range c.Cells {
		if c.distance[cell] != 0 || c.Cells[cell] == grid.None {
			continue
		}
		if !s.isOpen(int32(cell)) || c.exits[cell] == 0 && len(c.word) > 1 {
			c.Cells[cell] = grid.None
			continue
		}
		c.flood(s, int32(cell))
		isLarge := len(c.reached) >= len(c.word)
		even, odd := isLarge && c.supplies(s, 0), isLarge && c.supplies(s, 1)
		if c.colours = [2]bool{c.colours[0] || even, c.colours[1] || odd}; !even && !odd {
			for _, poor := range c.reached {
				c.Cells[poor] = grid.None
			}
		}
	}
	clear(c.distance)
	return c.colours[0] || c.colours[1]
}

// isEnough reports whether the arms can reach the letters that they need, and each of them in time.
func (c *census) isEnough(s *state, arms []arm) bool {
	c.flood(s, arms[0].head, arms[len(arms)-1].head)
	for _, cell := range c.reached {
		c.distance[cell] = 0
	}
	for position, letter := range c.word {
		if steps := max(s.low-position, position-s.high); steps > 0 && int(c.nearest[letter]) > steps+1 {
			return false
		}
	}
	return c.supplies(s, s.path[s.low]+int32(s.low))
}
