package knapsack

import (
	"fmt"
	"math"
	"math/bits"
	"sort"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/pages"
)

// state is a subset: the greedy one, with some pieces flipped in or out. It may be over the capacity.
type state struct {
	weight, profit int64
	trail
}

// trail says which of the latest pieces a state has flipped, and where the last checkpoint has the rest.
type trail struct{ flips, before uint32 }

const (
	flipsPerTrail = 32
	maxStates     = 500_000_000 // so that a trail can point at any
	bytesPerState = 24
	statesName    = "the knapsack's states"
)

// frontier is a list of undominated states: weight and profit both ascend.
type frontier struct {
	budget        *budget.Budget
	states, spare []state
	pieces        []int // in the order of their flips
	checkpoints   [][]trail
}

// cutoff tells which states may still reach a goal. The rates are the most that a unit of room can gain, and the
// least that a unit of excess must lose.
type cutoff struct {
	capacity, goal int64
	gain, loss     float64
}

func (c cutoff) admits(s state) bool {
	excess := float64(s.weight - c.capacity)
	if excess > 0 {
		return float64(s.profit-c.goal) >= excess*c.loss
	}
	return float64(s.profit-c.goal) >= excess*c.gain
}

// add merges the states with those that flip one more piece, and so change by the weight and profit of flip.
func (f *frontier) add(piece int, flip state, c cutoff) error {
	if err := f.makeRoom(); err != nil {
		return err
	}
	flip.flips = 1 << (len(f.pieces) % flipsPerTrail)
	f.pieces = append(f.pieces, piece)
	f.states, f.spare = merge(f.spare[:2*len(f.states)], f.states, flip, c), f.states
	return nil
}

func merge(out, states []state, flip state, c cutoff) []state {
	length, highest := 0, int64(math.MinInt64)
	keep := func(s state) {
		if s.profit <= highest {
			return
		}
		highest = s.profit
		if !c.admits(s) {
			return
		}
		if length > 0 && out[length-1].weight == s.weight {
			length--
		}
		out[length] = s
		length++
	}
	i := 0
	for _, s := range states {
		s.weight, s.profit, s.flips = s.weight+flip.weight, s.profit+flip.profit, s.flips|flip.flips
		for ; i < len(states) && states[i].weight <= s.weight; i++ {
			keep(states[i])
		}
		keep(s)
	}
	for _, s := range states[i:] {
		keep(s)
	}
	return out[:length]
}

// makeRoom allows for twice the states, and for one more flip in their trails.
func (f *frontier) makeRoom() error {
	if len(f.states) > maxStates {
		return fmt.Errorf("%w: a list would have more than %d states, the limit", budget.ErrGaveUp, maxStates)
	}
	if needed := 2 * len(f.states); cap(f.spare) < needed {
		size := needed + needed/4
		if err := f.budget.Reserve(int64(size-cap(f.spare))*bytesPerState, statesName); err != nil {
			return err
		}
		f.spare = pages.Extend(f.spare[:0], size)
	}
	if len(f.pieces) == 0 || len(f.pieces)%flipsPerTrail != 0 {
		return nil
	}
	trails, err := budget.Make[trail](f.budget, len(f.states), statesName)
	if err != nil {
		return err
	}
	for i := range f.states {
		trails[i], f.states[i].trail = f.states[i].trail, trail{before: uint32(i)}
	}
	f.checkpoints = append(f.checkpoints, trails)
	return nil
}

func (f *frontier) free() {
	for _, list := range [][]state{f.states, f.spare} {
		budget.Free(f.budget, list)
		pages.Free(list)
	}
}

// within is the number of states that weigh no more than so much. The last of them is the best.
func (f *frontier) within(weight int64) int {
	return sort.Search(len(f.states), func(i int) bool { return f.states[i].weight > weight })
}

// flipped lists the pieces that a state has flipped.
func (f *frontier) flipped(s state) (pieces []int) {
	for t, block := s.trail, len(f.checkpoints); ; block-- {
		for rest := t.flips; rest != 0; rest &= rest - 1 {
			pieces = append(pieces, f.pieces[block*flipsPerTrail+bits.TrailingZeros32(rest)])
		}
		if block == 0 {
			return pieces
		}
		t = f.checkpoints[block-1][t.before]
	}
}
