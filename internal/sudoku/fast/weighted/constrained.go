package weighted

import (
	"math/rand/v2"
	"slices"
	"sync"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/fast/network"
	"puzzlekit/internal/sudoku/rule"
)

// constrained is the store of a puzzle with constraints or irregular regions. Nearly all of such a search goes
// into proving that no solution is left, so it keeps each abandoned branch as nogoods, and repeats nothing.
type constrained struct {
	*network.Network
	abandoned  [][]decision
	strengthen sync.Once
}

func newStore(g board.Grid, ticker *budget.Ticker) store {
	s := g.Shape()
	if s.Constraints == nil && (!s.IsJigsaw() || s.Size > rule.MaxSize) {
		return newState(g, ticker)
	}
	k := &constrained{Network: network.New(s, ticker)}
	for cell, digits := range g.Candidates {
		k.Keep(cell, digits)
	}
	return k
}

func (k *constrained) cells() []uint32    { return k.Domains() }
func (k *constrained) place(c candidate)  { k.Keep(c.cell(), c.bit()) }
func (k *constrained) remove(c candidate) { k.Keep(c.cell(), ^c.bit()) }
func (k *constrained) mark() int          { return k.Mark() }
func (k *constrained) undo(mark int)      { k.Undo(mark) }
func (k *constrained) prefer([]uint8)     {}
func (k *constrained) forget()            { k.abandoned = nil }

// failuresIn doubles each round, so that there are few branches to keep.
func (k *constrained) failuresIn(round int) int { return failuresPerRound / 4 << min(round-1, 24) }

func (k *constrained) restart(abandoned []decision) (ok bool) {
	k.strengthen.Do(k.Strengthen)
	k.abandoned = append(k.abandoned, slices.Clone(abandoned))
	return k.settle(k.Mark())
}

func (k *constrained) settle(mark int) (ok bool) {
	for k.Propagate(mark) {
		mark = k.Mark()
		for _, branch := range k.abandoned {
			k.removeRefuted(branch)
		}
		if k.Mark() == mark {
			return true
		}
	}
	return false
}

// removeRefuted follows a branch for as long as its placed candidates are placed again.
func (k *constrained) removeRefuted(branch []decision) {
	domains := k.Domains()
	for _, d := range branch {
		if d.isRefuted {
			k.remove(d.candidate)
		} else if domains[d.cell()] != d.bit() {
			return
		}
	}
}

// guess tries the least digit first, since to refute that moves a bound.
func (k *constrained) guess(_ int, random *rand.Rand) (c candidate, stillOpen int) {
	cell, digits := k.Choose()
	if digits == 0 {
		return 0, 0
	}
	if random != nil {
		digits = randomValue(digits, random)
	}
	return lowestAt(cell, digits), 1
}
