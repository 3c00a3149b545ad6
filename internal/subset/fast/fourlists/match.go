package fourlists

import (
	"math/bits"

	"puzzlekit/internal/budget"
)

// matcher is one thread's scratch space. It matches a class in three passes, none of which stores
// much: the left sums stamp the filter; the few right sums that meet a stamp become suspects, and
// stamp it afresh; the fewer left sums that meet those stamps are looked up among the suspects.
type matcher struct {
	left, right *half
	filter      []uint8 // by some bits of a key; an old stamp means nothing, so it is seldom cleared
	shift       uint    // brings those bits down
	stamp       uint8
	topBits     uint // the shift for a key's top bits
	suspects    []suspect
	buckets     []int32 // for each chain of suspects, 1 + the index of its first
	onMatch     func(left, right uint64) error
	ticker      budget.Ticker
	maxMatches  int // of a class that is not crowded
	matches     int
}

type suspect struct {
	key  uint64
	tail uint32
	head uint16
	next int32
}

// A class whose suspects are more than this part of the filter is crowded.
const suspectShareBits = 4

func newMatcher(left, right *half, filterBits, maxMatches int, onMatch func(left, right uint64) error) *matcher {
	most := 1 << (filterBits - suspectShareBits)
	return &matcher{
		left: left, right: right, onMatch: onMatch, maxMatches: maxMatches,
		filter: make([]uint8, 1<<filterBits), topBits: uint(64 - filterBits),
		suspects: make([]suspect, 0, most), buckets: make([]int32, most),
	}
}

func (m *matcher) matchClass(class uint32) error {
	m.matches = 0
	m.newStamp(m.topBits)
	for _, head := range m.left.heads {
		from, to := m.left.run(head, class)
		m.stampAll(head.key, m.left.tailKeys[from:to])
		if !m.ticker.Add(2 * int64(to-from)) {
			return m.ticker.Err()
		}
	}
	if err := m.collectSuspects(class); err != nil {
		return err
	}
	// In the same cells, every left sum that made a suspect would meet its stamp.
	m.newStamp(m.topBits - uint(bits.Len(uint(len(m.filter)-1))))
	for i := range m.suspects {
		s := &m.suspects[i]
		m.filter[int(s.key>>m.shift)&(len(m.filter)-1)] = m.stamp
		s.next, *m.bucket(s.key) = *m.bucket(s.key), int32(i+1)
	}
	err := m.confirmSuspects(class)
	for _, s := range m.suspects {
		*m.bucket(s.key) = 0
	}
	return err
}

func (m *matcher) newStamp(shift uint) {
	m.shift = shift
	m.stamp++
	if m.stamp == 0 {
		clear(m.filter)
		m.stamp++
	}
}

func (m *matcher) bucket(key uint64) *int32 { return &m.buckets[key>>m.topBits>>suspectShareBits] }

func (m *matcher) collectSuspects(class uint32) error {
	m.suspects = m.suspects[:0]
	for h, head := range m.right.heads {
		from, to := m.right.run(head, class)
		if !m.ticker.Add(int64(to - from)) {
			return m.ticker.Err()
		}
		tail := m.nextStamped(m.right, head.key, from, to)
		for tail < to {
			if len(m.suspects) == cap(m.suspects) {
				return ErrCrowded
			}
			m.suspects = append(m.suspects, suspect{key: head.key + m.right.tailKeys[tail], tail: tail, head: uint16(h)})
			tail = m.nextStamped(m.right, head.key, tail+1, to)
		}
	}
	return nil
}

func (m *matcher) confirmSuspects(class uint32) error {
	for h, head := range m.left.heads {
		from, to := m.left.run(head, class)
		tail := m.nextStamped(m.left, head.key, from, to)
		for tail < to {
			if err := m.lookUp(head.key+m.left.tailKeys[tail], h, tail); err != nil {
				return err
			}
			tail = m.nextStamped(m.left, head.key, tail+1, to)
		}
	}
	return nil
}

func (m *matcher) lookUp(key uint64, head int, tail uint32) error {
	for i := *m.bucket(key); i != 0; i = m.suspects[i-1].next {
		if !m.ticker.Tick() {
			return m.ticker.Err()
		}
		if s := m.suspects[i-1]; s.key == key {
			m.matches++
			if m.matches > m.maxMatches {
				return ErrCrowded
			}
			if err := m.onMatch(m.left.mask(head, tail), m.right.mask(int(s.head), s.tail)); err != nil {
				return err
			}
		}
	}
	return nil
}

// stampAll and nextStamped are the inner loops. On their own they keep everything in registers.
//
//go:noinline
func (m *matcher) stampAll(head uint64, tails []uint64) {
	filter, shift, stamp := m.filter, m.shift&63, m.stamp
	for _, tail := range tails {
		filter[(head+tail)>>shift] = stamp
	}
}

// nextStamped is the first tail in a run that, with the head, meets a stamp; or else the run's end.
//
//go:noinline
func (m *matcher) nextStamped(h *half, head uint64, from, to uint32) uint32 {
	filter, shift, stamp := m.filter, m.shift&63, m.stamp
	if len(filter) == 0 {
		return to // never so, but it spares the loop a bounds check
	}
	for i, tail := range h.tailKeys[from:to] {
		if filter[int((head+tail)>>shift)&(len(filter)-1)] == stamp {
			return from + uint32(i)
		}
	}
	return to
}
