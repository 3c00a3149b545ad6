package fast

import (
	"iter"
	"sort"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/problem"
)

// sumList is sums in ascending order, each once, and perhaps in how many ways each is made.
type sumList struct {
	sums, ways fixed
	length     int
}

// half is the sums of the subsets of some of the values, a list for each layer. Equal sums are one
// entry and unviable ones are dropped, so it is often far shorter than the number of subsets.
type half struct {
	layers []sumList
	length int      // of all the lists
	bytes  int64    // reserved for them
	rest   interval // what the other values can add
}

// mergeRule says what becomes of the sums that meet the goal whatever is added to them.
type mergeRule bool

const (
	keepCertain  mergeRule = false
	mergeCertain mergeRule = true // the least stands for all, where only meeting the goal matters
)

// merger builds halves.
type merger struct {
	*solver
	in         instance
	sumWords   int
	words      int // in a count of ways; 0 for no counts
	rule       mergeRule
	entryBytes int64
}

func (s *solver) newMerger(in instance, words int, rule mergeRule) merger {
	return merger{s, in, in.sumWords(), words, rule, 8 * int64(in.sumWords()+words)}
}

// sumWords is how many words hold a sum, with room for a sign and for the difference from any bound.
func (in instance) sumWords() int {
	const spareBits = 2
	return (in.reach.hi.Sub(in.reach.lo).Big().BitLen()+spareBits)/64 + 1
}

func (m merger) pack(sum exact.Int) fixed { return make(fixed, m.sumWords).set(sum) }

// firstFrom is the index of the first sum that is not less than a bound, or the length.
func (l *sumList) firstFrom(bound fixed) int {
	return sort.Search(l.length, func(i int) bool { return !l.sums.at(i, len(bound)).less(bound) })
}

// within is the indices of the sums that lie in an interval, from the first to after the last.
func (m merger) within(l sumList, s interval) (first, end int) {
	first = l.firstFrom(m.pack(s.lo))
	return first, max(first, l.firstFrom(m.pack(s.hi.Add(exact.NewInt(1)))))
}

// empty is the half of no values.
func (m merger) empty() half {
	one := make(fixed, m.words)
	copy(one, fixed{1})
	return half{layers: []sumList{{make(fixed, m.sumWords), one, 1}}, length: 1, rest: m.in.reach}
}

// halves deals the values out: the first ones to the left and the last ones to the right, each to
// the shorter half. The left takes all until it is longer than its head start.
func (m merger) halves(headStart int) (left, right half, err error) {
	m.method = byHalves
	left, right = m.empty(), m.empty()
	for groups := m.in.groups(); len(groups) > 0 && left.length > 0 && right.length > 0; {
		shorter, g := &left, groups[0]
		if left.length <= max(headStart, right.length) {
			groups = groups[1:]
		} else {
			shorter, g, groups = &right, groups[len(groups)-1], groups[:len(groups)-1]
		}
		before := shorter.bytes
		*shorter, err = m.extend(*shorter, g)
		if err != nil {
			return left, right, err
		}
		m.budget.Release(before)
	}
	return left, right, nil
}

// extend returns a new half that has a group as well. With up to k copies, a subset has either
// none, or one more than some subset with up to k-1.
func (m merger) extend(base half, g group) (half, error) {
	grown := base
	grown.bytes = 0
	for range g.copies {
		next, err := m.combine(base, grown, g.value)
		if err != nil {
			return half{}, err
		}
		m.budget.Release(grown.bytes)
		grown = next
	}
	return grown, nil
}

// combine is the subsets of kept, and those of moved with the value added.
func (m merger) combine(kept, moved half, value exact.Int) (half, error) {
	h := half{rest: moved.rest.without(value), layers: make([]sumList, min(len(moved.layers), m.in.sizes.top())+1)}
	for layer := range h.layers {
		var list sumList
		if layer < len(kept.layers) {
			list = kept.layers[layer]
		}
		var held int64
		for _, source := range m.sources(moved, layer) {
			merged, err := m.merge(list, source, value, h.rest)
			if err != nil {
				return half{}, err
			}
			m.budget.Release(held)
			list, held = merged, int64(len(merged.sums)/m.sumWords)*m.entryBytes
		}
		h.layers[layer], h.length, h.bytes = list, h.length+list.length, h.bytes+held
	}
	return h, nil
}

// sources is the lists that one more item brings into a layer, or else one empty list.
func (m merger) sources(h half, layer int) []sumList {
	end := layer
	if next, ok := m.in.sizes.after(layer, 1); ok && next == layer && layer < len(h.layers) {
		end++
	}
	if end == 0 {
		return []sumList{{}}
	}
	return h.layers[max(0, layer-1):end]
}

// merge is the viable sums of a, and of b with the value added.
func (m merger) merge(a, b sumList, value exact.Int, rest interval) (sumList, error) {
	viable, certain := m.in.goal.viable(rest), m.in.goal.certain(rest)
	i, endA := m.within(a, viable)
	j, endB := m.within(b, viable.minus(value))
	most, k := endA-i+endB-j, m.sumWords
	if !m.spend(1 + most*(1+m.words/8)) {
		return sumList{}, m.stopReason()
	}
	if err := m.budget.Reserve(int64(most)*m.entryBytes, "the lists of sums"); err != nil {
		return sumList{}, err
	}
	m.listBytes += int64(most) * m.entryBytes
	out := sumList{sums: make(fixed, most*k), ways: make(fixed, most*m.words)}
	mergesCertain := m.rule == mergeCertain && !certain.isEmpty()
	step, certainLo, certainHi := m.pack(value), m.pack(certain.lo), m.pack(certain.hi)
	for i < endA || j < endB {
		sum := out.sums.at(out.length, k)
		if j < endB {
			sum.setSum(b.sums[j*k:], step)
		}
		var ways fixed
		if j == endB || i < endA && a.sums.at(i, k).less(sum) {
			copy(sum, a.sums[i*k:])
			ways = a.ways[i*m.words:]
			i++
		} else {
			ways = b.ways[j*m.words:]
			j++
		}
		if out.length == 0 {
			out.length++
		} else if last := out.sums.at(out.length-1, k); last.less(sum) {
			if areBothCertain := mergesCertain && !last.less(certainLo) && !certainHi.less(sum); !areBothCertain {
				out.length++
			}
		}
		out.ways.at(out.length-1, m.words).add(ways)
		if (i+j)%(1<<16) == 0 && m.ctx.Err() != nil {
			return sumList{}, m.ctx.Err()
		}
	}
	return out, nil
}

// matchUp yields each index of a, with the window of b whose sums bring it into the goal.
// The window only moves down, and may be empty.
func (m merger) matchUp(a, b sumList) iter.Seq2[int, indexRange] {
	k, lo, hi := m.sumWords, m.pack(m.in.goal.lo), m.pack(m.in.goal.hi)
	return func(yield func(int, indexRange) bool) {
		matches, wanted := indexRange{b.length, b.length - 1}, make(fixed, k)
		for i := range a.length {
			wanted.setDifference(lo, a.sums[i*k:])
			for matches.lo > 0 && !b.sums.at(matches.lo-1, k).less(wanted) {
				matches.lo--
			}
			wanted.setDifference(hi, a.sums[i*k:])
			for matches.hi >= 0 && wanted.less(b.sums[matches.hi*k:]) {
				matches.hi--
			}
			if !yield(i, matches) {
				return
			}
		}
	}
}

// suffixHalves is meeting in the middle for a listing: it knows the sums of the last so many items,
// and the search walks the others. It takes in one more item whenever the search has wasted about
// as much as that costs, so it finds the middle without knowing where that is.
type suffixHalves struct {
	merger
	suffixes []half // of the last 0, 1, 2, ... items
	length   int    // of them all
	wasted   int
	room     int64 // bytes that it may still take
	lo, hi   fixed // scratch space
}

func (s *solver) newSuffixHalves(in instance) *suffixHalves {
	m := s.newMerger(in, 0, mergeCertain)
	return &suffixHalves{
		merger: m, suffixes: []half{m.empty()}, room: s.budget.Available() / 2,
		lo: make(fixed, m.sumWords), hi: make(fixed, m.sumWords),
	}
}

func (t *suffixHalves) allows(from, size int, sum exact.Int) bool {
	const mergesPerStep = 2 // a step's look-ups miss the cache, and a merge does not
	n := len(t.in.values)
	t.wasted++
	if t.wasted*mergesPerStep > t.length+4*n && len(t.suffixes) <= n && t.room > 0 {
		t.grow()
	}
	if n-from >= len(t.suffixes) {
		return true
	}
	layers, wanted := t.suffixes[n-from].layers, t.in.goal.minus(sum)
	lo, hi := t.lo.set(wanted.lo), t.hi.set(wanted.hi)
	first, last := t.in.sizes.partners(size)
	for layer := first; layer <= min(last, len(layers)-1); layer++ {
		list := &layers[layer]
		if i := list.firstFrom(lo); i < list.length && !hi.less(list.sums[i*t.sumWords:]) {
			return true
		}
	}
	return false
}

// grow may fail quietly: the search is right without it, and sees a stopReason for itself.
func (t *suffixHalves) grow() {
	t.method = byHalves
	longest := t.suffixes[len(t.suffixes)-1]
	next, err := t.extend(longest, group{t.in.values[len(t.in.values)-len(t.suffixes)], 1})
	t.room -= next.bytes
	if err != nil || t.room < 2*next.bytes {
		t.room = 0
	}
	if err == nil {
		t.suffixes, t.length = append(t.suffixes, next), t.length+next.length
	}
}

// crediting earns back, for each subset, what a search with a perfect pruner would spend on it.
func (t *suffixHalves) crediting(yield func(problem.Subset) bool) func(problem.Subset) bool {
	earned := 4 * len(t.in.values)
	return t.solver.crediting(earned, func(subset problem.Subset) bool {
		t.wasted = max(0, t.wasted-earned)
		return yield(subset)
	})
}
