package census

import (
	"cmp"
	"image"
	"math"
	"slices"

	"puzzlekit/internal/life/fast/bitslice"
	"puzzlekit/internal/life/fast/tiles"
	"puzzlekit/internal/life/rule"
)

// A cell's advance along a diagonal is x+y, x-y or the negative of one. In many rules, Conway's among them,
// no pattern's front advances by more than 1 in two generations. That is the pace of a glider, and of the
// spaceships at c/2. So one that is ahead of all else has escaped for ever.

var diagonals = [4]image.Point{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}

// advances is the least and the most advance in a box.
func (b box) advances(diagonal image.Point) (rear, front float64) {
	for axis, sign := range [2]float64{float64(diagonal.X), float64(diagonal.Y)} {
		rear += min(sign*b.least[axis], sign*b.most[axis])
		front += max(sign*b.least[axis], sign*b.most[axis])
	}
	return rear, front
}

// hasSpeedLimit checks two things. A cell ahead of the front is born only of all three cells behind it. And
// two such births side by side have one parent in common, which is too crowded to live and help in the next.
func hasSpeedLimit(r *rule.Rule) bool {
	for _, d := range diagonals {
		corner, a, b := rule.At(-d.X, -d.Y), rule.At(-d.X, 0), rule.At(0, -d.Y)
		crowded := rule.Centre | a | b | rule.At(d.X, -d.Y) | rule.At(-d.X, d.Y)
		tooQuick := []rule.Neighbourhood{corner, a, b, corner | a, corner | b, a | b, crowded, crowded | corner}
		if slices.ContainsFunc(tooQuick, r.Next) {
			return false
		}
	}
	return true
}

func (m motion) isAtSpeedLimit() bool {
	d := m.displacement
	return 2*(max(d.X, -d.X)+max(d.Y, -d.Y)) == m.period
}

// seemsToFly is a quick test of whether a tile's cells have moved at the speed limit in a step.
func seemsToFly(earlier, now *bitslice.Window) bool {
	if *earlier == *now {
		return false
	}
	from, to := earlier.Extent(), now.Extent()
	return from.Size() == to.Size() && motion{tiles.Stride, to.Min.Sub(from.Min)}.isAtSpeedLimit()
}

// ship is all the cells of a tile, which would move at the speed limit on their own.
type ship struct {
	*cycle
	box
	tile        tiles.Tile
	rear, front float64 // along one diagonal
}

// addShip adds a tile to a soup's ships, if it is one.
func (s *sieve) addShip(p *soup, t tiles.Tile) error {
	now, _ := s.batch.Cells(t)
	corner := s.batch.Corner(t)
	s.cells = s.cells[:0]
	for y := range len(now) {
		s.cells = s.cells.appendRow(corner.Add(image.Pt(0, y)), uint64(*now.Row(y)))
	}
	c, err := s.cycleOf(s.cells, tiles.Stride)
	if c != nil && c.isAtSpeedLimit() {
		p.ships = append(p.ships, ship{cycle: c, box: c.reach.at(s.cells[0].Point), tile: t})
	}
	return err
}

// takeEscaped takes out the ships of a soup that nothing can reach.
func (s *sieve) takeEscaped(p *soup) {
	for _, d := range diagonals {
		for _, gone := range s.escaped(p, shipsAlong(p.ships, d), d) {
			s.batch.Clear(gone.tile)
			p.objects = append(p.objects, gone.objects...)
			p.ships = slices.DeleteFunc(p.ships, func(other ship) bool { return other.tile == gone.tile })
		}
	}
}

// shipsAlong is the ships that fly along a diagonal, from the last to the first.
func shipsAlong(ships []ship, d image.Point) (along []ship) {
	for _, next := range ships {
		if 2*(next.displacement.X*d.X+next.displacement.Y*d.Y) == next.period {
			next.rear, next.front = next.advances(d)
			along = append(along, next)
		}
	}
	slices.SortFunc(along, func(a, b ship) int { return cmp.Compare(a.rear, b.rear) })
	return along
}

// safeLead is over 4, as cells that are no further apart may share a neighbour, and the 1/2 of an odd generation.
const safeLead = 4.6

// escaped is those of the ships along a diagonal that are ahead of all else. They may be abreast, if they never meet.
func (s *sieve) escaped(p *soup, along []ship, d image.Point) []ship {
	if len(along) == 0 {
		return nil
	}
	rest := math.Inf(-1) // the front of all else
	for _, t := range slices.Backward(s.batch.Of(p.number)) {
		now, _ := s.batch.Cells(t)
		if *now == (bitslice.Window{}) || slices.ContainsFunc(along, func(own ship) bool { return own.tile == t }) {
			continue
		}
		extent := now.Extent().Add(s.batch.Corner(t))
		_, front := box{most: [2]float64{float64(extent.Dx() - 1), float64(extent.Dy() - 1)}}.at(extent.Min).advances(d)
		rest = max(rest, front)
		if rest > along[len(along)-1].rear-safeLead {
			return nil
		}
	}
	for len(along) > 0 && rest > along[0].rear-safeLead {
		rest, along = max(rest, along[0].front), along[1:]
	}
	for i, a := range along {
		for _, b := range along[:i] {
			_, until, doMeet := meeting(&a.box, &b.box, a.velocity().minus(b.velocity()))
			if doMeet && until >= 0 {
				return nil
			}
		}
	}
	return along
}
