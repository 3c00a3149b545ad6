package compare

import (
	"fmt"
	"strings"

	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// Choice checks an output that is one of two words. The evidence is why the answer is yes,
// and is empty if the answer is no.
func Choice(output, yes, no, evidence string) error {
	tokens := NewOutput(output)
	got, err := tokens.Token(yes + " or " + no)
	switch {
	case err != nil:
		return err
	case got != yes && got != no:
		return verdict.Malformedf("found %s, expected %s or %s", text.Quote(got), yes, no)
	case evidence != "" && got == no:
		return verdict.Wrongf("found %s, expected %s: %s", no, yes, evidence)
	case evidence == "" && got == yes:
		return verdict.Wrongf("found %s, expected %s", yes, no)
	}
	return tokens.End()
}

// AnyOrder makes the check of a LeetCode list that has the right items in any order. Items are
// compared as write spells them. Of one that does not belong, explain gets the place, from 1.
func AnyOrder[T any](
	noun string, right []T, read func(text.Value) (T, error), write func(T) string, explain func(place int, item T) error,
) func(output string) error {
	return func(output string) error {
		got, err := Literal(output, ListOf(read))
		if err != nil {
			return err
		}
		wanted := NewSet(noun, list.Map(right, write))
		for i, item := range got {
			if _, belongs := wanted.listed[write(item)]; !belongs {
				return explain(i+1, item)
			}
			if err := wanted.Mark(write(item)); err != nil {
				return err
			}
		}
		return wanted.Complete()
	}
}

// Shape checks the number of rows and columns of a table in an output.
func Shape[T any](table [][]T, rows, cols int) error {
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

// Paragraphs is [Lines] for UVa's outputs that have empty lines between their cases.
func Paragraphs(right, output string) error {
	const rule = "UVa wants an empty line between cases, and none after the last"
	err := Lines(right, output)
	ending := output[len(strings.TrimRight(output, " \t\r\n")):]
	switch {
	case err == nil && strings.Count(ending, "\n") > 1:
		return verdict.Malformedf("the output ends with an empty line; %s", rule)
	case err != nil && Lines(withoutEmptyLines(right), withoutEmptyLines(output)) == nil:
		return fmt.Errorf("%w; only the empty lines are wrong: %s", err, rule)
	}
	return err
}

func withoutEmptyLines(s string) string {
	var kept strings.Builder
	for row := range strings.Lines(s) {
		if !isBlank(row) {
			kept.WriteString(row)
		}
	}
	return kept.String()
}
