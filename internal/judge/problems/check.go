package problems

import (
	"cmp"

	"puzzlekit/internal/judge/problems/compare"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// byValues checks an answer that is unique, for a judge that ignores its layout.
func byValues[I, A any](format func(A) string) func(I, A, string) error {
	return func(_ I, right A, output string) error { return compare.Values(format(right), output) }
}

// byLines checks an answer that is unique, for a judge that minds its layout.
func byLines[I, A any](format func(A) string) func(I, A, string) error {
	return func(_ I, right A, output string) error {
		return cmp.Or(compare.Values(format(right), output), compare.Lines(format(right), output))
	}
}

// checkChoice checks an output that is one of two words. The evidence is why the answer is yes,
// and is empty if the answer is no.
func checkChoice(output, yes, no, evidence string) error {
	tokens := compare.NewOutput(output)
	switch got, err := tokens.OneOf(yes, no); {
	case err != nil:
		return err
	case evidence != "" && got == no:
		return verdict.Wrongf("found %s, expected %s: %s", no, yes, evidence)
	case evidence == "" && got == yes:
		return verdict.Wrongf("found %s, expected %s", yes, no)
	}
	return tokens.End()
}

// checkShape holds a table in an output to its size.
func checkShape[T any](table [][]T, rows, cols int) error {
	if len(table) != rows {
		return verdict.Wrongf("the board has %s, expected %d", text.Plural(len(table), "row"), rows)
	}
	for i, row := range table {
		if len(row) != cols {
			return verdict.Wrongf("row %d has %s, expected %d", i+1, text.Plural(len(row), "cell"), cols)
		}
	}
	return nil
}
