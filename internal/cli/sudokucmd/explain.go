package sudokucmd

import (
	"fmt"
	"iter"
	"math"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/sudoku/logic"
)

type explainOptions struct {
	logicOptions
	limit int
}

func newExplain() *cobra.Command {
	var o explainOptions
	cmd := &cobra.Command{
		Use:   "explain [FILE...]",
		Short: "List the steps that a person would take",
		Long: `Lists the steps to the solution, each by the simplest technique that makes progress.

  basic   singles, locked candidates, naked and hidden pairs, triples and quads, X-wing,
          swordfish and XY-wing
  all     then skyscraper, two-string kite, turbot fish, empty rectangle, XYZ-wing, W-wing,
          jellyfish, unique rectangle, BUG+1, and alternating chains (the default)

When those run out, a trial step places a digit of the solution, and later steps are marked (trial).`,
		Example: `  puzzle sudoku explain today.txt
  puzzle sudoku explain --limit 1 today.txt                     # a hint
  puzzle sudoku explain --limit 20 -f candidates today.txt      # the pencil marks after 20 steps`,
	}
	run.Int(cmd, &o.limit, "limit", "stop after `N` steps of each puzzle; 1 is a hint", 1, math.MaxInt)
	o.attach(cmd, []string{textFormat, candidatesFormat, "json"}, func(s *run.Session, files []string) error {
		appendLines := o.appendSteps
		switch {
		case s.Format("") == candidatesFormat:
			appendLines = o.appendPosition
		case s.IsJSON():
			appendLines = o.appendStepsJSON
		}
		p := o.pipeline(s, appendLines)
		p.out.alwaysBlock = true
		return p.run(files)
	})
	return cmd
}

// steps yields those up to the limit.
func (o *explainOptions) steps(a answer) iter.Seq[sudoku.Step] {
	return func(yield func(sudoku.Step) bool) {
		number := 0
		for step := range sudoku.Explain(a.puzzle, a.solved(), o.techniques) {
			number++
			if !yield(step) || number == o.limit {
				return
			}
		}
	}
}

func (o *explainOptions) appendPosition(out []byte, a answer) []byte {
	position := a.puzzle.Clone()
	for step := range o.steps(a) {
		step.Apply(&position)
	}
	return append(appendPencilMarks(out, position), '\n')
}

func (o *explainOptions) appendSteps(out []byte, a answer) []byte {
	number := 0
	for step := range o.steps(a) {
		number++
		mark := ""
		if step.OnTrial && step.Technique != logic.Trial {
			mark = " (trial)"
		}
		out = fmt.Appendf(out, "%d. %s%s: %s\n", number, step.Technique, mark, step)
	}
	if number == 0 {
		return append(out, "Already solved.\n"...)
	}
	return out
}

func (o *explainOptions) appendStepsJSON(out []byte, a answer) []byte {
	steps := []stepJSON{}
	for step := range o.steps(a) {
		steps = append(steps, newStepJSON(step, a.puzzle))
	}
	out = appendSolvedFields(out, a)
	out = appendField(out, "steps", steps)
	return append(out, "}\n"...)
}

type stepJSON struct {
	Technique string          `json:"technique"`
	Cells     []grid.Cell     `json:"cells"`
	Placed    *candidateJSON  `json:"placed,omitempty"`
	Removed   []candidateJSON `json:"removed,omitempty"`
	Chain     []nodeJSON      `json:"chain,omitempty"`
	Trial     bool            `json:"trial"`
	Text      string          `json:"text"`
}

type candidateJSON struct {
	Cell  grid.Cell `json:"cell"`
	Digit string    `json:"digit"`
}

type nodeJSON struct {
	Cells []grid.Cell `json:"cells"`
	Digit string      `json:"digit"`
}

func cellAt(cell int, g sudoku.Grid) grid.Cell {
	return grid.Cell{Row: cell / g.Size, Col: cell % g.Size}
}

func cellsAt(cells []int, g sudoku.Grid) (all []grid.Cell) {
	for _, cell := range cells {
		all = append(all, cellAt(cell, g))
	}
	return all
}

func newStepJSON(step sudoku.Step, puzzle sudoku.Grid) stepJSON {
	candidate := func(c logic.Candidate) candidateJSON {
		return candidateJSON{cellAt(c.Cell, puzzle), puzzle.Symbols.Name(c.Digit)}
	}
	j := stepJSON{
		Technique: step.Technique.String(), Cells: cellsAt(step.Cells, puzzle),
		Trial: step.OnTrial, Text: step.String(),
	}
	for _, node := range step.Chain {
		j.Chain = append(j.Chain, nodeJSON{cellsAt(node.Cells, puzzle), puzzle.Symbols.Name(node.Digit)})
	}
	if step.Places() {
		j.Placed = new(candidate(step.Placed))
	}
	for _, c := range step.Removed {
		j.Removed = append(j.Removed, candidate(c))
	}
	return j
}
