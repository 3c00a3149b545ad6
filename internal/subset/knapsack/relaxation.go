package knapsack

import (
	"math"
	"math/big"

	"puzzlekit/internal/subset/exact"
)

// relaxation is Lagrange's: it puts a price on weight and on size in place of their bounds. Any prices give a true
// bound on the profit, so they are sought in floating point, and only then used exactly.
type relaxation struct {
	weightPrice, sizePrice exact.Int
	bound                  exact.Int
	result, product        *big.Int // scratch
}

// A relaxation counts in fractions of a unit of profit.
const fractionBits = 60

func relax(items []load, least, most load) relaxation {
	lp := linearProgram{items: make([]point, len(items)), least: least.point(), most: most.point()}
	for i, item := range items {
		lp.items[i] = item.point()
	}
	_, prices := lp.solve(onSize, point{})
	r := relaxation{result: new(big.Int), product: new(big.Int)}
	r.weightPrice, r.sizePrice = scaled(prices[onWeight]), scaled(prices[onSize])
	r.bound = exact.Max(r.weightPrice.Mul(least.weight), r.weightPrice.Mul(most.weight))
	r.bound = r.bound.Add(exact.Max(r.sizePrice.Mul(least.size), r.sizePrice.Mul(most.size)))
	var profitable load
	for _, item := range items {
		if r.reducedProfit(item).Sign() > 0 {
			profitable = profitable.plus(item)
		}
	}
	r.bound = r.bound.Add(exact.FromBig(new(big.Int).Set(r.reducedProfit(profitable))))
	return r
}

// ceiling is the most profit that a subset can have.
func (r relaxation) ceiling() exact.Int { return r.bound.FloorDiv(exact.NewInt(1 << fractionBits)) }

// lossAt is how far a profit is below the bound.
func (r relaxation) lossAt(profit exact.Int) float64 {
	return r.bound.Sub(profit.Mul(exact.NewInt(1 << fractionBits))).Float()
}

// reducedProfit is a profit less the prices. To leave an item where it is positive, or take one where it is negative,
// is a loss: it lowers the bound by so much. The next call overwrites the result.
func (r relaxation) reducedProfit(a load) *big.Int {
	r.result.Lsh(a.profit.Big(), fractionBits)
	r.result.Sub(r.result, r.product.Mul(a.weight.Big(), r.weightPrice.Big()))
	return r.result.Sub(r.result, r.product.Mul(a.size.Big(), r.sizePrice.Big()))
}

// scaled is a price in those fractions, or 0 if the numbers were too large for floating point.
func scaled(price float64) exact.Int {
	price = math.Ldexp(price, fractionBits)
	if math.IsNaN(price) || math.IsInf(price, 0) {
		return exact.Int{}
	}
	whole, _ := big.NewFloat(price).Int(nil)
	return exact.FromBig(whole)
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
	const growth, highestPrice, mostCuts = 1 << 10, 1e30, 50
	side, inside := math.Copysign(1, outside[axis]-target), outside
	for price := 1.0; (inside[axis]-target)*side > 0; price *= growth {
		if price > highestPrice {
			return inside, found
		}
		outside = inside
		inside, found = at(side * price)
	}
	// Kelley's cutting planes: try the price at which the choices on the two sides are equally good.
	for range mostCuts {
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
