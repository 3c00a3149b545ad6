package vec

import (
	"cmp"
	"slices"
)

// interval is the nodes, by index, over which a virtual register holds a value.
type interval struct {
	start, end int
	accesses   float64 // weighted by the depth of loops
}

// allocate gives each virtual register a physical one by linear scan, spilling one after another until all fit.
func (f *function) allocate() {
	for {
		victim := f.scan(f.intervals())
		if victim == nil {
			return
		}
		f.spill(victim)
	}
}

func (f *function) intervals() map[*register]*interval {
	const timesRoundALoop = 8
	weights := slices.Repeat([]float64{1}, len(f.nodes))
	var loops []interval
	for _, ends := range f.loops {
		loop := interval{start: slices.Index(f.nodes, ends[0]), end: slices.Index(f.nodes, ends[1])}
		loops = append(loops, loop)
		for i := loop.start; i <= loop.end; i++ {
			weights[i] *= timesRoundALoop
		}
	}
	all := map[*register]*interval{}
	for i, n := range f.nodes {
		for _, r := range append(n.reads(), n.out) {
			if all[r] == nil {
				all[r] = &interval{start: i}
			}
			all[r].end = i
			all[r].accesses += weights[i]
		}
	}
	// A value from before a loop is needed again each time round. Inner loops come first.
	for _, loop := range loops {
		for _, live := range all {
			if live.start < loop.start && live.end > loop.start {
				live.end = max(live.end, loop.end)
			}
		}
	}
	return all
}

// scan assigns the registers, or returns one to spill.
func (f *function) scan(intervals map[*register]*interval) (victim *register) {
	var active []*register
	for i, n := range f.nodes {
		// An input that dies here leaves its register to the result, unless that begins as a copy of another.
		active = slices.DeleteFunc(active, func(r *register) bool {
			isStillRead := n.isTied && r != n.in[0]
			return intervals[r].end < i || intervals[r].end == i && !isStillRead
		})
		if n.out == nil || intervals[n.out].start < i {
			continue
		}
		free := f.free(n.out, active)
		if len(free) == 0 {
			return cheapest(active, n, intervals)
		}
		n.out.physical = free[0]
		for _, r := range slices.Backward(n.in) {
			if r != nil && slices.Contains(free, r.physical) {
				n.out.physical = r.physical // which may save a move
			}
		}
		active = append(active, n.out)
	}
	return nil
}

func (f *function) free(like *register, active []*register) []string {
	names := f.target.scalars
	if like.isVector {
		names = f.target.vectors
	}
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return slices.ContainsFunc(active, func(r *register) bool { return r.physical == name })
	})
}

// cheapest is the vector that is used least for the time that it holds a register. A constant needs no store.
func cheapest(active []*register, n *node, intervals map[*register]*interval) *register {
	if !n.out.isVector {
		panic("vec: too many scalars are live")
	}
	candidates := slices.DeleteFunc(append(active, n.out), func(r *register) bool { return !r.isVector || r.isReload })
	cost := func(r *register) float64 {
		const constantDiscount = 1000
		density := intervals[r].accesses / float64(intervals[r].end-intervals[r].start+1)
		if r.constant != nil {
			return density / constantDiscount
		}
		return density
	}
	return slices.MinFunc(candidates, func(a, b *register) int { return cmp.Compare(cost(a), cost(b)) })
}

// spill keeps a vector in memory: it is stored after each write, and loaded for each read.
func (f *function) spill(victim *register) {
	home := victim.constant
	if home == nil {
		home = &Pointer{fixed: byArchitecture("%d(R14)", "%d(R16)"), offset: f.spilled}
		f.spilled += Width()
	}
	var nodes []*node
	for _, n := range f.nodes {
		if n.out == victim && victim.constant != nil {
			continue
		}
		n.fold(victim, *home)
		if slices.Contains(n.in, victim) {
			reload := &register{isVector: true, isReload: true}
			nodes = append(nodes, wholeLoad(reload, *home))
			for i, r := range n.in {
				if r == victim {
					n.in[i] = reload
				}
			}
		}
		nodes = append(nodes, n)
		if n.out == victim {
			n.out = &register{isVector: true, isReload: true}
			nodes = append(nodes, wholeStore(n.out, *home))
		}
	}
	f.nodes = nodes
}
