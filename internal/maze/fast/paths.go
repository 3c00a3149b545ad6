package fast

import (
	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// pathLister is a depth-first search that enters a dead end once, not once for each way through it.
//
// A cell that is left without having led to a goal stays marked as dead, because only the path so
// far can be what cuts it off. When the search backs out of a cell that did lead to a goal, the dead
// cells around it can reach that goal again, and are revived. So the wait between two paths is
// linear in the board, and the search never has to ask whether a goal is still in reach.
type pathLister struct {
	*search
	states  []cellState
	offsets [8]int
	allowed [8]int   // the offsets, but 0 for a banned move: that leads to the path's own end, which is closed
	pending []uint32 // revived cells whose neighbours are still to be looked at
}

type cellState uint8

const (
	stateClosed cellState = iota // a wall, or on the path
	stateDead
	stateFree
	stateGoal
)

func (s *search) listPaths(yield func(board.Path) bool) error {
	s.budget.UseEngine("depth-first")
	if s.isGoal(s.start) {
		yield(board.Path{})
		return nil
	}
	states, err := budget.Make[cellState](s.budget, s.open.Size(), "the visited cells")
	if err != nil {
		return err
	}
	defer budget.Free(s.budget, states)
	for at := range s.open.Indices() {
		states[at] = stateFree
		if at%4096 == 0 && !s.ticker.Add(4096) {
			return s.ticker.Err()
		}
	}
	for _, goal := range s.goals {
		states[goal] = stateGoal
	}
	states[s.start] = stateClosed
	lister := pathLister{search: s, states: states, offsets: s.open.Offsets()}
	for _, move := range s.moves {
		lister.allowed[move] = lister.offsets[move]
	}
	lister.list(yield)
	return s.ticker.Err()
}

func (l *pathLister) list(yield func(board.Path) bool) {
	var path board.Path
	states, moves := l.states, l.rule.Moves()
	proven := 0 // the cells after this many moves of the path have each led to a goal
	for at, move := l.start, board.Up; l.ticker.Tick(); {
		for move < moves && (states[at+l.allowed[move&7]] < stateFree || l.cutsCorner(at, move)) {
			move++
		}
		if move < moves {
			to := at + l.offsets[move&7]
			path = append(path, move)
			if states[to] == stateFree {
				states[to], at, move = stateClosed, to, board.Up
				continue
			}
			if !yield(path) {
				return
			}
			path, proven, move = path[:len(path)-1], len(path)-1, move+1
			continue
		}
		switch {
		case len(path) == 0:
			return
		case len(path) > proven:
			states[at] = stateDead
		default:
			l.revive(at, moves)
			proven--
		}
		last := path[len(path)-1]
		path, at, move = path[:len(path)-1], at-l.offsets[last&7], last+1
	}
}

// revive frees a cell and the dead cells that are connected to it.
func (l *pathLister) revive(at int, moves board.Move) {
	l.states[at] = stateFree
	for {
		for move, offset := range l.offsets[:moves] {
			if to := at + offset; l.states[to] == stateDead && !l.cutsCorner(at, board.Move(move)) {
				l.states[to] = stateFree
				l.pending = append(l.pending, uint32(to))
			}
		}
		last := len(l.pending) - 1
		if last < 0 || !l.ticker.Tick() {
			return
		}
		at, l.pending = int(l.pending[last]), l.pending[:last]
	}
}
