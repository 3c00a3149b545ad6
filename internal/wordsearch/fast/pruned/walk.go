package pruned

import (
	"math"
	"math/rand/v2"

	"puzzlekit/internal/wordsearch/coded"
)

// plan is the order in which a walk tries things.
type plan struct {
	anchor     int        // the position that is placed first
	rightFirst bool       // the word's end is placed before its beginning
	anyStart   bool       // the anchor does not prefer enclosed cells
	enclosure  int        // 1 steps to the most enclosed cell first, -1 to the most open, and 0 cares for neither
	random     *rand.Rand // breaks ties; without it they go in reading order
}

type outcome int

const (
	paused outcome = iota
	found
	exhausted
)

const forever = math.MaxInt64 / 2

// backjumpShare is how many times the work of a backjump outweighs the dead ends that call for the next.
const backjumpShare = 32

// walk is a depth-first search that can pause. Stepping to the most enclosed cell first
// (Warnsdorff's rule), it leaves no gaps behind it.
//
// The bounds cost a pass over the board, too much for every step of a long word. So the walk goes
// ahead blindly, and only when it keeps meeting dead ends does it backjump: it finds by
// bisection the first step that the bounds forbid, and goes straight back there.
type walk struct {
	*problem
	*state
	plan
	depth    int      // how many letters are placed
	untried  []uint32 // by depth: the steps that are left, 4 bits each, from 1, the best lowest
	anchors  []int32  // the cells that are left for the anchor
	ranks    []int    // by step: how ties are broken
	approved int      // the depth up to which the bounds are known to hold
	patience int64    // dead ends until the next backjump
}

func (p *problem) newWalk() *walk {
	return &walk{problem: p, state: p.newState(), untried: make([]uint32, len(p.word)+1)}
}

func (w *walk) begin(plan plan) {
	w.moveTo(0)
	w.plan, w.approved, w.patience = plan, 0, 0
	w.anchors = w.starts(plan.anchor, plan.random, w.anchors[:0])
	w.ranks = []int{0, 1, 2, 3, 4, 5, 6, 7}
	if plan.random != nil {
		w.ranks = plan.random.Perm(len(w.Steps))
		if !plan.anyStart {
			w.tightestFirst(w.anchors)
		}
	}
}

// positionAt is the position that is placed at a depth, and the placed one that it is next to.
func (w *walk) positionAt(depth int) (position, beside int) {
	last := len(w.word) - 1
	switch {
	case w.rightFirst && w.anchor+depth <= last:
		return w.anchor + depth, w.anchor + depth - 1
	case w.rightFirst:
		return last - depth, last - depth + 1
	case depth <= w.anchor:
		return w.anchor - depth, w.anchor - depth + 1
	}
	return depth, depth - 1
}

// moveTo takes letters off the board, or puts back those that the path still remembers.
func (w *walk) moveTo(depth int) {
	for ; w.depth > depth; w.depth-- {
		position, _ := w.positionAt(w.depth - 1)
		w.free[w.path[position]] = w.word[position]
	}
	for ; w.depth < depth; w.depth++ {
		position, _ := w.positionAt(w.depth)
		w.free[w.path[position]] = coded.None
	}
}

// run searches until it has done so much work. After a find it goes on to the next path.
func (w *walk) run(work int64) outcome {
	for stop := w.work + work; w.work < stop && w.spend(1); {
		if w.advance() {
			if w.depth == len(w.word) {
				w.approved, w.untried[w.depth] = w.depth, 0
				return found
			}
			w.untried[w.depth] = w.choices()
			continue
		}
		if w.depth == 0 {
			return exhausted
		}
		w.moveTo(w.depth - 1)
		w.approved = min(w.approved, w.depth)
		w.patience--
		if w.patience < 0 && w.approved < w.depth {
			w.backjump()
		}
	}
	return paused
}

// roam is run for a long word that has room to spare, whose only trouble is to get walled in. When
// it stops gaining ground it gives up some of the path, more each time, so it proves nothing.
func (w *walk) roam(work int64) outcome {
	const deadEndsPerRetreat = 512
	deepest, deadEnds, retreats := 0, 0, 0
	for stop := w.work + work; w.work < stop && w.spend(1); {
		switch {
		case w.advance():
			if w.depth == len(w.word) {
				return found
			}
			w.untried[w.depth] = w.choices()
			if w.depth > deepest {
				deepest, deadEnds, retreats = w.depth, 0, 0
			}
		case w.depth == 0:
			return paused
		case deadEnds < deadEndsPerRetreat:
			deadEnds++
			w.moveTo(w.depth - 1)
		default:
			deadEnds, retreats = 0, retreats+1
			w.moveTo(max(0, w.depth-1-w.random.IntN(8*(retreats&-retreats))))
			w.ranks = w.random.Perm(len(w.Steps))
		}
	}
	return paused
}

// advance places the next letter on its best cell that has not been tried, if there is one.
func (w *walk) advance() bool {
	position, beside := w.positionAt(w.depth)
	switch untried := w.untried[w.depth]; {
	case w.depth == 0 && len(w.anchors) > 0:
		w.path[position], w.anchors = w.anchors[0], w.anchors[1:]
	case untried != 0:
		w.path[position], w.untried[w.depth] = w.path[beside]+w.Steps[untried&15-1], untried>>4
	default:
		return false
	}
	w.moveTo(w.depth + 1)
	return true
}

func (w *walk) choices() (packed uint32) {
	position, beside := w.positionAt(w.depth)
	var keys [8]int // of those so far, the worst first
	n := 0
	for i, step := range w.Steps {
		cell := w.path[beside] + step
		if w.free[cell] != w.word[position] || !w.allows(position, cell) {
			continue
		}
		key := w.ranks[i]<<4 | (i + 1)
		if w.enclosure != 0 {
			key += w.enclosure * w.freeExits(w.free, cell) << 8
		}
		at := n
		for ; at > 0 && keys[at-1] < key; at-- {
			keys[at] = keys[at-1]
		}
		keys[at], n = key, n+1
	}
	for _, key := range keys[:n] {
		packed = packed<<4 | uint32(key&15)
	}
	return packed
}

// backjump takes back the first step that the bounds forbid, if there is one, and all after it.
func (w *walk) backjump() {
	before := w.work
	good, bad := w.approved, w.depth+1
	// The step after one mistake is often the next, so that is tried first.
	for probe := good + 1; bad-good > 1; probe = (good + bad) / 2 {
		w.moveTo(probe)
		newest, _ := w.positionAt(probe - 1)
		w.low = min(w.anchor, newest)
		if !w.rightFirst && probe > w.anchor {
			w.low = 0
		}
		w.high = w.low + probe - 1
		if w.mayFinish(w.state) {
			good = probe
		} else {
			bad = probe
		}
	}
	w.moveTo(good)
	w.approved, w.patience = good, (w.work-before)/backjumpShare
}
