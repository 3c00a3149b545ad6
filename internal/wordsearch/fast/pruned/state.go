package pruned

import (
	"slices"

	"puzzlekit/internal/wordsearch/coded"
)

// state is the board with a stretch of the word on it.
type state struct {
	free      []coded.Letter // None where a cell is used
	path      []int32        // by position
	low, high int            // the positions that are placed; none if low > high
	wanted    []bool         // by letter: whether a bound may pass through its cells
}

func (p *problem) newState() *state {
	s := &state{free: slices.Clone(p.Cells), path: make([]int32, len(p.word)), high: -1, wanted: make([]bool, p.letters)}
	s.want(p.word)
	return s
}

func (s *state) want(parts ...[]coded.Letter) {
	clear(s.wanted)
	for _, part := range parts {
		for _, letter := range part {
			s.wanted[letter] = true
		}
	}
}

func (s *state) isOpen(cell int32) bool { return s.wanted[s.free[cell]] }

// freeExits counts the ways on from a cell.
func (p *problem) freeExits(free []coded.Letter, cell int32) (n int) {
	for exits := p.exits[cell]; exits != 0; exits &= exits - 1 {
		if free[p.neighbour(cell, exits)] != coded.None {
			n++
		}
	}
	return n
}

// arm is the rest of the word on one side of what is placed.
type arm struct {
	head   int32          // the placed cell that it goes on from
	length int            // at least 1
	inner  []coded.Letter // its letters but the last
	last   coded.Letter
}

func (p *problem) armsOf(s *state) []arm {
	arms := make([]arm, 0, 2)
	if s.low > 0 {
		arms = append(arms, arm{s.path[s.low], s.low, p.word[1:s.low], p.word[0]})
	}
	if end := len(p.word) - 1; s.high < end {
		arms = append(arms, arm{s.path[s.high], end - s.high, p.word[s.high+1 : end], p.word[end]})
	}
	return arms
}

// finish is how many more cells an arm takes after this one if it ends here, or [unreachable].
// A last letter that is nowhere else in the arm is no way through, so the bounds stop beside it.
func (p *problem) finish(s *state, a arm, cell int32) int32 {
	colour := p.colour(a.head + int32(a.length))
	if s.wanted[a.last] {
		if s.free[cell] == a.last && p.colour(cell) == colour {
			return 0
		}
		return unreachable
	}
	for exits := p.exits[cell]; exits != 0; exits &= exits - 1 {
		if next := p.neighbour(cell, exits); s.free[next] == a.last && p.colour(next) == colour {
			return 1
		}
	}
	return unreachable
}

// unreachable is a length that stays negative whatever is added to it.
const unreachable = -1 << 29

// mayFinish applies every bound to a word that is partly placed, the cheapest first.
func (p *problem) mayFinish(s *state) bool {
	arms := p.armsOf(s)
	if len(arms) == 0 {
		return true
	}
	p.spend(len(p.word) / 8)
	s.want(p.word[:s.low], p.word[s.high+1:])
	if !p.reach.isEnough(s, arms) || len(arms) == 2 && p.blocks.longestPair(s, arms) < arms[0].length+arms[1].length {
		return false
	}
	for _, a := range arms {
		s.want(a.inner)
		if p.blocks.longestArm(s, a) < a.length || !p.rooms.mayHoldArm(s, a) {
			return false
		}
	}
	return p.layers == nil || p.layers.mayFinish(s)
}
