package board

import (
	"iter"
	"slices"
)

// Path is the moves from the start to a goal.
type Path []Move

// Cells yields the start, and then the cell after each move.
func (p Path) Cells(start Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		at := start
		for _, move := range p {
			if !yield(at) {
				return
			}
			at = move.From(at)
		}
		yield(at)
	}
}

// End is the cell after the last move.
func (p Path) End(start Cell) Cell {
	for _, move := range p {
		start = move.From(start)
	}
	return start
}

// String is the letters of a path of straight moves, or else its moves between spaces.
func (p Path) String() string {
	spaced := slices.ContainsFunc(p, func(m Move) bool { return !m.IsStraight() })
	return string(p.Append(nil, spaced))
}

// Append appends the letters of the moves. Any but straight ones must be spaced.
func (p Path) Append(out []byte, spaced bool) []byte {
	if !spaced {
		from := len(out)
		out = slices.Grow(out, len(p)+1)[:from+len(p)]
		letters := out[from:][:len(p)]
		for i, move := range p {
			letters[i] = "UDLR"[move&3]
		}
		return out
	}
	for i, move := range p {
		if i > 0 {
			out = append(out, ' ')
		}
		out = append(out, move.String()...)
	}
	return out
}
