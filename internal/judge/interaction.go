package judge

import (
	"context"
	"errors"
	"fmt"

	"puzzlekit/internal/judge/jury"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/runner"
)

// newInteraction is [Task.NewChecker] for an interactive problem. What a testlib interactor writes to
// its OUTPUT is checked as if the contestant, or the reference, had printed it.
func (t Task) newInteraction(ctx context.Context, input string, answerFile *scan.File) (Checker, error) {
	plain := t
	plain.Interactor, plain.Reference = nil, nil
	plain.NeedsNoAnswers = true
	if t.Reference != nil {
		result, err := t.Interactor.Interact(ctx, t.Reference.Program, input, "", t.flags...)
		if err == nil && result.Fault != nil {
			err = jury.Fault{Message: fmt.Sprintf("the reference fails: %s", result.Fault), Input: input, Stderr: result.Stderr}
		}
		if err != nil {
			return Checker{}, err
		}
		answerFile = &scan.File{Content: result.Output}
	}
	c, err := plain.NewChecker(ctx, scan.File{Content: input}, answerFile)
	answer, check := c.key.Answer, c.key.Check
	c.interact = func(contestant runner.Program) Run {
		return func(ctx context.Context, input string) (runner.Result, error) {
			return t.Interactor.Interact(ctx, contestant, input, answer, t.flags...)
		}
	}
	c.key.Check = func(output string) error {
		hasChecker := t.NeedsNoAnswers
		canCompare := output != "" && answerFile != nil
		switch {
		case hasChecker || canCompare:
			return check(output)
		case output != "":
			return errors.New("the interactor wrote to OUTPUT; to judge that needs an answer file, --reference or --checker")
		}
		return nil
	}
	return c, err
}
