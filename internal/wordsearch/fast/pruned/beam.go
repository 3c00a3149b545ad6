package pruned

import (
	"math/rand/v2"
	"slices"

	"puzzlekit/internal/budget"
)

const (
	narrowestBeam = 64
	largestBeam   = 64 << 20 // in bytes
)

// beam finds words that change letter often, on boards of so few letters that they fit nearly
// anywhere for a while. A walk there spends its time on the last steps of a beginning that went wrong
// long before. A beam moves many beginnings on together, and gives each cell that they reach an equal
// share of its width, so that they stay unlike one another. It proves nothing when it fails.
type beam struct {
	*problem
	budget      *budget.Budget
	random      *rand.Rand
	width       int
	attempts    int
	credit      int64     // the work that it is still owed
	cellWeights []float32 // by cell: the weight of the tips on it
	links       []link    // of every beginning that was kept
	kept        []tip
	candidates  []tip    // each way to add a letter to one that is kept
	used        []uint64 // a cell set for each that is kept
	spare       []uint64
}

// link is a cell of a beginning, and the link before it.
type link struct{ cell, before int32 }

// tip is the end of a beginning.
type tip struct {
	cell   int32
	parent int32   // among those that were kept for the position before
	weight float32 // how many beginnings it stands for, relative to the others
}

func (p *problem) newBeam(b *budget.Budget, random *rand.Rand) *beam {
	return &beam{problem: p, budget: b, random: random, width: narrowestBeam}
}

// try makes an attempt once it is owed enough work, from each end of the word in turn, and ever wider.
func (b *beam) try(turn int64) []int32 {
	b.credit += heuristicTurns * turn
	isDue := b.layers != nil && b.credit >= int64(b.width)*int64(len(b.word))
	if !isDue || b.budget.Reserve(b.bytes(), "the beam") != nil {
		return nil
	}
	defer b.budget.Release(b.bytes())
	before, isBackward := b.work, b.attempts%2 == 1
	path := b.search(isBackward)
	b.credit, b.attempts = b.credit-(b.work-before), b.attempts+1
	if isBackward && 2*b.bytes() <= largestBeam {
		b.width *= 2
	}
	return path
}

func (b *beam) bytes() int64 {
	const bytesPerTip = 12
	perPath := 8*len(b.word) + 16*b.layers.width + bytesPerTip*(1+len(b.Steps))
	return int64(b.width)*int64(perPath) + (4+bytesPerTip)*int64(len(b.Cells))
}

func (b *beam) search(isBackward bool) []int32 {
	position, step := 0, 1
	if isBackward {
		position, step = len(b.word)-1, -1
	}
	sets := b.width * b.layers.width
	b.used, b.spare = make([]uint64, sets), make([]uint64, sets)
	b.cellWeights, b.links = make([]float32, len(b.Cells)), slices.Grow(b.links[:0], b.width*len(b.word))
	b.kept, b.candidates = b.kept[:0], b.candidates[:0]
	for _, cell := range b.starts(position, b.random, nil) {
		b.candidates = append(b.candidates, tip{cell: cell, weight: 1})
	}
	for b.resample(); len(b.kept) > 0; b.resample() {
		position += step
		if position < 0 || position == len(b.word) {
			return b.trace(isBackward)
		}
		b.expand(position)
	}
	return nil
}

func (b *beam) expand(position int) {
	allowed := b.layers.allowed(position)
	b.candidates = b.candidates[:0]
	for i, t := range b.kept {
		used := b.layers.layer(b.used, i)
		for _, step := range b.Steps {
			if cell := t.cell + step; allowed.has(cell) && !used.has(cell) {
				b.candidates = append(b.candidates, tip{cell, int32(i), t.weight})
			}
		}
	}
}

// resample keeps as many candidates as the width allows: the heavy ones, and an even sample of the rest.
func (b *beam) resample() {
	const wordsPerWork = 32
	cut, firstParent := b.cutOff(b.normalise()), int32(len(b.links)-len(b.kept))
	b.kept = b.kept[:0]
	owed := b.random.Float32()
	for _, t := range b.candidates {
		owed += min(1, t.weight/cut)
		if owed < 1 || len(b.kept) == b.width {
			continue
		}
		if !b.spend(2 + b.layers.width/wordsPerWork) {
			b.kept = nil
			return
		}
		used := b.layers.layer(b.spare, len(b.kept))
		copy(used, b.layers.layer(b.used, int(t.parent)))
		used.add(t.cell)
		owed, t.weight = owed-1, max(t.weight, cut)
		b.kept, b.links = append(b.kept, t), append(b.links, link{t.cell, firstParent + t.parent})
	}
	b.used, b.spare = b.spare, b.used
}

// normalise makes the weights on each cell add up to 1, and returns their total.
func (b *beam) normalise() (total float32) {
	for _, t := range b.candidates {
		b.cellWeights[t.cell] += t.weight
	}
	for i := range b.candidates {
		t := &b.candidates[i]
		t.weight /= b.cellWeights[t.cell]
		total += t.weight
	}
	for _, t := range b.candidates {
		b.cellWeights[t.cell] = 0
	}
	return total
}

// cutOff is about the weight at which the candidates fill the width, if lighter ones are kept in proportion.
func (b *beam) cutOff(total float32) float32 {
	const refinements = 3
	cut := total / float32(b.width)
	for range refinements {
		light, places := float32(0), b.width
		for _, t := range b.candidates {
			if t.weight >= cut {
				places--
			} else {
				light += t.weight
			}
		}
		if places <= 0 || light == 0 {
			break
		}
		cut = light / float32(places)
	}
	return cut
}

// trace follows the links back from the last, which completes the word.
func (b *beam) trace(isBackward bool) []int32 {
	path := make([]int32, len(b.word))
	for i, at := 0, int32(len(b.links)-1); i < len(path); i++ {
		path[i], at = b.links[at].cell, b.links[at].before
	}
	if !isBackward {
		slices.Reverse(path)
	}
	return path
}
