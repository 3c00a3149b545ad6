package network

import "math/bits"

// constraint is a propagator, which is revised when one of its cells has lost a digit.
//
// No domain is empty when it starts, and no cell has the digit of a settled peer.
// It may leave digits that are impossible, but must fail if its cells are settled and break it.
type constraint struct {
	revise    func() (ok bool)
	cells     []cell
	hinges    []cause // the placings that it turns on, which share its blame
	isImplied bool    // by the others, so that it may be skipped
	set       cellSet
	credit    [8]int32 // of an implied constraint, by how many of its cells are open
}

// Which implied constraints are worth their time differs from puzzle to puzzle, so each must earn it.
// One that is in debt is skipped, until the skips have paid for another try.
const (
	costOfRevision   = 150
	rewardForRemoval = 400
	rewardForFailure = 2000
	rewardForSkip    = 1
	minCredit        = -1000
	maxCredit        = 4000
)

// schedule hands out the stale constraints in rotation.
type schedule struct {
	constraints []constraint
	blocks      []block
	next        uint
}

// block has a bit for each of 64 constraints.
type block struct {
	stale uint64
	on    [maxCells]uint64
}

func (s *schedule) add(cells []cell, revise func() bool) {
	bit := uint64(1) << (len(s.constraints) % 64)
	if bit == 1 {
		s.blocks = append(s.blocks, block{})
	}
	b := &s.blocks[len(s.blocks)-1]
	b.stale |= bit
	for _, c := range cells {
		b.on[c] |= bit
	}
	s.constraints = append(s.constraints, constraint{revise: revise, cells: cells, set: setOf(cells)})
}

// note makes stale the constraints on cells that have lost digits.
func (s *schedule) note(removals []removal) {
	for i := range s.blocks {
		b := &s.blocks[i]
		stale := b.stale
		for j := range removals {
			stale |= b.on[removals[j].cell]
		}
		b.stale = stale
	}
}

func (s *schedule) takeStale() (index uint, found bool) {
	for range len(s.blocks) + 1 {
		if s.next/64 >= uint(len(s.blocks)) {
			s.next = 0
		}
		b := &s.blocks[s.next/64]
		if ahead := b.stale >> (s.next % 64); ahead != 0 {
			index = s.next + uint(bits.TrailingZeros64(ahead))
			b.stale &^= 1 << (index % 64)
			s.next = index + 1
			return index, true
		}
		s.next += 64 - s.next%64
	}
	return 0, false
}

// Propagate follows up the removals since mark. It fails if there is no solution, or the ticker says to stop.
// Work is counted in revisions.
func (n *Network) Propagate(mark int) (ok bool) {
	ok = n.reachFixpoint(mark)
	if !ok {
		n.blame(mark)
		for i := range n.blocks {
			n.blocks[i].stale = 0
		}
	}
	n.cause = guessed
	return ok
}

func (n *Network) reachFixpoint(done int) (ok bool) {
	for {
		if done < n.top {
			if !n.takeSingles(done) {
				return false
			}
			n.note(n.trail[done:n.top])
			done = n.top
		}
		i, found := n.takeStale()
		if !found {
			return true
		}
		n.cause = firstConstraint + cause(i)
		if !n.ticker.Tick() || !n.revise(&n.constraints[i]) {
			return false
		}
	}
}

func (n *Network) revise(c *constraint) (ok bool) {
	if !c.isImplied {
		return c.revise()
	}
	credit := &c.credit[min(c.set.countIn(&n.open), len(c.credit)-1)]
	if *credit < minCredit {
		*credit += rewardForSkip
		return true
	}
	mark := n.top
	ok = c.revise()
	switch {
	case !ok:
		*credit += rewardForFailure
	case n.top > mark:
		*credit += rewardForRemoval
	}
	*credit = min(*credit-costOfRevision, maxCredit)
	return ok
}

// takeSingles removes the digit of each newly settled cell from its peers.
func (n *Network) takeSingles(from int) (ok bool) {
	for i := from; i < n.top; i++ {
		if r := &n.trail[i]; r.settles {
			n.cause = cause(r.cell)
			if n.domains[r.cell] == 0 {
				return false
			}
			n.open.remove(r.cell)
			n.keepAll(n.peerLists[r.cell], ^n.domains[r.cell])
		}
	}
	return true
}
