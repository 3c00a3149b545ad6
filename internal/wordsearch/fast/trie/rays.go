package trie

import (
	"context"
	"math/bits"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/wordsearch/coded"
)

// EachSighting follows the trie along the 8 rays from each cell, and so meets the straight words in reading order.
func (t *Trie) EachSighting(ctx context.Context, g *coded.Grid, b *budget.Budget, visit func(Node, Sighting)) error {
	ticker := b.Ticker(ctx)
	defer ticker.Flush()
	for cell, letter := range g.Cells {
		first := t.Child(Root, letter)
		if first == Root {
			continue
		}
		if t.IsWord(first) {
			visit(first, Sighting(cell*directions))
		}
		steps := int64(1)
		for onward := t.onward(first, g, int32(cell)); onward != 0; onward &= onward - 1 {
			direction := bits.TrailingZeros(onward)
			step := int(g.Steps[direction])
			for n, at := t.Child(first, g.Cells[cell+step]), cell+step; n != Root; n = t.Child(n, g.Cells[at]) {
				if t.IsWord(n) {
					visit(n, Sighting(cell*directions+direction))
				}
				at, steps = at+step, steps+1
			}
		}
		if !ticker.Add(steps) {
			break
		}
	}
	return ticker.Err()
}

// onward has a bit for each step from a cell that may lead to a child of the node. It takes no branch for a neighbour.
func (t *Trie) onward(n Node, g *coded.Grid, cell int32) (steps uint) {
	mask := uint64(t.nodes[n].mask&^endsWord) | 1<<(coded.QuickLetters+1)
	for i, step := range g.Steps {
		steps |= uint(mask>>(min(g.Cells[cell+step], coded.QuickLetters+1)&63)&1) << (i & 7)
	}
	return steps
}
