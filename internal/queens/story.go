package queens

import (
	"slices"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/text"
	"puzzlekit/internal/trace"
)

func story(b Board) trace.Story[grid.Cell] {
	rules := newConstraints(b) // which hold one queen at a time
	attacker := func(at *trace.Node[grid.Cell]) grid.Cell {
		attacks := func(q grid.Cell) bool {
			rules.set(q.Row, q.Col, true)
			defer rules.set(q.Row, q.Col, false)
			return rules.forbid(at.Choice.Row, at.Choice.Col)
		}
		queens := slices.Concat(b.Placed(), at.Parent.Choices())
		return queens[slices.IndexFunc(queens, attacks)]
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
			columns := b.With(queens).PlacedColumns(make(Solution, b.Side()))
			return Draw(b, columns), nil
		},
	}
}
