package fast

import "puzzlekit/internal/subset/problem"

// tableWalk lists the subsets that have no condition but on their sum. A [reachTable] then answers
// every question of the search with one look-up, so it goes from cell to cell in machine words.
type tableWalk struct {
	*solver
	path
	order  problem.Order
	ends   []int32
	shifts []int // the values
	names  []int // their items
}

func (s *solver) walkTable(in instance, order problem.Order, t *reachTable, yield func(problem.Subset) bool) error {
	w := tableWalk{s, path{yield: yield}, order, t.ends[0], make([]int, len(in.values)), in.items}
	for i, value := range in.values {
		w.shifts[i] = int(value.Small())
	}
	w.visit(0, t.origin)
	return s.ticker.Err()
}

func (w *tableWalk) visit(from, cell int) bool {
	ends, n := w.ends, len(w.shifts)
	fits, end := int(ends[cell]) > n, min(int(ends[cell]), n)
	if !w.ticker.Add(int64(1+max(0, end-from))) || fits && w.order != problem.IncludeFirst && !w.send() {
		return false
	}
	i, direction := from, 1
	if w.order == problem.ExcludeFirst {
		i, direction = end-1, -1
	}
	for ; from <= i && i < end; i += direction {
		if next := cell + w.shifts[i]; uint(next) < uint(len(ends)) && int(ends[next]) > i+1 {
			w.push(w.names[i])
			if !w.visit(i+1, next) {
				return false
			}
			w.pop()
		}
	}
	return !fits || w.order != problem.IncludeFirst || w.send()
}
