package sudoku

import (
	"context"
	"slices"

	"puzzlekit/internal/sudoku/board"
)

// Solved is a batch with its answers. It keeps its memory from one batch to the next.
type Solved struct {
	*Batch
	Found []uint8 // each puzzle's solutions: 0, 1, or 2 for several

	packed []board.Packed
	grid   Grid // the one solution of a batch that is not packed; else the last that was asked for
}

// SolveBatch is [Solver.Solve] for each puzzle. If it is stopped, Found covers those that were finished.
func (s *Solver) SolveBatch(ctx context.Context, b *Batch, into *Solved) error {
	into.Batch = b
	into.Found = into.Found[:0]
	into.packed = append(into.packed[:0], b.Packed...)
	count := len(b.Packed)
	if count > 0 && b.Kind == board.Usual && s.fast.IsAuto() {
		into.Found = slices.Grow(into.Found, count)[:count]
		done, err := s.fast.SolvePacked(ctx, into.packed, into.Found, s.options.Goal.ForSize(board.UsualSize))
		into.Found = into.Found[:done]
		return err
	}
	for i := range b.Lines {
		answer, err := s.Solve(ctx, b.Puzzle(i))
		if err != nil {
			return err
		}
		into.Found = append(into.Found, uint8(answer.Found))
		into.grid = answer.Solution
		if count > 0 && answer.Found > 0 {
			into.packed[i] = board.Pack(answer.Solution)
		}
	}
	return nil
}

// Solution is that of the i-th puzzle, if one was found. It is valid until the next call.
func (s *Solved) Solution(i int) Grid {
	if len(s.packed) > 0 {
		s.grid = s.Kind.Unpack(&s.packed[i], s.grid.Cells)
	}
	return s.grid
}

// AppendLines appends a line for each puzzle: its solution, or else none.
func (s *Solved) AppendLines(out []byte, none string) []byte {
	out = slices.Grow(out, len(s.Found)*(max(board.UsualCells, len(none))+1))
	for i, found := range s.Found {
		switch {
		case found == 0:
			out = append(out, none...)
		case len(s.packed) == 0:
			out = AppendLine(out, s.grid)
		case s.Kind.Size < board.UsualSize:
			out = append(out, s.packed[i][:s.Kind.Size*s.Kind.Size]...)
		default:
			out = out[:len(out)+board.UsualCells]
			*(*board.Packed)(out[len(out)-board.UsualCells:]) = s.packed[i] // append would call memmove
		}
		out = append(out, '\n')
	}
	return out
}
