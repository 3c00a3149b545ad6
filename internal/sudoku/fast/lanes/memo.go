package lanes

import "puzzlekit/internal/budget"

// subproblem is the candidates of a stalled position's open cells. By then every placed digit is gone
// from its row, column and box, so the subproblem alone decides how many solutions there are. Many
// ways of filling the same cells leave the same subproblem.
type subproblem [digits][bandCount]uint32

// set returns the subproblem's hash.
func (r *subproblem) set(p *position) uint64 {
	const odd = 0x9e3779b97f4a7c15
	var upper, lower uint64
	for digit := range digits {
		cells := &p.candidates[digit]
		x, y, z := cells[0]&^p.known[0], cells[1]&^p.known[1], cells[2]&^p.known[2]
		r[digit][0], r[digit][1], r[digit][2] = x, y, z
		upper, lower = (upper^upper>>32^uint64(x)<<32^uint64(y))*odd, (lower+uint64(z))*odd
	}
	return (upper ^ lower) * odd
}

// memo remembers the counts of recent subproblems. It starts small, since most counts are, and a new
// entry takes the place of any old one.
type memo struct {
	entries []memoEntry
	added   int
}

type memoEntry struct {
	hash       uint64 // so that a miss reads one cache line
	count      uint64
	subproblem subproblem // all zero in a free entry, which no stalled position is
}

const firstMemoSize, maxMemoSize = 1 << 7, 1 << 19

func (m *memo) entry(hash uint64) *memoEntry { return &m.entries[hash>>32*uint64(len(m.entries))>>32] }

func (m *memo) add(hash uint64, r *subproblem, count uint64, b *budget.Budget) {
	e := m.entry(hash)
	e.hash, e.subproblem, e.count = hash, *r, count
	m.added++
	if m.added == 4*len(m.entries) && len(m.entries) < maxMemoSize {
		larger, err := budget.Make[memoEntry](b, 4*len(m.entries), "remembered counts")
		if err == nil { // it can do without
			m.release(b)
			m.entries = larger
		}
	}
}

func (m *memo) release(b *budget.Budget) {
	if len(m.entries) > firstMemoSize {
		budget.Free(b, m.entries)
	}
}
