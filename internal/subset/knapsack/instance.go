package knapsack

import (
	"iter"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/problem"
)

// load is what an item, or several, add up to.
type load struct{ weight, size, profit exact.Int }

func (a load) plus(b load) load {
	return load{a.weight.Add(b.weight), a.size.Add(b.size), a.profit.Add(b.profit)}
}

func (a load) minus(b load) load {
	return load{a.weight.Sub(b.weight), a.size.Sub(b.size), a.profit.Sub(b.profit)}
}

func (a load) times(n exact.Int) load {
	return load{a.weight.Mul(n), a.size.Mul(n), a.profit.Mul(n)}
}

func (a load) bytes() int64 { return a.weight.Bytes() + a.size.Bytes() + a.profit.Bytes() }

// isWithin ignores the profit.
func (a load) isWithin(least, most load) bool {
	return !a.weight.Less(least.weight) && !most.weight.Less(a.weight) &&
		!a.size.Less(least.size) && !most.size.Less(a.size)
}

// extremes is the least and the most that taking or leaving an item adds to the weight and the size.
func (a load) extremes() (least, most load) {
	return load{weight: exact.Min(a.weight, exact.Int{})}, load{weight: exact.Max(a.weight, exact.Int{}), size: a.size}
}

// instance is a problem in whole numbers.
type instance struct {
	items       []load // of size 0, unless the size is bounded
	least, most load
	widest      load // no subset has a number of greater absolute value
	isOneSided  bool // no subset is too light
	isSized     bool
	repeat      bool
}

func newInstance(p problem.Problem) instance {
	if p.Max == nil { // a lower bound becomes a capacity
		p = p.Mirrored()
	}
	in := instance{items: make([]load, len(p.Values)), repeat: p.Repeat}
	in.isSized = p.MinItems > 0 || p.MaxItems < len(p.Values) || p.Repeat && p.MaxItems <= problem.MaxRepeated
	places, profitPlaces := p.Places(), problem.New(p.Profits).Places()
	for i, value := range p.Values {
		in.items[i] = load{weight: value.Floor(places), profit: p.Profits[i].Floor(profitPlaces)}
		if in.isSized {
			in.items[i].size = exact.NewInt(1)
		}
		least, most := in.items[i].extremes()
		in.least, in.most = in.least.plus(least), in.most.plus(most)
	}
	if p.Max != nil {
		in.most.weight = p.Max.Floor(places)
	}
	in.isOneSided = p.Min == nil || !in.least.weight.Less(p.Min.Ceil(places))
	if !in.isOneSided {
		in.least.weight = p.Min.Ceil(places)
	}
	in.least.size, in.most.size = exact.NewInt(int64(p.MinItems)), exact.NewInt(int64(p.MaxItems))
	for _, item := range in.items {
		in.widest = in.widest.plus(load{item.weight.Abs(), item.size, item.profit.Abs()}.times(in.maxCopies(item)))
	}
	return in
}

// maxCopies is no fewer than a subset can have of an item.
func (in *instance) maxCopies(item load) exact.Int {
	if !in.repeat {
		return exact.NewInt(1)
	}
	return in.most.weight.Abs().FloorDiv(item.weight).Add(exact.NewInt(1))
}

// bundle is some copies of an item.
type bundle struct {
	load
	item   int
	copies exact.Int
}

// bundles is an item or, with repeats, 1, 2, 4 and more copies of it, which make each number of copies in one way.
func (in *instance) bundles(item int) iter.Seq[bundle] {
	return func(yield func(bundle) bool) {
		b := bundle{in.items[item], item, exact.NewInt(1)}
		if !in.repeat {
			yield(b)
			return
		}
		for b.isWithin(load{}, in.most) && yield(b) {
			b.load, b.copies = b.plus(b.load), b.copies.Add(b.copies)
		}
	}
}
