package knapsack

import (
	"math"
	"math/rand/v2"

	"puzzlekit/internal/subset/exact"
)

// relaxation is Lagrange's: it puts a price on weight and on size in place of their bounds. An item's reduced profit
// is its profit less those prices. To leave it where that is positive, or take it where that is negative, is a loss:
// it lowers the upper bound by so much. Any prices give a true bound, so floating point will do, with a margin.
type relaxation struct {
	prices  point
	reduced []float64
	base    exact.Int // the profit of the items whose reduced profit is positive
	excess  float64   // of the bound over the base
}

// nudge is the most that is added to all the profits, at random, so that items of equal rate differ in their losses.
// A narrow gap then frees few of them, which is often enough to find a subset that reaches the bound.
const nudge = 0.25

// relax gives no bound if the numbers are too large for floating point.
func (in *instance) relax() relaxation {
	const roundingError, largest = 0x1p-48, 1e300
	lp := linearProgram{items: make([]point, len(in.items)), least: in.least.point(), most: in.most.point()}
	random, nudges := rand.New(rand.NewPCG(0, 0)), make([]float64, len(in.items))
	for i, item := range in.items {
		nudges[i] = nudge * random.Float64() / float64(len(in.items))
		lp.items[i] = item.times(in.maxCopies(item)).point()
		lp.items[i][onProfit] += nudges[i]
	}
	r := relaxation{reduced: make([]float64, len(in.items))}
	_, r.prices = lp.solve(onSize, point{})

	var base load
	var magnitude float64
	for i, item := range lp.items {
		copies := in.maxCopies(in.items[i])
		r.reduced[i] = item.net(&r.prices) / copies.Float()
		magnitude += math.Abs(item[onProfit]) + math.Abs(item[onWeight]*r.prices[onWeight])
		magnitude += math.Abs(item[onSize] * r.prices[onSize])
		if r.reduced[i] > 0 {
			base = base.plus(in.items[i].times(copies))
			r.excess += nudges[i]
		}
	}
	least, most := in.least.minus(base).point(), in.most.minus(base).point()
	for _, axis := range []int{onWeight, onSize} {
		worth := max(least[axis]*r.prices[axis], most[axis]*r.prices[axis])
		r.excess += worth
		magnitude += math.Abs(worth)
	}
	if math.IsNaN(magnitude) || magnitude > largest {
		return relaxation{reduced: make([]float64, len(in.items)), excess: math.Inf(1)}
	}
	r.base = base.profit
	r.excess += magnitude * roundingError
	return r
}

// lossAt is the most loss of a subset with so much profit. It is negative if there is none.
func (r relaxation) lossAt(profit exact.Int) float64 {
	const roundingError = 1e-8 // of a sum of losses
	return (r.base.Sub(profit).Float() + r.excess) * (1 + roundingError)
}

// point is a load in floating point, or the prices of its parts.
type point [3]float64

const (
	onProfit = iota
	onWeight
	onSize
)

func (a load) point() point { return point{a.profit.Float(), a.weight.Float(), a.size.Float()} }

// linearProgram is the problem in which a fraction of an item may be taken.
type linearProgram struct {
	items       []point
	least, most point
}

// solve keeps to the bounds on an axis and on those below it, and pays the given prices for those above.
// It returns what the best choice adds up to, and the prices that lead to it.
func (lp linearProgram) solve(axis int, prices point) (total, found point) {
	if axis == onProfit {
		return lp.takeProfitable(prices), prices
	}
	at := func(price float64) (total, found point) {
		trial := prices
		trial[axis] = price
		return lp.solve(axis-1, trial)
	}
	outside, found := at(0)
	target := min(max(outside[axis], lp.least[axis]), lp.most[axis])
	if target == outside[axis] {
		return outside, found
	}
	// Raise the price until the choice is on the other side of the target. If it never is, nothing fits.
	const growth, highestPrice, maxCuts = 1 << 10, 1e30, 50
	side, inside := math.Copysign(1, outside[axis]-target), outside
	for price := 1.0; (inside[axis]-target)*side > 0; price *= growth {
		if price > highestPrice {
			return inside, found
		}
		outside = inside
		inside, found = at(side * price)
	}
	// Kelley's cutting planes: try the price at which the choices on the two sides are equally good.
	for range maxCuts {
		var next point
		next, found = at((outside.net(&prices) - inside.net(&prices)) / (outside[axis] - inside[axis]))
		if (outside[axis]-next[axis])*(next[axis]-inside[axis]) <= 0 {
			break
		}
		if (next[axis]-target)*side > 0 {
			outside = next
		} else {
			inside = next
		}
	}
	share := (target - inside[axis]) / (outside[axis] - inside[axis])
	for i := range total {
		total[i] = inside[i] + share*(outside[i]-inside[i])
	}
	return total, found
}

func (lp linearProgram) takeProfitable(prices point) point {
	var profit, weight, size float64
	for i := range lp.items {
		if item := &lp.items[i]; item.net(&prices) > 0 {
			profit, weight, size = profit+item[onProfit], weight+item[onWeight], size+item[onSize]
		}
	}
	return point{profit, weight, size}
}

func (p *point) net(prices *point) float64 {
	return p[onProfit] - p[onWeight]*prices[onWeight] - p[onSize]*prices[onSize]
}
