package fast

import (
	"math"
	"math/big"
	"slices"
	"sync/atomic"

	"puzzlekit/internal/pages"
)

func (s *solver) count(in instance, result *big.Int) error {
	in = in.largestFirst()
	if in.repeat {
		return s.countRepeating(in, result)
	}
	in = in.tightened()
	if in.isImpossible() {
		return nil
	}
	return s.runCheapest(
		func() error { return s.countByHalves(in, result) },
		s.countTablePlan(in, result),
		s.countByFourListsPlan(in, result),
		s.countByTailsPlan(in, result),
		s.countBySweepPlan(in, result),
	)
}

func (s *solver) countByHalves(in instance, result *big.Int) error {
	words := in.countWords()
	m := s.newMerger(in, words, mergeCertain)
	left, right, err := m.halves(0)
	if err != nil {
		return err
	}
	total, partners := make(fixed, words), make(fixed, words)
	for i, j := range in.sizes.pairs(len(left.layers), len(right.layers)) {
		a, b := left.layers[i], right.layers[j]
		clear(partners)
		held := indexRange{b.length, b.length - 1} // partners counts these
		for k, matches := range m.matchUp(a, b) {
			for ; held.lo > matches.lo; held.lo-- {
				partners.add(b.ways.at(held.lo-1, words))
			}
			for ; held.hi > matches.hi; held.hi-- {
				partners.sub(b.ways.at(held.hi, words))
			}
			total.addProduct(a.ways.at(k, words), partners)
			if !s.spend(words) {
				return s.stopReason()
			}
		}
	}
	result.Set(total.big())
	return nil
}

// countByFourListsPlan meets each subset, so it gives up if they are far more than the sums it looks at.
func (s *solver) countByFourListsPlan(in instance, result *big.Int) plan {
	most := int64(8 * math.Exp2(float64(min(len(in.values), 100))/2))
	return s.fourListsPlan(in, func(search maskSearch) error {
		var count atomic.Int64
		err := search(func(uint64) error {
			if count.Add(1) > most {
				return errTooCostly
			}
			return nil
		})
		result.SetInt64(count.Load())
		return err
	})
}

// countTable holds, for each layer and sum, how many subsets have it.
type countTable struct {
	layers []fixed
	words  int
}

func (s *solver) countTablePlan(in instance, result *big.Int) plan {
	groups, words := in.groups(), in.countWords()
	w, ok := in.forward(groups, in.goal)
	tables := 1
	if len(groups) < len(in.values) {
		tables = 2
	}
	if !ok || w.area() > s.budget.Available()/int64(8*words*tables) {
		return plan{}
	}
	return plan{byCountTable, (w.visits + float64(w.area())) * float64(words), func() error {
		size := int(w.area()) * words * tables
		if err := s.budget.Reserve(8*int64(size), "the table of counts"); err != nil {
			return err
		}
		cells := pages.Make[uint64](size)
		defer pages.Free(cells)
		layers := slices.Collect(slices.Chunk(fixed(cells), w.cells*words))
		t, spare := countTable{layers[:w.layers()], words}, countTable{layers[w.layers():], words}
		if !s.fillCounts(w, t, spare) {
			return s.ticker.Err()
		}
		total := make(fixed, words)
		for _, layer := range t.layers[in.sizes.least:] {
			for cell := w.last().lo; cell <= w.last().hi; cell++ {
				total.add(layer.at(cell, words))
			}
		}
		result.Set(total.big())
		return nil
	}}
}

// fillCounts works in place, but for a group of several copies, which all add to the counts from before it.
func (s *solver) fillCounts(w sweep, t, spare countTable) bool {
	t.layers[0].at(w.origin, t.words)[0] = 1
	s.budget.Plan(int64(len(w.groups)))
	var moves []move
	taken := 0
	for turn, g := range w.groups {
		source := t
		if live := w.windows[turn]; g.copies > 1 {
			for i, layer := range t.layers {
				copy(spare.layers[i][live.lo*t.words:], layer[live.lo*t.words:(live.hi+1)*t.words])
			}
			source = spare
		}
		taken += g.copies
		for copies := 1; copies <= g.copies; copies++ {
			moves = w.moves(turn, copies, moves)
			for _, m := range moves {
				if m.from <= taken && !s.addCounts(t, source, m, min(t.words, taken/64+1)) {
					return false
				}
			}
		}
		s.budget.Advance(1)
	}
	return true
}

// addCounts makes a move on the words of each count that can be in use. It runs against the shift,
// so that in place a cell is read before it is written.
func (s *solver) addCounts(t, source countTable, m move, used int) bool {
	const wordsPerPoll = 1 << 16
	to, from := t.layers[m.to], source.layers[m.from]
	at, step, offset := m.lo*t.words, t.words, m.shift*t.words
	if m.shift > 0 {
		at, step = m.hi*t.words, -t.words
	}
	for left := m.hi - m.lo + 1; left > 0; {
		cells := min(left, wordsPerPoll/used+1)
		to.addEach(at+offset, from, at, step, cells, used)
		at += cells * step
		left -= cells
		if !s.ticker.Add(int64(cells * used)) {
			return false
		}
	}
	return true
}
