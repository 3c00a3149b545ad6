// Package problems is the catalogue of judge problems.
//
//   - problem says what a problem is, and makes a run of its inputs.
//   - lifeproblems, queensproblems and the like declare each puzzle's problems.
//   - scan reads an input, spell writes one, and compare checks an output.
//   - sample draws the parts of an input, and shrink simplifies them.
package problems

import (
	"fmt"
	"slices"
	"strings"

	"puzzlekit/internal/judge/problems/compare"
	"puzzlekit/internal/judge/problems/lifeproblems"
	"puzzlekit/internal/judge/problems/mazeproblems"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/queensproblems"
	"puzzlekit/internal/judge/problems/subsetproblems"
	"puzzlekit/internal/judge/problems/sudokuproblems"
	"puzzlekit/internal/judge/problems/wordsearchproblems"
	"puzzlekit/internal/text"
)

// All is the catalogue. It is built on each call, so that it costs nothing at start-up.
func All() []problem.Problem {
	comparisons := []problem.Problem{{
		Name:    "tokens",
		Title:   "Any other problem: compare with the answer file, ignoring white space",
		Input:   "Anything.",
		Output:  "The tokens of the answer file, with any white space between them.",
		Compare: compare.Tokens,
	}, {
		Name:    "exact",
		Title:   "Any other problem: compare with the answer file, line by line",
		Input:   "Anything.",
		Output:  "The lines of the answer file. CRLF is accepted, and so are blanks at the end of a line or of the output.",
		Compare: compare.Lines,
	}}
	return slices.Concat(lifeproblems.All(), queensproblems.All(), subsetproblems.All(), mazeproblems.All(),
		sudokuproblems.All(), wordsearchproblems.All(), comparisons)
}

// Find looks a problem up by its name, in any case.
func Find(name string) (problem.Problem, error) {
	var similar []string
	for _, p := range All() {
		if strings.EqualFold(p.Name, name) {
			return p, nil
		}
		if name != "" && strings.Contains(p.Name, strings.ToLower(name)) {
			similar = append(similar, p.Name)
		}
	}
	if len(similar) > 0 {
		return problem.Problem{}, fmt.Errorf("unknown problem %s; did you mean %s?", text.Quote(name), text.Or(similar))
	}
	return problem.Problem{}, fmt.Errorf("unknown problem %s (see 'puzzle judge list'; "+
		"for one that is not there, use tokens or exact)", text.Quote(name))
}
