package sudokucmd

import (
	"context"
	"fmt"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/text"
)

// hasOmissions reports whether a batch is a puzzle that may have a rule which was not read.
func hasOmissions(b *sudoku.Batch) bool {
	return len(b.Lines) == 1 && b.Kind.Variant != nil && b.Kind.Variant.Omitted != nil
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
	names := strings.Join(b.Kind.Variant.Omitted, ", ")
	message := fmt.Sprintf("the puzzle has %s without what its link only draws or says (%s)", solutions, names)
	return &dialect.Refusal{
		Reason:  &text.Error{File: input, Line: b.Lines[0], Column: 1, Message: message},
		Choices: []dialect.Choice{{Flags: "--variant classic", Glimpse: "if that stands for no rule"}},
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
