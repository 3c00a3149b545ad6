package vec

import "slices"

// optimize runs the passes. Each counts readers, so it must not see the nodes that the one before left unread.
func (f *function) optimize() {
	f.removeUnread()
	if f.target == avx512 {
		f.fuseLogic()
		f.removeUnread()
	}
	f.foldLoads()
	f.removeUnread()
	f.removeMoves()
}

func (f *function) countReaders() map[*register]int {
	readers := map[*register]int{}
	for _, n := range f.nodes {
		for _, r := range n.reads() {
			readers[r]++
		}
	}
	return readers
}

// removeUnread drops the nodes whose values are not needed.
func (f *function) removeUnread() {
	readers := f.countReaders()
	for i, n := range slices.Backward(f.nodes) {
		if n.out == nil || readers[n.out] > 0 {
			continue
		}
		for _, r := range n.reads() {
			readers[r]--
		}
		f.nodes = slices.Delete(f.nodes, i, i+1)
	}
}

// foldLoads lets an x86 instruction read from memory a vector that nothing else reads.
func (f *function) foldLoads() {
	readers := f.countReaders()
	pending := map[*register]*node{} // the loads that nothing has made stale
	for _, n := range f.nodes {
		for _, r := range n.reads() {
			if load := pending[r]; load != nil && readers[r] == 1 {
				n.fold(r, *load.memory)
			}
		}
		if n.kind >= stores {
			clear(pending)
		}
		if n.isWholeLoad() {
			pending[n.out] = n
		}
	}
}

// fold makes the node read one of its inputs from memory, if it can.
func (n *node) fold(r *register, from Pointer) {
	i := slices.Index(n.in, r)
	if fn.target == neon || n.memory != nil || !slices.Contains(n.foldable, i) {
		return
	}
	last := n.foldable[len(n.foldable)-1]
	n.swapInputs(i, last)
	n.in[last], n.memory = nil, &from
}

// removeMoves computes a value straight into a variable, if it is assigned to that at once.
func (f *function) removeMoves() {
	readers := f.countReaders()
	for i := len(f.nodes) - 1; i > 0; i-- {
		n, before := f.nodes[i], f.nodes[i-1]
		if n.kind != assigns || before.out != n.in[0] || readers[before.out] > 1 || before.out.constant != nil {
			continue
		}
		if before.isTied && slices.Contains(before.in[1:], n.out) {
			continue // the copy of the first input would overwrite another
		}
		before.out = n.out
		f.nodes = slices.Delete(f.nodes, i, i+1)
	}
}
