package hashlife

import (
	"math/bits"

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
	node  ref
	parts [9]ref
}

// compute finds a result of a node above the base level, unless it sets u.err. Nine overlapping
// parts of half its width cover the node; four cover their results; and the results of those tile its own.
func (u *Universe) compute(r ref, level int, l span) ref {
	f := &u.frames[level]
	f.node = r
	if !u.mayGoOn() {
		return 0
	}
	p := &f.parts
	q := u.nodes[f.node].quad
	nw, ne, sw, se := u.nodes[q.top.west()].quad, u.nodes[q.top.east()].quad, u.nodes[q.bottom.west()].quad, u.nodes[q.bottom.east()].quad
	north, south := between(nw, ne), between(sw, se)
	var quads [5]quad
	quads[0], quads[1], quads[2] = north, south, quad{north.bottom, south.top}
	quads[3], quads[4] = quad{nw.bottom, sw.top}, quad{ne.bottom, se.top}
	u.findAll(quads[:], p[:5])
	p[5], p[6], p[7], p[8] = q.top.west(), q.top.east(), q.bottom.west(), q.bottom.east()
	const atN, atS, atMiddle, atW, atE, atNW, atNE, atSW, atSE = 0, 1, 2, 3, 4, 5, 6, 7, 8

	if l == partial && level-1 <= u.idleLevel {
		u.takeCentres(p[:], level-1)
	} else if !u.takeResults(p[:], level-1, l) {
		return 0
	}
	west, east := pairOf(p[atW], p[atMiddle]), pairOf(p[atMiddle], p[atE])
	quads[0], quads[1] = quad{pairOf(p[atNW], p[atN]), west}, quad{pairOf(p[atN], p[atNE]), east}
	quads[2], quads[3] = quad{west, pairOf(p[atSW], p[atS])}, quad{east, pairOf(p[atS], p[atSE])}
	u.findAll(quads[:4], p[:4])

	if l == partial && u.generations.Bit(level-3) == 0 {
		u.takeCentres(p[:4], level-1)
	} else if !u.takeResults(p[:4], level-1, full) {
		return 0
	}
	result := u.find(quadOf(p[0], p[1], p[2], p[3]))
	u.nodes[f.node].results[l] = result
	return result
}

// between is the square that straddles two neighbours in a row.
func between(west, east quad) quad {
	return quad{west.top>>32 | east.top<<32, west.bottom>>32 | east.bottom<<32}
}

func (u *Universe) mayGoOn() bool {
	u.computed++
	if u.computed > u.allowance {
		u.err = ErrAllowance
	} else if !u.ticker.Tick() {
		u.err = u.ticker.Err()
	}
	return u.ensureRoom()
}

// takeResults replaces each part by its result.
func (u *Universe) takeResults(parts []ref, level int, l span) bool {
	missing := takeKnown(u.nodes, parts, l)
	if missing != 0 && level == baseLevel {
		u.takeLeaves(parts, missing, l)
		return true
	}
	for ; missing != 0; missing &= missing - 1 {
		part := &parts[bits.TrailingZeros(missing)]
		if result := u.nodes[*part].results[l]; result != unknown { // it came up in an earlier part
			*part = result
		} else if *part = u.compute(*part, level, l); !u.ensureRoom() {
			return false
		}
	}
	return true
}

// takeKnown replaces the parts whose results are known, and returns a bit for each of the others.
func takeKnown(nodes []node, parts []ref, l span) (missing uint) {
	for i := len(parts) - 1; i >= 0; i-- {
		part := parts[i]
		result := nodes[part].results[l%2]
		isMissing := bit(result == unknown)
		parts[i], missing = result&(part|ref(isMissing-1)), missing<<1|isMissing
	}
	return missing
}

// takeLeaves computes results at the base level. It reads all the home slots before it branches on
// any, so that the cache misses overlap with each other and with the kernel.
func (u *Universe) takeLeaves(parts []ref, missing uint, l span) {
	generations := bitslice.LeafReach
	if l == partial {
		generations = int(u.generations.Bits()[0] % bitslice.LeafReach)
	}
	for rest := missing; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros(rest)
		fresh := &u.fresh[i]
		u.stepLeaves(&fresh.leaf, parts[i], generations)
		fresh.tag = hashLeaf(&fresh.leaf)
		fresh.first = u.leafIndex[u.leafIndex.home(fresh.tag)]
	}
	for ; missing != 0; missing &= missing - 1 {
		i := bits.TrailingZeros(missing)
		result := u.findLeafFrom(&u.fresh[i].leaf, u.fresh[i].tag, u.fresh[i].first)
		u.nodes[parts[i]].results[l], parts[i] = result, result
	}
}

// freshLeaf is a leaf whose look-up has begun.
type freshLeaf struct {
	leaf       bitslice.Leaf
	tag, first slot
}

func (u *Universe) stepLeaves(centre *bitslice.Leaf, r ref, generations int) {
	q, leaves := u.nodes[r].quad, u.leaves
	const untagged = ^leafBit
	u.circuit.StepLeaves(centre, &leaves[q.top.west()&untagged], &leaves[q.top.east()&untagged],
		&leaves[q.bottom.west()&untagged], &leaves[q.bottom.east()&untagged], generations)
}

// takeCentres replaces each part by its centre, as it is now.
func (u *Universe) takeCentres(parts []ref, level int) {
	for i, part := range parts {
		if level > baseLevel {
			parts[i] = u.centre(part)
		} else if part != 0 {
			u.stepLeaves(&u.fresh[0].leaf, part, 0)
			parts[i] = u.findLeaf(&u.fresh[0].leaf)
		}
	}
}

// centre is the middle of a node above the base level.
func (u *Universe) centre(r ref) ref {
	q := u.nodes[r].quarters()
	north, south := between(u.nodes[q[0]].quad, u.nodes[q[1]].quad), between(u.nodes[q[2]].quad, u.nodes[q[3]].quad)
	return u.find(quad{north.bottom, south.top})
}
