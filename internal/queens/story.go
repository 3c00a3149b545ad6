package queens

import (
	"slices"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/text"
	"puzzlekit/internal/trace"
)

func story(b Board) trace.Story[grid.Cell] {
	alone := newConstraints(b) // of one queen at a time
	attacker := func(at *trace.Node[grid.Cell]) grid.Cell {
		queens := slices.Concat(b.Placed(), at.Parent.Choices())
		return queens[slices.IndexFunc(queens, func(q grid.Cell) bool {
			alone.set(q.Row, q.Col, true)
			defer alone.set(q.Row, q.Col, false)
			return alone.forbid(at.Choice.Row, at.Choice.Col)
		})]
	}
	return trace.Story[grid.Cell]{
		Title: text.Plural(b.Side(), "queen"),
		Describe: func(e *trace.Event, at *trace.Node[grid.Cell]) {
			e.Cell, e.Name = &at.Choice, at.Choice.String()
			if e.Reason == attacked {
				e.Reason += " by " + attacker(at).String()
			}
		},
		Draw: func(queens []grid.Cell) (picture.Picture, error) {
			if err := trace.CheckBoard(b.Side(), b.Side()); err != nil {
				return picture.Picture{}, err
			}
			columns := slices.Repeat(Solution{-1}, b.Side())
			for _, q := range slices.Concat(b.Placed(), queens) {
				columns[q.Row] = int32(q.Col)
			}
			return Draw(b, columns), nil
		},
	}
}
