package fast

import (
	"context"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/pages"
)

// stateSearch is Dijkstra's search over a cell, the keys held, the heading and the walls broken.
//
// The first three make a node, and each set of keys gets its layer of nodes when a path first holds it.
// Broken walls take no room: a path that comes to a node later than another is of use only if it has more
// breaks left. Paths of one cost are extended a wave at a time, as the queue hands them out.
type stateSearch[L lives] struct {
	*search
	maze  *board.Maze
	steps [8]step // one for each of the moves
	unit  float64 // the cost of a length of 1

	estimate      func(board.Cell) board.Cost // as in A*, it is part of a path's cost; nil if there is none
	deferredSteps uint32                      // all, unless the moves cost the same
	useful        board.Keys                  // the others open nothing, and are left where they lie
	headingBits   uint8                       // the low bits of a node
	headingMask   uint32

	terrain []terrain
	best    []L // by node: the most lives with which any path has come to it
	blank   []L // a layer that no path has entered
	layers  []board.Keys
	layerOf map[board.Keys]int
	queue   bucketQueue

	claimed, deferred [8 * narrowWave]walker
}

// narrowWave is how many walkers leave a bucket at a time. On open ground, A* follows that many paths to the goal.
const narrowWave = 128

// lives is one more than the walls that a path may yet break.
type lives interface{ uint8 | uint16 }

// walker is the head of a path. With a fifth field, the compiler would not keep it in registers.
type walker struct {
	node, at uint32
	parent   uint32 // the walker before it, by the order in which they were settled
	tag      uint32 // its lives, and above them its last move
}

const (
	noParent  = math.MaxUint32
	livesBits = 16
	unclaimed = 1 << 24 // in a tag: its node has yet to be compared with its lives
)

func (w walker) lives() uint32    { return w.tag & (1<<livesBits - 1) }
func (w walker) move() board.Move { return board.Move(w.tag >> livesBits) }

// step is what a move adds to the fields of a walker, once that has lost its heading.
type step struct{ node, at, tag uint32 }

var errTooManyStates = fmt.Errorf("%w: the search has more than %d states", budget.ErrGaveUp, uint32(noParent))

// ShortestOverStates returns a cheapest path from any of the starts, and the cell at which it ends.
func ShortestOverStates(
	ctx context.Context, m *board.Maze, starts []board.Cell, b *budget.Budget,
) (path board.Path, end board.Cell, found bool, err error) {
	defer b.Mark()()
	var parents []uint32
	var moves []board.Move
	defer func() { pages.Free(parents); pages.Free(moves) }()
	last, err := searchStates(ctx, m, starts, b, func(settled []walker, _ float64) (goOn bool, err error) {
		first := len(parents)
		parents, err = extendTable(b, parents, len(settled))
		if err != nil {
			return false, err
		}
		moves, err = extendTable(b, moves, len(settled))
		if err != nil {
			return false, err
		}
		for i, w := range settled {
			parents[first+i], moves[first+i] = w.parent, w.move()
		}
		return true, nil
	})
	if last == nil || err != nil {
		return nil, end, false, err
	}
	for parent, move := last.parent, last.move(); parent != noParent; parent, move = parents[parent], moves[parent] {
		path = append(path, move)
	}
	slices.Reverse(path)
	return path, m.CellAt(int(last.at)), true, nil
}

// extendTable appends zeros to a table. Unlike [budget.Grow] it reserves only the added memory,
// since [pages] can grow a table without copying it.
func extendTable[T any](b *budget.Budget, table []T, more int) ([]T, error) {
	size := len(table) + more
	if size <= cap(table) {
		return table[:size], nil
	}
	if int64(size) > noParent {
		return table, errTooManyStates
	}
	capacity := max(size, cap(table)+cap(table)/4)
	if err := b.Reserve(int64(capacity-cap(table))*budget.SizeOf[T](), "the search's states"); err != nil {
		return table, err
	}
	return pages.Extend(table, capacity)[:size], nil
}

// settledFunc is told each wave of paths that are worth extending, and their length if the maze has no goal.
type settledFunc func(settled []walker, length float64) (goOn bool, err error)

// searchStates returns the first walker to come to its end, or nil. Its caller gives the memory back to the budget.
func searchStates(
	ctx context.Context, m *board.Maze, starts []board.Cell, b *budget.Budget, report settledFunc,
) (*walker, error) {
	b.UseEngine("states")
	s := newSearch(ctx, m, b)
	defer s.ticker.Flush()
	if m.Breaks < math.MaxUint8 {
		return (&stateSearch[uint8]{search: s, maze: m}).run(starts, report)
	}
	return (&stateSearch[uint16]{search: s, maze: m}).run(starts, report)
}

func (s *stateSearch[L]) run(starts []board.Cell, report settledFunc) (*walker, error) {
	defer func() { pages.Free(s.best) }()
	if err := s.prepare(starts); err != nil {
		return nil, err
	}
	var taken [narrowWave]walker
	for number := uint32(0); !s.queue.isEmpty(); {
		count, cost := s.queue.pop(taken[:])
		settled, last, err := s.settle(taken[:count])
		if last != nil || err != nil {
			return last, err
		}
		if !s.ticker.Add(int64(len(settled))) {
			return nil, s.ticker.Err()
		}
		if goOn, err := report(settled, cost/s.unit); !goOn {
			return nil, err
		}
		claimed, deferred := s.extend(settled, number)
		switch {
		case s.deferredSteps != 0:
			err = s.enqueueByPrice(deferred, cost, settled, number)
		case s.estimate != nil: // a move away from the goal adds 2 to the whole path, and any other nothing
			if err := s.queue.push(cost, claimed...); err != nil {
				return nil, err
			}
			err = s.queue.push(cost+2, deferred...)
		default:
			err = s.queue.push(cost+1, claimed...)
		}
		if err != nil {
			return nil, err
		}
		number += uint32(len(settled))
	}
	return nil, nil
}

func (s *stateSearch[L]) prepare(starts []board.Cell) error {
	m := s.maze
	if !hasUniformMoves(m) {
		s.deferredSteps = math.MaxUint8
	}
	isStraight := s.rule.Moves() == 4 && m.Banned == 0
	isPlainGrid := m.Weights == nil && !m.ThinWalls && !m.Knight
	if len(s.goals) == 1 && isPlainGrid && (isStraight || s.deferredSteps != 0) {
		s.estimate = s.estimator()
	}
	s.unit, s.queue.budget = 1, s.budget
	if m.HasLongDiagonals() && m.Weights == nil {
		s.unit = float64(board.StraightCost) // so that equal lengths share a bucket
	}
	if m.TurnCost > 0 {
		s.headingBits = uint8(2 + m.Diagonal.Moves()/8)
	}
	s.headingMask = 1<<s.headingBits - 1
	for i, move := range s.moves {
		at := uint32(m.Index(move.From(board.Cell{})) - m.Index(board.Cell{}))
		s.steps[i] = step{at<<s.headingBits + uint32(move)&s.headingMask, at, uint32(move) << livesBits}
	}
	if err := s.survey(); err != nil {
		return err
	}
	for _, start := range starts {
		at, cost := uint32(m.Index(start)), m.CostToStartAt(start)*s.unit
		if s.estimate != nil {
			cost += s.inUnits(s.estimate(start))
		}
		for _, heading := range m.Headings() {
			tag := unclaimed | uint32(heading)<<livesBits | uint32(m.Breaks+1)
			first := walker{node: at<<s.headingBits + uint32(heading), at: at, parent: noParent, tag: tag}
			if err := s.queue.push(cost, first); err != nil {
				return err
			}
		}
	}
	return nil
}

// inUnits is exact: the divisor is 1, or else it divides the cost.
func (s *stateSearch[L]) inUnits(cost board.Cost) float64 {
	return float64(cost) / (float64(board.StraightCost) / s.unit)
}

// settle keeps the walkers that are better than any before them, and lets them pay for the wall that they are in.
// It stops at one that is at its end.
func (s *stateSearch[L]) settle(walkers []walker) (settled []walker, last *walker, err error) {
	count := 0
	for _, w := range walkers {
		ground := s.terrain[w.at]
		if ground&(letter|goal) != 0 {
			var isAtEnd bool
			w, isAtEnd, err = s.meet(w)
			if err != nil || isAtEnd {
				return nil, new(w), err
			}
		}
		toll := uint32(ground & wall) // a life
		before := toll
		if w.tag&unclaimed != 0 {
			before = uint32(s.best[w.node])
			s.best[w.node] = L(max(before, w.lives()))
		}
		if w.lives() > before {
			w.tag -= toll
			walkers[count] = w
			count++
		}
	}
	return walkers[:count], nil, nil
}

// meet stops a walker at a locked door, or lets it pick up a key, and reports whether it is at its end.
func (s *stateSearch[L]) meet(w walker) (_ walker, isAtEnd bool, err error) {
	m, held, ground := s.maze, s.keysOf(w), s.terrain[w.at]
	l := m.Letters[m.CellAt(int(w.at))]
	if l.IsLocked(held) {
		w.tag = 0 // no lives
	}
	if l.Gives()&s.useful&^held != 0 {
		held |= l.Gives()
		first, err := s.layer(held)
		if err != nil {
			return w, false, err
		}
		w.node = uint32(first) + w.node%uint32(s.layerSize())
		w.tag |= unclaimed
	}
	isAtGoal := ground&goal != 0 || m.Goals == nil && m.Wanted != 0
	return w, isAtGoal && m.Wanted&^held == 0 && w.lives() > uint32(ground&wall), nil
}

// extend makes every move from a wave of walkers, the first of which has the given number. A path claims its
// node at once unless it is deferred, because a cheaper one may yet come there.
func (s *stateSearch[L]) extend(walkers []walker, number uint32) (claimed, deferred []walker) {
	best, allowed := s.best, uint32(1)<<len(s.moves)-1
	claims, deferrals := 0, 0
	for _, w := range walkers {
		// Which way a maze goes on cannot be predicted, so all the ways are tried before any branch.
		node, lives := w.node&^s.headingMask, w.lives()
		isBetter := func(i int) uint32 { return (uint32(best[node+s.steps[i].node]) - lives) >> 31 << i }
		better := isBetter(0) | isBetter(1) | isBetter(2) | isBetter(3)
		if len(s.moves) > 4 {
			better |= isBetter(4) | isBetter(5) | isBetter(6) | isBetter(7)
		}
		defers := s.deferredSteps | uint32(s.terrain[w.at]>>awayShift)
		for better &= allowed; better != 0; better &= better - 1 {
			i := bits.TrailingZeros32(better) & 7
			step := &s.steps[i]
			next := walker{node + step.node, w.at + step.at, number, lives + step.tag}
			if defers>>i&1 != 0 {
				next.tag |= unclaimed
				s.deferred[deferrals] = next
				deferrals++
			} else {
				best[next.node] = L(lives)
				s.claimed[claims] = next
				claims++
			}
		}
		number++
	}
	return s.claimed[:claims], s.deferred[:deferrals]
}

// enqueueByPrice takes any rules. The parents, which are numbered from the first, had the given cost.
func (s *stateSearch[L]) enqueueByPrice(offers []walker, cost float64, parents []walker, first uint32) error {
	m := s.maze
	for _, w := range offers {
		parent, move := parents[w.parent-first], w.move()
		if m.ThinWalls {
			w.tag -= uint32(s.terrain[(parent.at+w.at)/2] & wall)
		}
		if w.lives() == 0 || move.IsDiagonal() && s.rule == board.Strict && !s.isClear(parent, move) {
			continue
		}
		var price float64
		switch from := s.open.Cell(int(parent.at)); {
		case m.Weights != nil:
			price = m.MoveCost(move, move.From(from))
		case s.estimate != nil:
			price = s.inUnits(s.cost(move) + s.estimate(move.From(from)) - s.estimate(from))
		default:
			price = s.inUnits(s.cost(move))
		}
		if err := s.queue.push(cost+price+s.unit*m.TurnLength(parent.move(), move), w); err != nil {
			return err
		}
	}
	return nil
}

// isClear reports whether neither cell beside a diagonal move is a wall or a locked door.
func (s *stateSearch[L]) isClear(from walker, move board.Move) bool {
	by := move.From(board.Cell{})
	for _, side := range [2]int{int(from.at) + by.Col, int(from.at) + by.Row*s.open.Stride} {
		t := s.terrain[side]
		if t&wall != 0 || t&letter != 0 && s.maze.Letters[s.open.Cell(side)].IsLocked(s.keysOf(from)) {
			return false
		}
	}
	return true
}

// bit compiles to no branch.
func bit(isSet bool) int {
	if isSet {
		return 1
	}
	return 0
}
