package sudokucmd

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/text"
)

// hasOmissions reports whether a batch is a puzzle that may have a rule which was not read.
func hasOmissions(b *sudoku.Batch) bool {
	return len(b.Lines) == 1 && b.Kind.Variant != nil && b.Kind.Variant.Omitted != nil
}

// describeOmissions is such as "its link also has drawn lines and rules in words".
func describeOmissions(b *sudoku.Batch) string {
	var parts []string
	for _, name := range b.Kind.Variant.Omitted {
		parts = append(parts, cmp.Or(map[string]string{
			"line": "drawn lines", "cage": "drawn cages", "circle": "drawn circles", "rectangle": "drawn rectangles",
			"text": "drawn text", "ruleset": "rules in words", "title": "a title that names another rule", "solution": "a solution",
		}[name], name))
	}
	return "its link also has " + text.And(parts)
}

// noteOmissions tells what a picture of such a puzzle leaves out. Nobody looks for the link's solution in it.
func (p *pipeline) noteOmissions(input string, b *sudoku.Batch) {
	if p.session.IsPicture() && hasOmissions(b) && !slices.Equal(b.Kind.Variant.Omitted, []string{"solution"}) {
		p.session.Notef("%s:%d: the picture may lack a rule: %s", input, b.Lines[0], describeOmissions(b))
	}
}

// refuseOmissions is nil if such a puzzle has exactly one solution.
func refuseOmissions(input string, b *sudoku.Batch, found int) error {
	if found == 1 {
		return nil
	}
	solutions := "several solutions"
	if found == 0 {
		solutions = "no solution"
	}
	message := fmt.Sprintf("the puzzle has %s, and may lack a rule: %s", solutions, describeOmissions(b))
	return &dialect.Refusal{
		Reason:  &text.Error{File: input, Line: b.Lines[0], Column: 1, Message: message},
		Choices: []dialect.Choice{{Flags: "--variant classic", Glimpse: "to go by the rules that were read"}},
	}
}

// checkOmissions solves such a puzzle, for a command that has no pipeline to do so.
func checkOmissions(ctx context.Context, input string, b *sudoku.Batch, o sudoku.Options) error {
	if !hasOmissions(b) {
		return nil
	}
	o.Goal = sudoku.Unique
	answer, err := sudoku.Solve(ctx, b.Puzzle(0), o)
	if err != nil {
		return err
	}
	return refuseOmissions(input, b, answer.Found)
}
