package pruned

// Beyond this many steps the routes are too many to try, and the bound says nothing.
const (
	routeStepsForWord = 1 << 18
	routeStepsForArm  = 1 << 9
)

// rooms bounds a path by the narrow places that are not cut vertices, such as two doorways that
// join four rooms. Each narrow cell is a room of its own, the rest fall into connected rooms, and
// every route from room to room is tried. A room gives all its cells that the colours of its doors
// allow, however often it is entered.
type rooms struct {
	*problem
	roomOf []int32 // by cell, from 1
	cells  []int32 // those that have a room
	list   []room
	doors  []door
	goal   int32
	steps  int
}

type room struct {
	cells             [2]int32 // by colour
	finish            [2]int32 // by colour: what a path gains by ending there, or unreachable
	starts            [2]bool  // by colour: whether the word can start there
	firstDoor         int
	lastDoor          int
	visits, imbalance int32 // on the route so far; imbalance is the cells taken of colour 0 less those of colour 1
}

type door struct{ inside, outside int32 }

func newRooms(p *problem) rooms { return rooms{problem: p, roomOf: make([]int32, len(p.Cells))} }

// mayHoldWord reports whether some route is long enough for the whole word.
func (r *rooms) mayHoldWord(s *state) bool {
	r.reset(len(r.word), routeStepsForWord)
	finish := func(cell int32) int32 {
		if r.allows(len(r.word)-1, cell) {
			return 0
		}
		return unreachable
	}
	for cell := range int32(len(r.Cells)) {
		if s.isOpen(cell) && r.roomOf[cell] == 0 {
			r.addRoom(s, cell, finish)
		}
	}
	for i := range r.list {
		for colour, canStart := range r.list[i].starts {
			if canStart && r.enter(&r.list[i], colour, 0) {
				return true
			}
		}
	}
	return false
}

// mayHoldArm reports whether some route from its head is long enough for an arm.
func (r *rooms) mayHoldArm(s *state, a arm) bool {
	r.reset(a.length+1, routeStepsForArm)
	finish := func(cell int32) int32 { return r.finish(s, a, cell) }
	r.addRoom(s, a.head, finish)
	for i := 0; i < len(r.doors) && len(r.list) <= routeStepsForArm; i++ {
		if cell := r.doors[i].outside; r.roomOf[cell] == 0 {
			r.addRoom(s, cell, finish)
		}
	}
	return len(r.list) > routeStepsForArm || r.enter(&r.list[0], r.colour(a.head), 0)
}

func (r *rooms) reset(goal, steps int) {
	for _, cell := range r.cells {
		r.roomOf[cell] = 0
	}
	r.cells, r.list, r.doors = r.cells[:0], r.list[:0], r.doors[:0]
	r.goal, r.steps = int32(goal), steps
}

// addRoom adds the room of a cell.
func (r *rooms) addRoom(s *state, seed int32, finish func(cell int32) int32) {
	found := room{finish: [2]int32{unreachable, unreachable}, firstDoor: len(r.doors)}
	number, isAlone := int32(len(r.list)+1), !s.isOpen(seed) || r.isNarrow(s, seed)
	r.roomOf[seed], r.cells = number, append(r.cells, seed)
	for i := len(r.cells) - 1; i < len(r.cells); i++ {
		cell := r.cells[i]
		colour := r.colour(cell)
		found.cells[colour]++
		found.finish[colour] = max(found.finish[colour], finish(cell))
		found.starts[colour] = found.starts[colour] || r.allows(0, cell)
		for exits := r.exits[cell]; exits != 0; exits &= exits - 1 {
			switch next := r.neighbour(cell, exits); {
			case !s.isOpen(next) || r.roomOf[next] == number:
			case isAlone || r.roomOf[next] != 0 || r.isNarrow(s, next):
				r.doors = append(r.doors, door{cell, next})
			default:
				r.roomOf[next], r.cells = number, append(r.cells, next)
			}
		}
		r.spend(3)
	}
	found.lastDoor = len(r.doors)
	r.list = append(r.list, found)
}

// isNarrow reports whether the cell's open neighbours are cut off from one another in the ring of
// 8 cells around it.
func (r *rooms) isNarrow(s *state, cell int32) bool {
	down := int32(r.Stride)
	var ring [8]bool // clockwise from the top, so the sides are at even places
	for i, step := range [...]int32{-down, -down + 1, 1, down + 1, down, down - 1, -1, -down - 1} {
		ring[i] = s.isOpen(cell + step)
	}
	groups := 0
	for i := 0; i < len(ring); i += 2 {
		side, corner, nextSide := ring[i], ring[i+1], ring[(i+2)%len(ring)]
		endsGroup := (side || corner) && !nextSide
		if r.Alternates() { // without diagonals, two sides are joined only through their corner
			endsGroup = side && (!corner || !nextSide)
		}
		if endsGroup {
			groups++
		}
	}
	return groups > 1
}

// enter reports whether a route that has so many cells, and now comes into a room on a cell of
// that colour, may reach the goal.
func (r *rooms) enter(in *room, colour int, length int32) bool {
	r.steps -= 1 + in.lastDoor - in.firstDoor
	if r.steps < 0 || !r.spend(1) {
		return true
	}
	if in.visits == in.cells[0]+in.cells[1] {
		return false
	}
	before := *in
	defer func() { *in = before }()
	length -= r.capacity(in)
	in.visits++
	leave := func(by int) int32 {
		in.imbalance = before.imbalance + int32(1-colour-by)
		return length + r.capacity(in)
	}
	for by, gain := range in.finish {
		if gain >= 0 && leave(by)+gain >= r.goal {
			return true
		}
	}
	for _, d := range r.doors[in.firstDoor:in.lastDoor] {
		total := leave(r.colour(d.inside))
		if total > 0 && r.enter(&r.list[r.roomOf[d.outside]-1], r.colour(d.outside), total) {
			return true
		}
	}
	return false
}

// capacity is the most cells that a room gives to its visits so far.
func (r *rooms) capacity(in *room) int32 {
	switch {
	case in.visits == 0:
		return 0
	case !r.Alternates():
		return in.cells[0]
	}
	pairs := min(in.cells[0]-max(in.imbalance, 0), in.cells[1]-max(-in.imbalance, 0))
	return 2*pairs + max(in.imbalance, -in.imbalance)
}
