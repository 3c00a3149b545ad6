package subset

import "math"

// under lists the subsets whose sum is under one bound, with no other condition. That is the contest
// problem, where every node is a line of output, so it has a search of its own in machine words.
type under struct {
	*solver
	trail
	order Order
	steps []underStep
}

type underStep struct {
	value int64
	need  int64 // the room that taking this item needs, given all the negative values after it
	least int64 // of the needs from here on
	item  int
}

func (in instance) isPlain() bool {
	return in.isOneSided() && in.sizes.isFree() && !in.distinct && in.isSmall()
}

func (s *solver) listUnder(in instance, order Order, yield func(Subset) bool) error {
	sign, room := int64(1), in.goal.hi.Small()
	if in.goal.lo != in.reach.lo {
		sign, room = -1, -in.goal.lo.Small()
	}
	n := len(in.values)
	u := under{s, trail{yield: yield}, order, make([]underStep, n+1)}
	u.steps[n] = underStep{need: math.MaxInt64, least: math.MaxInt64}
	var negatives int64
	for i := n - 1; i >= 0; i-- {
		value := sign * in.values[i].Small()
		u.steps[i] = underStep{value, value + negatives, min(value+negatives, u.steps[i+1].least), in.items[i]}
		negatives += min(value, 0)
	}
	if order == Lex {
		u.listLex(room)
	} else {
		u.visit(0, room)
	}
	return s.ticker.Err()
}

// listLex is [under.visit] for the default order, as one loop. It does not enter a leaf, which most nodes are.
func (u *under) listLex(room int64) {
	steps, yield := u.steps, u.yield
	items, indices := make([]int, len(steps)), make([]int, len(steps))
	if room >= 0 && !yield(Subset{Items: items[:0]}) {
		return
	}
	for i, depth, shared := 0, 0, 0; ; i++ {
		for steps[i].need > room {
			if steps[i].least <= room {
				i++
				continue
			}
			if depth--; depth < 0 {
				return
			}
			i, shared = indices[depth], min(shared, depth)
			room += steps[i].value
			i++
		}
		items[depth] = steps[i].item
		left := room - steps[i].value
		if left >= 0 {
			if !u.ticker.Tick() || !yield(Subset{items[:depth+1], shared}) {
				return
			}
			shared = depth
		}
		if steps[i+1].least <= left {
			indices[depth], room = i, left
			if depth++; left >= 0 {
				shared = depth
			}
		}
	}
}

func (u *under) visit(from int, room int64) bool {
	if !u.ticker.Tick() || room >= 0 && u.order == ExcludeFirst && !u.send() {
		return false
	}
	end := from
	for u.steps[end].least <= room {
		end++
	}
	i, direction := from, 1
	if u.order == ExcludeFirst {
		i, direction = end-1, -1
	}
	for ; from <= i && i < end; i += direction {
		if step := &u.steps[i]; step.need <= room {
			u.push(step.item)
			if !u.visit(i+1, room-step.value) {
				return false
			}
			u.pop()
		}
	}
	return room < 0 || u.order == ExcludeFirst || u.send()
}
