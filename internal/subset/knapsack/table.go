package knapsack

import (
	"math"
	"slices"
)

// table is Bellman's dynamic program. By weight, a cell has the greatest profit of the subsets that weigh just
// so much. By profit, it has the least weight, negated, so that both tables maximize.
type table struct {
	plain
	method string
	top    int64 // the last cell
}

func (p plain) smallerTable() table {
	var profits int64
	for _, piece := range p.pieces {
		profits += piece.profit
	}
	if profits < p.capacity {
		return table{p, byProfitTable, profits}
	}
	return table{p, byWeightTable, p.capacity}
}

func (t table) cells() float64 { return float64(len(t.pieces)) * float64(t.top+1) }

// bytes is for a word a cell, and a bit for each piece in each cell.
func (t table) bytes() float64 { return 8*float64(t.top+1+int64(len(t.pieces))) + t.cells()/8 }

// move is how many cells a piece goes on, and what it adds to a cell.
func (t table) move(p piece) (step int, gain int64) {
	if t.method == byProfitTable {
		return int(p.profit), -p.weight
	}
	return int(p.weight), p.profit
}

// fill returns the pieces of a best subset.
func (s *solver) fill(t table) (taken []piece, err error) {
	defer s.budget.Mark()()
	if err := s.budget.Reserve(int64(t.bytes()), "the table"); err != nil {
		return nil, err
	}
	const unreached = math.MinInt64 / 2 // the totals are small, so it neither overflows nor comes within bounds
	cells, improved := slices.Repeat([]int64{unreached}, int(t.top+1)), make([][]uint64, len(t.pieces))
	cells[0] = 0
	for i, piece := range t.pieces {
		step, gain := t.move(piece)
		improved[i] = improve(cells, step, gain)
		if !s.ticker.Add(t.top) {
			return nil, s.ticker.Err()
		}
	}
	cell := slices.Index(cells, slices.Max(cells))
	if t.method == byProfitTable {
		for cell = len(cells) - 1; cells[cell] < -t.capacity; {
			cell--
		}
	}
	for i, piece := range slices.Backward(t.pieces) {
		if improved[i][cell/64]>>(cell%64)&1 != 0 {
			step, _ := t.move(piece)
			taken, cell = append(taken, piece), cell-step
		}
	}
	return taken, nil
}

// improve offers one piece to every cell, and returns a bit for each cell that took it.
func improve(cells []int64, step int, gain int64) []uint64 {
	improved := make([]uint64, (len(cells)+63)/64)
	for word := len(improved) - 1; word >= step/64; word-- {
		first := max(64*word, step)
		to := cells[first:min(64*word+64, len(cells))]
		from := cells[first-step:][:len(to)]
		var bits uint64
		for i := len(to) - 1; i >= 0; i-- {
			best := max(to[i], from[i]+gain)
			bits = bits<<1 | uint64(to[i]-best)>>63
			to[i] = best
		}
		improved[word] = bits << (first % 64)
	}
	return improved
}
