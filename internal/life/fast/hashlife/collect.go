package hashlife

import "math/bits"

// Trim collects the garbage of a nearly full arena, which would otherwise soon grow, if so few
// nodes were computed since the last call that a larger one is unlikely to help.
func (u *Universe) Trim() {
	const nearlyFull, callsPerArena = 0.9, 32
	recent := u.computed - u.trimmedAt
	u.trimmedAt = u.computed
	if float64(len(u.nodes)) > nearlyFull*float64(cap(u.nodes)) && recent*callsPerArena < int64(cap(u.nodes)) {
		_ = u.collect() // if it fails, nothing has changed
	}
}

// collect drops squares and slides the rest down. It keeps what it can of the work that was done:
// first the newest nodes and all results, then only the results of the nodes in use, then nothing spare.
func (u *Universe) collect() error {
	var m *marks
	for _, keep := range []struct {
		newest  int
		results bool
	}{{len(u.nodes) / 2, true}, {len(u.nodes) / 5, true}, {0, true}, {0, false}} {
		m = u.newMarks(keep.results)
		u.eachRoot(func(r *ref) { m.mark(*r) })
		for i := len(u.nodes) - keep.newest; i < len(u.nodes); i++ {
			m.mark(ref(i))
		}
		m.number()
		if m.fitIn(0.75) {
			break
		}
		u.ticker.Add(int64(m.nodes.count))
		if u.ticker.Err() != nil {
			return u.ticker.Err()
		}
	}
	if !m.fitIn(0.9) {
		return u.budget.Reserve(u.budget.Available()+int64(len(u.nodes))*entryBytes[node](), purpose)
	}
	u.eachRoot(func(r *ref) { *r = m.moved(*r) })
	u.compact(m)
	return nil
}

func (u *Universe) eachRoot(visit func(*ref)) {
	visit(&u.root)
	for level := range u.frames {
		f := &u.frames[level]
		for i := range f.batch {
			visit(&f.batch[i])
		}
		for i := range f.parts {
			visit(&f.parts[i])
		}
	}
}

func (s *store) compact(m *marks) {
	nodes, leaves := s.nodes[:0], s.leaves[:0]
	for i := range m.nodes.all {
		n := s.nodes[i]
		nodes = append(nodes, node{m.movedQuad(n.quad), [2]ref{m.moved(n.results[full]), m.moved(n.results[partial])}})
	}
	for i := range m.leaves.all {
		leaves = append(leaves, s.leaves[i])
	}
	s.nodes, s.leaves = nodes, leaves
	s.reindex()
}

// marks is a set of squares that is closed under taking quarters, and perhaps results.
type marks struct {
	store         *store
	withResults   bool
	nodes, leaves rankedSet
}

func (s *store) newMarks(withResults bool) *marks {
	return &marks{s, withResults, newRankedSet(len(s.nodes)), newRankedSet(len(s.leaves))}
}

func (m *marks) mark(r ref) {
	switch {
	case r == unknown:
	case r&leafBit != 0:
		m.leaves.add(r &^ leafBit)
	case !m.nodes.has(r):
		m.nodes.add(r)
		n := m.store.nodes[r]
		for _, quarter := range n.quarters() {
			m.mark(quarter)
		}
		if m.withResults {
			m.mark(n.results[full])
			m.mark(n.results[partial])
		}
	}
}

func (m *marks) number() {
	m.nodes.number()
	m.leaves.number()
}

// fitIn reports whether the marked squares and the headroom fill no more than this share of each arena.
func (m *marks) fitIn(share float64) bool {
	s := m.store
	return float64(m.nodes.count+s.nodeHeadroom()) <= share*float64(cap(s.nodes)) &&
		float64(m.leaves.count+s.leafHeadroom()) <= share*float64(cap(s.leaves))
}

// moved is where a square goes once the unmarked ones are gone, or unknown if it is one of those.
func (m *marks) moved(r ref) ref {
	set, place := &m.nodes, r&^leafBit
	if r != place {
		set = &m.leaves
	}
	if r == unknown || !set.has(place) {
		return unknown
	}
	return set.rank(place) | r&leafBit
}

func (m *marks) movedQuad(q quad) quad {
	return quadOf(m.moved(q.top.west()), m.moved(q.top.east()), m.moved(q.bottom.west()), m.moved(q.bottom.east()))
}

// rankedSet is a set of places that always holds 0. Once numbered, it knows how many come before each.
type rankedSet struct {
	words  []uint64
	before []ref
	count  int
}

func newRankedSet(size int) rankedSet {
	s := rankedSet{words: make([]uint64, size/64+1)}
	s.add(0)
	return s
}

func (s *rankedSet) add(place ref)      { s.words[place/64] |= 1 << (place % 64) }
func (s *rankedSet) has(place ref) bool { return s.words[place/64]>>(place%64)&1 != 0 }

func (s *rankedSet) number() {
	s.before = make([]ref, len(s.words))
	for i, word := range s.words {
		s.before[i] = ref(s.count)
		s.count += bits.OnesCount64(word)
	}
}

func (s *rankedSet) rank(place ref) ref {
	return s.before[place/64] + ref(bits.OnesCount64(s.words[place/64]&(1<<(place%64)-1)))
}

func (s *rankedSet) all(yield func(int) bool) {
	for i, word := range s.words {
		for ; word != 0; word &= word - 1 {
			if !yield(i*64 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}
