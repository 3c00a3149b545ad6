package sudokucmd

import (
	"context"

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
	run.Enum(cmd, &o.techniques, "techniques", "those that may be used", sudoku.BasicTechniques, sudoku.AllTechniques)
	o.addFlags(cmd)
	run.Attach(cmd, run.Spec{Formats: formats, Shows: formats, Default: textFormat, Inputs: sudoku.InputFormats(), Unit: workUnit}, work)
}

// pipeline answers each puzzle that has a solution with some lines about it.
func (o *logicOptions) pipeline(s *run.Session, appendLines func(out []byte, a answer) []byte) *pipeline {
	p := o.inputOptions.pipeline(s, sudoku.Usual)
	p.parsing.BatchSize, p.notesSeveral = slowBatchSize, true
	p.prepare = func(_ context.Context, _ *sudoku.Solver, page *page) error {
		if len(page.Lines) > 0 && page.Puzzle(0).Shape().Constraints != nil { // a batch has one shape
			message := "the techniques do not cover the " + string(page.Puzzle(0).Shape().Constraints[0].Kind) + " rule"
			for i := range page.Lines {
				page.refusals = append(page.refusals, page.errorAt(i, message+`; "puzzle sudoku" solves it`))
			}
			return nil
		}
		page.text = p.out.appendEach(page.text, &page.Solved, appendLines)
		return nil
	}
	return p
}
