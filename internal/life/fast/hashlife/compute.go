package hashlife

import (
	"slices"

	"puzzlekit/internal/life/fast/bitslice"
	"puzzlekit/internal/life/quadtree"
)

// baseLevel is that of a node of four leaves.
const baseLevel = quadtree.LeafLevel + 1

// span is how far ahead the centre of a node of level n is wanted. With these two, one descent
// reaches any generation, and not only a power of two.
type span uint8

const (
	full    span = iota // 2^(n-2) generations
	partial             // the generations asked for, modulo 2^(n-2)
)

// frame holds all that the call of compute for a level is working on, so that a collection can
// find those nodes and move them.
type frame struct {
	batch   []ref
	parts   []ref
	missing []uint16 // the parts that still lack their results
}

// compute finds the results of the level's batch of nodes, unless it sets u.err. Nine overlapping
// parts of half its width cover a node; four cover their results; and the results of those tile its own.
// Each of these three rounds overwrites the frame's parts.
func (u *Universe) compute(level int, ahead span) bool {
	f := &u.frames[level]
	if level == baseLevel {
		return u.computeLeaves(f, ahead)
	}
	n := len(f.batch)
	if !u.mayGoOn(n) {
		return false
	}
	f.parts = sized(f.parts, 9*n)
	inner, corners := f.parts[:innerParts*n], f.parts[innerParts*n:]
	u.findAll(u.nineParts(f.batch, corners), inner)
	isIdle := ahead == partial && level-1 <= u.idleLevel
	if !u.advanceParts(level, ahead, isIdle) {
		return false
	}

	f.parts = f.parts[:4*n]
	u.findAll(u.fourParts(inner, corners), f.parts)
	isIdle = ahead == partial && u.generations.Bit(level-3) == 0
	if !u.advanceParts(level, full, isIdle) {
		return false
	}

	u.findAll(u.wholes(f.parts), f.parts)
	u.remember(f, ahead)
	return true
}

func (u *Universe) mayGoOn(nodes int) bool {
	if u.computed > u.allowance {
		u.err = ErrAllowance
	} else if !u.ticker.Add(int64(nodes)) {
		u.err = u.ticker.Err()
	}
	return u.ensureRoom()
}

// remember ends a batch, whose results are its first parts.
func (u *Universe) remember(f *frame, ahead span) {
	for i, r := range f.batch {
		*u.nodes[r].result(ahead) = f.parts[i]
	}
	u.computed += int64(len(f.batch))
	f.batch, f.parts = f.batch[:0], f.parts[:0]
}

// The parts of a node other than the four at its corners.
const (
	north = iota
	south
	middle
	west
	east
	innerParts
)

// nineParts gives the inner parts of each node, to be looked up, and copies its quarters, which are the corners.
func (u *Universe) nineParts(batch, corners []ref) []quad {
	nodes, quads := u.nodes, u.quads[:innerParts*len(batch)]
	for i, r := range batch {
		q, c := nodes[r].quad, (*[4]ref)(corners[4*i:])
		c[0], c[1] = q.top.west(), q.top.east()
		c[2], c[3] = q.bottom.west(), q.bottom.east()
	}
	prefetch(nodes, corners)
	for i := range batch {
		c, parts := (*[4]ref)(corners[4*i:]), (*[innerParts]quad)(quads[innerParts*i:])
		nw, ne := nodes[c[0]].quad, nodes[c[1]].quad
		sw, se := nodes[c[2]].quad, nodes[c[3]].quad
		upper, lower := between(nw, ne), between(sw, se)
		parts[north], parts[south], parts[middle] = upper, lower, quad{upper.bottom, lower.top}
		parts[west], parts[east] = quad{nw.bottom, sw.top}, quad{ne.bottom, se.top}
	}
	return quads
}

// between is the square that straddles two neighbours in a row.
func between(west, east quad) quad {
	return quad{west.top>>32 | east.top<<32, west.bottom>>32 | east.bottom<<32}
}

// fourParts gives the four squares that overlap in each three by three.
func (u *Universe) fourParts(inner, corners []ref) []quad {
	quads := u.quads[:len(corners)]
	for i := range len(corners) / 4 {
		p, c, parts := (*[innerParts]ref)(inner[innerParts*i:]), (*[4]ref)(corners[4*i:]), (*[4]quad)(quads[4*i:])
		left, right := pairOf(p[west], p[middle]), pairOf(p[middle], p[east])
		parts[0], parts[1] = quad{pairOf(c[0], p[north]), left}, quad{pairOf(p[north], c[1]), right}
		parts[2], parts[3] = quad{left, pairOf(c[2], p[south])}, quad{right, pairOf(p[south], c[3])}
	}
	return quads
}

// wholes gives the square that each four quarters make.
func (u *Universe) wholes(quarters []ref) []quad {
	quads := u.quads[:len(quarters)/4]
	for i := range quads {
		q := (*[4]ref)(quarters[4*i:])
		quads[i] = quadOf(q[0], q[1], q[2], q[3])
	}
	return quads
}

// advanceParts replaces each part in the level's frame by its result or, if it is idle, by its centre as it is now.
func (u *Universe) advanceParts(level int, ahead span, isIdle bool) bool {
	f := &u.frames[level]
	if isIdle {
		return u.takeCentres(f.parts, level-1)
	}
	for next := 0; next < len(f.parts); {
		f.missing = sized(f.missing, min(len(f.parts), u.batchSize))
		f.missing, next = takeKnown(u.nodes, f.parts, next, f.missing, ahead)
		if len(f.missing) == 0 {
			break
		}
		u.gather(&u.frames[level-1], f.parts, f.missing, ahead)
		if !u.compute(level-1, ahead) {
			return false
		}
		for _, i := range f.missing {
			f.parts[i] = *u.nodes[f.parts[i]].result(ahead)
		}
	}
	return u.ensureRoom()
}

// sized reuses a buffer for n entries, whose values are left over.
func sized[T any](buffer []T, n int) []T { return slices.Grow(buffer[:0], n)[:n] }

// takeKnown replaces parts whose results are known, from the next on, and lists the others until missing is full.
// Which are known cannot be predicted, so it does not branch on that.
func takeKnown(nodes []node, parts []ref, next int, missing []uint16, ahead span) ([]uint16, int) {
	n := 0
	for ; next < len(parts) && n < len(missing); next++ {
		part := parts[next]
		result := *nodes[part].result(ahead)
		if result != unknown { // a conditional move
			part = result
		}
		parts[next], missing[n] = part, uint16(next)
		n += bit(result == unknown)
	}
	return missing[:n], next
}

// gather makes a batch of the missing parts, each once. While it runs, a result of 0 marks those that it has met.
func (u *Universe) gather(f *frame, parts []ref, missing []uint16, ahead span) {
	nodes, batch, n := u.nodes, sized(f.batch, len(missing)), 0
	for _, i := range missing {
		result := nodes[parts[i]].result(ahead)
		batch[n] = parts[i]
		n += bit(*result == unknown)
		*result = 0
	}
	f.batch = batch[:n]
	for _, r := range f.batch {
		*nodes[r].result(ahead) = unknown
	}
}

// computeLeaves is compute for the base level.
func (u *Universe) computeLeaves(f *frame, ahead span) bool {
	if !u.ensureRoom() {
		return false
	}
	generations := bitslice.LeafReach
	if ahead == partial {
		generations = int(u.generations.Bits()[0] % bitslice.LeafReach)
	}
	f.parts = sized(f.parts, len(f.batch))
	u.stepAll(f.batch, generations, f.parts)
	u.remember(f, ahead)
	return true
}

// stepAll finds the leaves at the centres of nodes of the base level, some generations on.
func (u *Universe) stepAll(nodes []ref, generations int, centres []ref) {
	const untagged = ^leafBit
	leaves := u.leaves
	for i, r := range nodes {
		q := u.nodes[r].quad
		u.circuit.StepLeaves(&u.fresh[i], &leaves[q.top.west()&untagged], &leaves[q.top.east()&untagged],
			&leaves[q.bottom.west()&untagged], &leaves[q.bottom.east()&untagged], generations)
	}
	u.findLeaves(u.fresh[:len(nodes)], centres)
}

// takeCentres replaces each part by its centre.
func (u *Universe) takeCentres(parts []ref, level int) bool {
	for some := range slices.Chunk(parts, u.batchSize) {
		if !u.ensureRoom() {
			return false
		}
		if level == baseLevel {
			u.stepAll(some, 0, some)
		} else {
			for i, part := range some {
				u.quads[i] = u.centre(part)
			}
			u.findAll(u.quads[:len(some)], some)
		}
	}
	return u.ensureRoom()
}

// centre is the middle of a node above the base level.
func (u *Universe) centre(r ref) quad {
	q := u.nodes[r].quarters()
	upper, lower := between(u.nodes[q[0]].quad, u.nodes[q[1]].quad), between(u.nodes[q[2]].quad, u.nodes[q[3]].quad)
	return quad{upper.bottom, lower.top}
}

// bit is 1 for true. It compiles to no branch.
func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
