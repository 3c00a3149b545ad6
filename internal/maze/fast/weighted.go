package fast

import (
	"math"
	"math/bits"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/maze/fast/minheap"
)

// Dijkstra's search is simpler where a cell costs the same from every side. Cells leave the queue
// in order of cost, so the first neighbour to offer a way into a cell offers the best. Each cell is
// then queued once, and no table of distances is needed.

// whole is a weight, or once its cell is reached one of the 8 largest values: the move that led there.
type whole interface{ uint8 | uint16 }

// The sizes of a ring, which is above every weight. Larger weights would leave most of its buckets empty.
const smallRing, largeRing = 256, 1024

// cheapestByBuckets is Dial's algorithm, for small whole weights: the queue is a ring with a bucket
// for each total cost. All that it knows of a cell is in one [whole].
func cheapestByBuckets[W whole](s *search, weights []W, buckets uint32) (board.Path, bool, error) {
	reached := ^W(7)
	s.budget.UseEngine("buckets")
	cells, err := budget.Make[W](s.budget, s.open.Size(), "the visited cells")
	if err != nil {
		return nil, false, err
	}
	defer budget.Free(s.budget, cells)
	copy(cells, weights)
	markWalls(s.open, cells, reached)
	ring, mask := make([][]uint32, buckets), buckets-1
	defer func() {
		for _, bucket := range ring {
			budget.Free(s.budget, bucket)
		}
	}()
	ring[0], err = growQueue(s.budget, ring[0], 1, nil)
	if err != nil {
		return nil, false, err
	}
	ring[0], cells[s.start] = append(ring[0], uint32(s.start)), reached
	var offers [8 * wave]offer
	for total, emptyBuckets := uint32(0), 0; emptyBuckets < len(ring); {
		kept := max(0, len(ring[total])-wave)
		taken := ring[total][kept:]
		ring[total] = ring[total][:kept]
		if len(taken) == 0 {
			total, emptyBuckets = (total+1)&mask, emptyBuckets+1
			continue
		}
		if goal := s.firstGoal(taken); goal >= 0 {
			return s.retrace(goal, func(at int) board.Move { return board.Move(cells[at] - reached) }), true, nil
		}
		emptyBuckets = 0
		if !s.ticker.Add(int64(len(taken))) {
			break
		}
		count := 0
		for _, move := range s.moves {
			count += offerMove(s, offers[count:], cells, taken, move)
		}
		for _, o := range offers[:count] {
			bucket := &ring[(total+o.weight)&mask]
			if len(*bucket) == cap(*bucket) {
				*bucket, err = growQueue(s.budget, *bucket, 64, nil)
				if err != nil {
					return nil, false, err
				}
			}
			*bucket = append(*bucket, o.at)
		}
	}
	return nil, false, s.ticker.Err()
}

// wave is how many cells leave a bucket at a time.
const wave = 256

type offer struct {
	at     uint32
	weight uint32
}

// offerMove makes one move from each of the cells, lists the new cells that it reaches, and counts
// them. Which are new is a coin toss, so it does not branch on that.
func offerMove[W whole](s *search, offers []offer, cells []W, from []uint32, move board.Move) (count int) {
	reached := ^W(7)
	offset, mayCutCorner := uint32(s.open.Offset(move)), move.IsDiagonal() && s.rule == board.Strict
	for _, at := range from {
		if mayCutCorner && !s.open.CanMove(int(at), move, s.rule) {
			continue
		}
		weight := cells[at+offset]
		isNew := (uint32(weight) - uint32(reached)) >> 31
		offers[count] = offer{at + offset, uint32(weight)}
		cells[at+offset] = weight ^ (weight^(reached+W(move)))&W(-isNew)
		count += int(isNew)
	}
	return count
}

// firstGoal returns a goal among the cells, or -1.
func (s *search) firstGoal(cells []uint32) int {
	first, span := uint32(s.goals[0]), uint32(s.goals[len(s.goals)-1]-s.goals[0])
	for _, at := range cells {
		if at-first <= span && s.isGoal(int(at)) {
			return int(at)
		}
	}
	return -1
}

// cheapestByHeap takes any weights. A cell may be queued again only if a diagonal move costs more than a straight one.
func (s *search) cheapestByHeap(weights *board.Weights) (board.Path, bool, error) {
	s.budget.UseEngine("heap")
	cameBy, err := budget.Make[board.Move](s.budget, s.open.Size(), "the visited cells")
	if err != nil {
		return nil, false, err
	}
	defer budget.Free(s.budget, cameBy)
	var queue minheap.Heap // the bits of a float that is not negative are in the order of its value
	defer func() { budget.Free(s.budget, queue) }()
	offsets, isFirstOfferBest := s.open.Offsets(), s.diagonalCost != board.DiagonalCost
	markWalls(s.open, cameBy, 1)
	var fresh [8]board.Move
	for next := (minheap.Item{Node: uint32(s.start)}); s.ticker.Tick(); next = queue.Pop() {
		at, count := int(next.Node), 0
		if cameBy[at] == 0 || isFirstOfferBest {
			cameBy[at] = board.Move(next.Tag) + 1
			if s.isGoal(at) {
				return s.retrace(at, parents(cameBy).moveInto), true, nil
			}
			for _, move := range s.moves { // as in [offerMove], with no branch
				fresh[count&7] = move
				count += int((uint32(cameBy[at+offsets[move&7]]) - 1) >> 31)
			}
		}
		if cap(queue)-len(queue) < count {
			queue, err = growQueue(s.budget, queue, count, nil)
			if err != nil {
				return nil, false, err
			}
		}
		for _, move := range fresh[:count] {
			to := at + offsets[move&7]
			cost := weights.At(to)
			switch {
			case s.cutsCorner(at, move):
				continue
			case isFirstOfferBest:
				cameBy[to] = move + 1
			case move.IsDiagonal():
				cost *= math.Sqrt2
			}
			total := math.Float64frombits(uint64(next.Key)) + cost
			queue.Push(minheap.Item{Key: int64(math.Float64bits(total)), Node: uint32(to), Tag: uint32(move)})
		}
		if len(queue) == 0 {
			break
		}
	}
	return nil, false, s.ticker.Err()
}

// markWalls lets a search take the walls for cells that it has reached.
func markWalls[T ~uint8 | ~uint16](g *board.Board, cells []T, mark T) {
	for w, open := range g.Words {
		for walls := ^open; walls != 0; walls &= walls - 1 {
			cells[64*w+bits.TrailingZeros64(walls)] = mark
		}
	}
}
