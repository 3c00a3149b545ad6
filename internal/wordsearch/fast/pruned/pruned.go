// Package pruned finds one long bending word, by pruning, when plain depth-first search cannot.
//
// Such a word is long and repetitive, on a board of few letters, so it has a vast number of
// beginnings. If it is absent, the reason is nearly always one that counting can show: too few
// cells of a letter and colour, letters too far apart ([layers]), or too little room behind narrow
// places ([blocks], [rooms]). Or else it would have to cross itself. If it is present, the need is to
// avoid early mistakes, or to mend them.
//
// So the bounds are first tried on the empty board. Then the searches take turns: a [walk] that
// runs to its end, short walks in random orders, one that roams without looking back, and either a
// [stretcher], for long runs of one letter, or a [beam].
package pruned

import (
	"context"
	"math/rand/v2"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/wordsearch/coded"
)

// The most memory that the searches and bounds take, the layers aside.
const (
	bytesPerCell   = 96
	bytesPerLetter = 64
)

// workPerCell is the length of the shortest turn.
const workPerCell = 64

// heuristicTurns is how many turns the stretcher or the beam has for each of a walk.
const heuristicTurns = 4

// Find returns the cells of the word, which is not empty, or nil if it is absent.
func Find(ctx context.Context, g *coded.Grid, word []coded.Letter, b *budget.Budget) (path []int32, err error) {
	err = solve(ctx, g, word, b, func(p *problem) { path = p.find(b) })
	return path, err
}

// Each yields every path of the word in reading order. The slice is reused.
func Each(ctx context.Context, g *coded.Grid, word []coded.Letter, b *budget.Budget, yield func([]int32) bool) error {
	return solve(ctx, g, word, b, func(p *problem) {
		w := p.newWalk()
		w.begin(plan{})
		for w.run(forever) == found {
			if !yield(w.path) {
				return
			}
		}
	})
}

func solve(ctx context.Context, g *coded.Grid, word []coded.Letter, b *budget.Budget, search func(*problem)) error {
	bytes := bytesPerCell*int64(len(g.Cells)) + bytesPerLetter*int64(len(word)) + layerBytes(len(g.Cells), len(word))
	if err := b.Reserve(bytes, "the pruned search"); err != nil {
		return err
	}
	defer b.Release(bytes)
	p := newProblem(g, word, b.Ticker(ctx))
	defer p.ticker.Flush()
	if p.narrow() {
		search(p)
	}
	return p.ticker.Err()
}

// find lets the searches take turns. The lengths of the turns follow Luby's sequence
// (1 1 2 1 1 2 4 ...), since nothing tells how long a lucky attempt needs.
func (p *problem) find(b *budget.Budget) []int32 {
	random := rand.New(rand.NewPCG(1, 2))
	anchor := p.rarestPosition()
	complete, restarting, heuristic := p.newWalk(), p.newWalk(), p.heuristic(anchor, b, random)
	complete.begin(plan{anchor: anchor, rightFirst: 2*anchor >= len(p.word), enclosure: 1, random: random})
	for round := 1; p.ticker.Err() == nil; round++ {
		luby := engine.Luby(round)
		turn := workPerCell * int64(luby) * int64(len(p.Cells))
		if path := heuristic(turn); path != nil {
			return path
		}
		roaming := p.randomPlan(anchor, random)
		roaming.enclosure, roaming.anyStart = -random.IntN(2), true
		restarting.begin(roaming)
		if restarting.roam(workPerCell*int64(luby)*int64(len(p.word))) == found {
			return restarting.path
		}
		restarting.begin(p.randomPlan(anchor, random))
		for _, w := range []*walk{complete, restarting} {
			switch w.run(turn) {
			case found:
				return w.path
			case exhausted:
				return nil
			case paused:
			}
		}
	}
	return nil
}

// heuristic is the search that suits the word. It takes a turn, and returns a path or nil.
func (p *problem) heuristic(anchor int, b *budget.Budget, random *rand.Rand) func(turn int64) []int32 {
	if stretcher := p.newStretcher(anchor, random); stretcher != nil {
		return stretcher.try
	}
	return p.newBeam(b, random).try
}

func (p *problem) randomPlan(anchor int, random *rand.Rand) plan {
	anchors := [...]int{anchor, anchor, 0, len(p.word) - 1}
	return plan{
		anchor: anchors[random.IntN(len(anchors))], rightFirst: random.IntN(2) == 0,
		anyStart: random.IntN(2) == 0, enclosure: 1, random: random,
	}
}
