package knapsack

import (
	"math"
	"slices"

	"puzzlekit/internal/subset/problem"
)

// diagram is a zero-suppressed decision diagram: each node stands for some subsets, and shares them with others.
type diagram []node

// node is the subsets of taking, each with some copies of an item added, and those of leaving.
type node struct {
	item, copies    int32
	taking, leaving int
}

// The nodes at which every path ends.
const (
	emptySubset = 0
	noSubset    = -1
)

// noItem comes after every item.
const noItem = math.MaxInt32

func newDiagram() diagram { return diagram{emptySubset: {item: noItem}} }

// add cuts a number of copies down to one that is still too many for any subset.
func (d *diagram) add(b bundle, taking, leaving int) int {
	*d = append(*d, node{int32(b.item), int32(min(b.copies.Float(), problem.MaxRepeated+1)), taking, leaving})
	return len(*d) - 1
}

// product is the unions of a subset from each of three nodes, and of the copies of an item that are still owed.
type product struct {
	nodes      [3]int
	item, owed int32
}

// countOne adds up the copies of each item in one subset of a product.
func (d diagram) countOne(p product, copies []int64) {
	for _, at := range p.nodes {
		for ; at != emptySubset; at = d[at].taking {
			copies[d[at].item] += int64(d[at].copies)
		}
	}
}

func (d diagram) hasEmptySubset(p product) bool {
	for _, at := range p.nodes {
		for at > emptySubset {
			at = d[at].leaving
		}
		if at == noSubset {
			return false
		}
	}
	return p.owed == 0
}

// firstItem needs a diagram whose paths go through the items in order.
func (d diagram) firstItem(products []product) int32 {
	first := int32(noItem)
	for _, p := range products {
		if p.owed > 0 {
			return p.item
		}
		first = min(first, d[p.nodes[0]].item, d[p.nodes[1]].item, d[p.nodes[2]].item)
	}
	return first
}

// split parts the subsets that have their first item, less one copy of it, from those that have none.
func (d diagram) split(products []product, item int32) (with, without []product) {
	without = products[:0]
	for _, p := range products {
		if p.owed > 0 {
			with = append(with, product{p.nodes, item, p.owed - 1})
			continue
		}
		for i := range p.nodes {
			for !p.isEmpty() && d[p.nodes[i]].item == item {
				n := d[p.nodes[i]]
				p.nodes[i] = n.taking
				with = append(with, product{p.nodes, item, n.copies - 1})
				p.nodes[i] = n.leaving
			}
		}
		if !p.isEmpty() {
			without = append(without, p)
		}
	}
	return with, without
}

func (p *product) isEmpty() bool { return slices.Contains(p.nodes[:], noSubset) }

// walk visits the best subsets in lexicographic order. It is backtracking with no dead ends.
func (l *layers) walk(visit func(problem.Subset) bool) error {
	const bytesPerProduct = 96 // with its share of a step
	var items []int
	path := [][]product{l.bests} // what may still follow each beginning of the items
	for isNew := true; l.ticker.Tick(); {
		rest := path[len(items)]
		if isNew && slices.ContainsFunc(rest, l.hasEmptySubset) && !visit(problem.Subset{Items: items}) {
			return nil
		}
		item := l.firstItem(rest)
		isNew = item != noItem
		switch {
		case isNew && len(items) == problem.MaxRepeated:
			return problem.ErrTooLong
		case isNew:
			with, without := l.split(rest, item)
			if err := l.budget.Reserve(int64(cap(with))*bytesPerProduct, "the best subsets"); err != nil {
				return err
			}
			path[len(items)] = without
			path, items = append(path, with), append(items, int(item))
		case len(items) == 0:
			return nil
		default:
			l.budget.Release(int64(cap(rest)) * bytesPerProduct)
			path, items = slices.Delete(path, len(items), len(path)), items[:len(items)-1]
		}
	}
	return l.ticker.Err()
}
