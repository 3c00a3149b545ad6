package census

import (
	"context"
	"slices"

	"puzzlekit/internal/life/rule"
)

// An island is cells that touch, in one generation or from one to the next. Islands are not yet
// objects: one may stop a birth beside another, as the halves of an aircraft carrier do. So each
// dead cell between islands is kept, and islands are joined until none would give birth there alone.
// Two blocks side by side need no such help, and stay two objects.

// islands is a union-find forest.
type islands struct {
	rule    *rule.Rule
	apart   rule.Neighbourhood // the places that are no neighbours
	parents []int32
	gaps    []gap
	isKept  map[gap]bool
}

// gap is the neighbourhood of a cell, by island.
type gap struct {
	count  int
	island [9]int32
	cells  [9]rule.Neighbourhood
}

func (g *gap) add(island int32, cells rule.Neighbourhood) {
	at := slices.Index(g.island[:g.count], island)
	if at < 0 {
		at, g.count = g.count, g.count+1
	}
	g.island[at], g.cells[at] = island, g.cells[at]|cells
}

func (s *islands) find(island int32) int32 {
	for s.parents[island] != island {
		s.parents[island] = s.parents[s.parents[island]]
		island = s.parents[island]
	}
	return island
}

func (s *islands) join(a, b int32) { s.parents[s.find(b)] = s.find(a) }

// meet looks at the cells around x, which are the last taken from their rows, and returns the island
// of one. They touch if the centre is alive, now or next.
func (s *islands) meet(rows *[3]cells, taken *[3]int, x int, touches bool) int32 {
	var g gap
	for r, row := range rows {
		for at := taken[r] - 1; at >= 0 && row[at].X >= x-1; at-- {
			row[at].island = s.find(row[at].island)
			if place := rule.At(row[at].X-x, r-1); place&s.apart == 0 {
				g.add(row[at].island, place)
			}
		}
	}
	switch {
	case g.count < 2:
	case touches:
		for _, other := range g.island[1:g.count] {
			s.join(g.island[0], other)
		}
	case g.count == 2 && s.firstBirth(&g) < 0, s.isKept[g]:
	default:
		s.isKept[g], s.gaps = true, append(s.gaps, g)
	}
	return g.island[0]
}

// firstBirth is the part of a gap that would give birth alone, or -1.
func (s *islands) firstBirth(g *gap) int { return slices.IndexFunc(g.cells[:g.count], s.rule.Next) }

// joinAcrossGaps makes the joins that are forced before any in which there is a choice.
func (s *islands) joinAcrossGaps(ctx context.Context) error {
	for mayChoose := false; ctx.Err() == nil; {
		hasJoined := false
		for i := range s.gaps {
			if s.joinAcross(&s.gaps[i], mayChoose && !hasJoined) {
				hasJoined = true
			}
		}
		if !hasJoined && mayChoose {
			break
		}
		mayChoose = !hasJoined
	}
	return ctx.Err()
}

func (s *islands) joinAcross(kept *gap, mayChoose bool) bool {
	var g gap
	for i := range kept.count {
		g.add(s.find(kept.island[i]), kept.cells[i])
	}
	parent := s.firstBirth(&g)
	if parent < 0 || g.count > 2 && !mayChoose {
		return false
	}
	inhibitor := (parent + 1) % g.count
	for i := range g.count {
		if !s.rule.Next(g.cells[parent] | g.cells[i]) {
			inhibitor = i
		}
	}
	s.join(g.island[parent], g.island[inhibitor])
	return true
}

// separate runs the cells for lead generations, and splits them into groups that evolve on their own
// for window generations more. The lead ties a spark to what threw it off.
func (t *taker) separate(start cells, lead, window int) ([]cells, error) {
	s := &islands{rule: &t.rule, parents: make([]int32, len(start)), isKept: map[gap]bool{}}
	if t.isHexagonal {
		s.apart = rule.At(1, -1) | rule.At(-1, 1)
	}
	for i := range s.parents {
		s.parents[i] = int32(i)
	}
	e := t.evolve(start)
	e.islands = s
	if err := e.run(lead); err != nil {
		return nil, err
	}
	middle := slices.Clone(e.now)
	if err := e.run(window); err != nil {
		return nil, err
	}
	if err := s.joinAcrossGaps(t.ctx); err != nil {
		return nil, err
	}

	// A counting sort by island keeps each group in reading order.
	sizes := make([]int32, len(start))
	for i := range middle {
		middle[i].island = s.find(middle[i].island)
		sizes[middle[i].island]++
	}
	var groups []cells
	free, numbers := make(cells, len(middle)), make([]int32, len(start))
	for _, c := range middle {
		if size := sizes[c.island]; numbers[c.island] == 0 {
			groups, free = append(groups, free[:0:size]), free[size:]
			numbers[c.island] = int32(len(groups))
		}
		groups[numbers[c.island]-1] = append(groups[numbers[c.island]-1], c)
	}
	return groups, nil
}
