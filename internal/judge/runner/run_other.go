//go:build !unix

package runner

import (
	"context"
	"errors"

	"puzzlekit/internal/budget"
)

// Pool holds nothing on this system.
type Pool struct{}

// Close does nothing.
func (*Pool) Close() {}

// Stack is the size of a program's stack.
func (l Limits) Stack() budget.Size { return l.Memory }

// Run refuses, since this system has no process groups.
func (Program) Run(context.Context, string) (Result, error) { return Result{}, errUnsupported }

// Interact refuses, as [Program.Run] does.
func (Program) Interact(context.Context, Program, int) (own, other Result, err error) {
	return Result{}, Result{}, errUnsupported
}

var errUnsupported = errors.New("running a contestant's program needs Linux or macOS; on Windows, use WSL")
