// Package runner runs a contestant's program under limits. It is not a sandbox.
//
// The program is the child of a launcher: a copy of this binary that runs one program after
// another. The judge cannot be the parent itself, because:
//
//   - Linux counts a parent's peak memory into its child's, and the launcher's is small.
//   - Resource limits are inherited, and Go cannot set them between fork and exec.
//   - A process that loses its parent goes to the launcher, so it is known whose run it is part of.
//   - The launcher outlives a judge that is killed, and still ends the program.
package runner

import (
	"time"

	"puzzlekit/internal/budget"
)

// Limits is what one run may use, in all its processes together.
type Limits struct {
	Time   time.Duration // of CPU
	Memory budget.Size   // resident
	Output budget.Size
}

// wall is the wall-clock limit, for a program that sleeps. Time spent waiting for a CPU is left out.
func (l Limits) wall() time.Duration { return max(l.Time, 2*l.Time+time.Second) }

// Usage is what a run used.
type Usage struct {
	Time   time.Duration
	Memory budget.Size
}

// Result is how a run went.
type Result struct {
	Usage
	Fault  error // a [verdict.Verdict], if the program passed a limit or crashed
	Exit   int   // the exit code, or -1 after a signal
	Output string
	Stderr string // the report of a crash, or else its end

	// Crash is the error that the language's runtime reported, if any, such as "ValueError: bad n".
	Crash string
}

// Program is a command and its limits.
type Program struct {
	Pool    *Pool
	Command []string
	Env     []string // NAME=VALUE, over the judge's own environment
	Limits  Limits

	MergesStderr bool   // into the output, as for a compiler, whose first words matter most
	FullHeap     string // its message when a limited heap is full, such as "java.lang.OutOfMemoryError"
}
