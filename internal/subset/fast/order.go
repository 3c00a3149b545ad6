package fast

import (
	"cmp"
	"slices"

	"puzzlekit/internal/subset/exact"
)

// largestFirst orders the values by falling magnitude, in which bounds prune soonest.
// Of two with the same magnitude, the positive one comes first.
func (in instance) largestFirst() instance {
	return in.pick(in.orderBy(func(value exact.Int) exact.Int {
		key := value.Abs().Neg()
		key = key.Add(key)
		if value.IsNegative() {
			key = key.Add(exact.NewInt(1))
		}
		return key
	}))
}

// byValue is the indices in ascending order of value.
func (in instance) byValue() []int {
	return in.orderBy(func(value exact.Int) exact.Int { return value })
}

// orderBy is the indices in ascending order of a key, and then of item. The keys move with them,
// since to look each up would miss the cache.
func (in instance) orderBy(key func(exact.Int) exact.Int) []int {
	type keyed struct {
		key   exact.Int
		index int
	}
	sorted := make([]keyed, len(in.values))
	for i, value := range in.values {
		sorted[i] = keyed{key(value), i}
	}
	slices.SortFunc(sorted, func(a, b keyed) int {
		if order := a.key.Cmp(b.key); order != 0 {
			return order
		}
		return cmp.Compare(in.items[a.index], in.items[b.index])
	})
	indices := make([]int, len(sorted))
	for i := range sorted {
		indices[i] = sorted[i].index
	}
	return indices
}

// sortedValues is the values, ascending. As machine words they sort several times as fast.
func (in instance) sortedValues() []exact.Int {
	if !in.isSmall() {
		return slices.SortedFunc(slices.Values(in.values), exact.Int.Cmp)
	}
	words, sorted := make([]int64, len(in.values)), make([]exact.Int, len(in.values))
	for i, value := range in.values {
		words[i] = value.Small()
	}
	slices.Sort(words)
	for i, word := range words {
		sorted[i] = exact.NewInt(word)
	}
	return sorted
}
