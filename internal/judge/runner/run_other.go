//go:build !unix

package runner

import (
	"context"
	"errors"
)

// Run refuses, since this system has no process groups.
func (Program) Run(context.Context, string) (Result, error) {
	return Result{}, errors.New("running a contestant's program needs Linux or macOS; on Windows, use WSL")
}
