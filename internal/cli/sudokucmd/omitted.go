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

// omissions names what was left out of a batch's puzzle and may hold a further rule, such as a link's "ruleset".
func omissions(b *sudoku.Batch) []string {
	if len(b.Lines) != 1 || b.Kind.Variant == nil {
		return nil
	}
	return b.Kind.Variant.Omitted
}

// checkOmissions is the step before a batch is answered. A puzzle with omissions is solved here, and gets a
// [dialect.Refusal] unless it has exactly one solution. Any other batch is left unsolved.
func checkOmissions(
	ctx context.Context, input string, b *sudoku.Batch, o sudoku.Options, into *sudoku.Solved,
) (isSolved bool, err error) {
	omitted := omissions(b)
	if omitted == nil {
		return false, nil
	}
	o.Goal = sudoku.Unique
	err = sudoku.NewSolver(o).SolveBatch(ctx, b, into)
	if err != nil || into.Found[0] == 1 {
		return true, err
	}
	solutions := "several solutions"
	if into.Found[0] == 0 {
		solutions = "no solution"
	}
	message := fmt.Sprintf("the puzzle has %s, and may lack a rule: %s", solutions, describeOmissions(omitted))
	return true, &dialect.Refusal{
		Reason:  errorAt(input, b.Lines[0], message),
		Choices: []dialect.Choice{{Flags: "--variant classic", Glimpse: "to go by the rules that were read"}},
	}
}

// noteOmissions tells what a picture leaves out. The link's solution is not worth a note.
func (p *pipeline) noteOmissions(input string, b *sudoku.Batch) {
	omitted := omissions(b)
	if omitted != nil && p.session.IsPicture() && !slices.Equal(omitted, []string{"solution"}) {
		p.session.Notef("%s:%d: the picture may lack a rule: %s", input, b.Lines[0], describeOmissions(omitted))
	}
}

// describeOmissions is such as "its link also has drawn lines and rules in words".
func describeOmissions(omitted []string) string {
	phrases := map[string]string{
		"line": "drawn lines", "cage": "drawn cages", "circle": "drawn circles", "rectangle": "drawn rectangles",
		"text": "drawn text", "ruleset": "rules in words", "title": "a title that names another rule",
		"solution": "a solution",
	}
	var parts []string
	for _, name := range omitted {
		parts = append(parts, cmp.Or(phrases[name], name))
	}
	return "its link also has " + text.And(parts)
}
