// Package jury runs the programs that define a user's own problem: a generator, a reference
// solution, a checker and an interactor. What goes wrong with them is never the contestant's fault.
package jury

import (
	"context"
	"fmt"
	"slices"
	"time"

	"puzzlekit/internal/judge/protocol"
	"puzzlekit/internal/judge/runner"
)

// Fault is a program of the jury's that failed.
type Fault struct {
	Message string
	Input   string // what it was given, if anything
	Stderr  string
}

func (f Fault) Error() string { return f.Message }

// Program is one of the jury's programs.
type Program struct {
	Role string // such as "generator"
	runner.Program

	Protocol protocol.Protocol // of a checker or an interactor
}

// Limits is generous beside the contestant's, since a reference is often brute force.
func Limits(contestant runner.Limits) runner.Limits {
	return runner.Limits{
		Time:   max(5*contestant.Time, 5*time.Second),
		Memory: max(contestant.Memory, 2<<30),
		Output: max(contestant.Output, 64<<20),
	}
}

// Output runs a generator or a reference, with more arguments.
func (p Program) Output(ctx context.Context, input string, args ...string) (string, error) {
	p.Command = slices.Concat(p.Command, args)
	result, err := p.Run(ctx, input)
	if err == nil && result.Fault != nil {
		err = Fault{fmt.Sprintf("the %s %s", p.Role, result.Fault), input, result.Stderr}
	}
	return result.Output, err
}
