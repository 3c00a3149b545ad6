package sudokucmd

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/sudoku"
)

// logicOptions is what explain and rate share.
type logicOptions struct {
	inputOptions
	techniques sudoku.Techniques
}

func (o *logicOptions) attach(cmd *cobra.Command, formats []string, work func(*run.Session, []string) error) {
	o.techniques = sudoku.AllTechniques
	run.Enum(cmd, &o.techniques, "techniques", "the techniques to use", sudoku.BasicTechniques, sudoku.AllTechniques)
	o.addFlags(cmd)
	run.Attach(cmd, textSpec(formats...), work)
}

// pipeline answers each puzzle that has a solution with some lines about it.
func (o *logicOptions) pipeline(s *run.Session, appendLines func(out []byte, a answer) []byte) *pipeline {
	p := o.inputOptions.pipeline(s, sudoku.Usual)
	p.parsing.BatchSize = slowBatchSize
	p.notesSeveral = true
	p.prepare = func(_ context.Context, _ *sudoku.Solver, r *result) error {
		r.refusals = refuseConstraints(r)
		if r.refusals == nil {
			r.text = p.out.appendEach(r.text, &r.Solved, appendLines)
		}
		return nil
	}
	return p
}

// refuseConstraints has an error for each puzzle of a batch with a rule such as a cage. A batch has one shape.
func refuseConstraints(r *result) (refusals []error) {
	shape := r.Kind.Variant
	if shape == nil || shape.Constraints == nil {
		return nil
	}
	message := fmt.Sprintf(`the techniques do not cover the %s rule; "puzzle sudoku" solves it`, shape.Constraints[0].Kind)
	for _, line := range r.Lines {
		refusals = append(refusals, errorAt(r.input, line, message))
	}
	return refusals
}
