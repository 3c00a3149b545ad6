package board

import (
	"fmt"
	"math"
)

// MaxBreaks is the limit on [StateRules.Breaks]. A search keeps one more than that in 16 bits.
const MaxBreaks = math.MaxUint16 - 1

// StateRules make what a path may do next, or what that costs, depend on what it has done.
type StateRules struct {
	Breaks   int             // how often a path may enter a wall
	Letters  map[Cell]Letter // the keys and doors, whose cells are open on the bitmap
	Wanted   Keys            // a path ends only once it holds these; if there are no goals, it ends there and then
	TurnCost float64         // of a quarter turn; not with a knight
	Facing   *Move           // at the start; nil is any way
}

// HasState reports whether a search must know more of a path than its last cell.
func (r *StateRules) HasState() bool { return r.Breaks > 0 || len(r.Letters) > 0 || r.TurnCost > 0 }

// Keys is a set of keys, with a bit for each letter.
type Keys uint32

// Letter is a key, from 'a' to 'z', or a door, from 'A' to 'Z'. The zero value is neither.
type Letter byte

// Gives is the key that lies here, if any.
func (l Letter) Gives() Keys {
	if l < 'a' {
		return 0
	}
	return 1 << (l - 'a')
}

// Needs is the key to this door, if it is one.
func (l Letter) Needs() Keys {
	if l < 'A' || l > 'Z' {
		return 0
	}
	return 1 << (l - 'A')
}

// IsLocked reports whether this is a door that none of the keys opens.
func (l Letter) IsLocked(held Keys) bool { return l.Needs()&^held != 0 }

// AllKeys is the keys that lie in the maze.
func (r *StateRules) AllKeys() (keys Keys) {
	for _, letter := range r.Letters {
		keys |= letter.Gives()
	}
	return keys
}

// Headings is the ways that a path may face at its start. If turns are free, one is enough.
func (m *Maze) Headings() []Move {
	switch {
	case m.TurnCost == 0:
		return []Move{Up}
	case m.Facing != nil:
		return []Move{*m.Facing}
	}
	return []Move{Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight}[:m.Diagonal.Moves()]
}

// bearings is each move's angle from Up, in eighths of a full turn.
var bearings = [moveCount]int{Up: 0, UpRight: 1, Right: 2, DownRight: 3, Down: 4, DownLeft: 5, Left: 6, UpLeft: 7}

// TurnLength is the cost of turning from one heading to another, the shorter way round.
func (r *StateRules) TurnLength(from, to Move) float64 {
	eighths := (bearings[to] - bearings[from]) & 7
	return r.TurnCost * float64(min(eighths, 8-eighths)) / 2
}

func (r *StateRules) turnsLength(p Path) (total float64) {
	if r.TurnCost == 0 || len(p) == 0 {
		return 0
	}
	if r.Facing != nil {
		total = r.TurnLength(*r.Facing, p[0])
	}
	for i, move := range p[1:] {
		total += r.TurnLength(p[i], move)
	}
	return total
}

// CheckLength refuses a length that may have been rounded. A path can cost more than the sum of
// the weights if it pays for turns, or enters a cell twice.
func (r *StateRules) CheckLength(length float64) error {
	if r.HasState() && length > MaxTotalWeight {
		return fmt.Errorf("a path costs more than %d, the limit", int64(MaxTotalWeight))
	}
	return nil
}
