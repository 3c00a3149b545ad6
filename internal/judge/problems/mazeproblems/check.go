package mazeproblems

import (
	"fmt"
	"strings"

	"puzzlekit/internal/judge/problems/compare"
	"puzzlekit/internal/judge/problems/spell"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/maze"
	"puzzlekit/internal/text"
)

func (r route) evidence() string {
	if !r.found {
		return ""
	}
	return fmt.Sprintf("the path %s leads there", text.Quote(r.path.String()))
}

func (r route) checkAny(output string) error {
	tokens := compare.NewOutput(output)
	var moves string
	if !tokens.AtEnd() || len(r.path) > 0 {
		var err error
		moves, err = tokens.Token("a path")
		if err != nil {
			return err
		}
	}
	if !tokens.AtEnd() {
		return verdict.Malformedf("more follows %s; expected the path as one word", text.Quote(moves))
	}
	return walk(r.maze, moves)
}

func (r route) checkShortest(output string) error {
	tokens := compare.NewOutput(output)
	if !tokens.Accept("YES") {
		return compare.Choice(output, "YES", "NO", r.evidence())
	}
	length, err := tokens.Int("the length of the path")
	if err != nil {
		return err
	}
	moves, err := tokens.Token("a path")
	if err != nil {
		return err
	}
	if err := walk(r.maze, moves); err != nil {
		return err
	}
	switch {
	case length != int64(len(moves)):
		return verdict.Wrongf("the length is given as %d, but the path has %s", length, text.Plural(len(moves), "step"))
	case len(moves) > len(r.path):
		return verdict.Wrongf("the path has %d steps, but the shortest has %d", len(moves), len(r.path))
	case len(moves) < len(r.path):
		return fmt.Errorf("the path is shorter than the judge's own, of %d steps", len(r.path))
	}
	return tokens.End()
}

// walk follows the moves from the start, and must end at the goal.
func walk(m *maze.Maze, moves string) error {
	at := m.Start
	for i, move := range moves {
		index := strings.IndexRune("UDLR", move) // in the order of [maze.Move]
		if index < 0 {
			return verdict.Malformedf("step %d is %q, expected U, D, L or R", i+1, move)
		}
		at = maze.Move(index).From(at)
		if !m.Contains(at) {
			return verdict.Wrongf("step %d (%c) leaves the maze", i+1, move)
		}
		if !m.IsOpen(at) {
			return verdict.Wrongf("step %d (%c) enters the wall at %s", i+1, move, spell.Cell(at.Row, at.Col))
		}
	}
	if goal := m.Goals[0]; at != goal {
		return verdict.Wrongf("the path ends at %s, not at %s", spell.Cell(at.Row, at.Col), spell.Cell(goal.Row, goal.Col))
	}
	return nil
}
