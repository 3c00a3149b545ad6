//go:build unix

package runner

import (
	"fmt"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/judge/verdict"
)

// report is what the launcher tells the judge of a run.
type report struct {
	Usage
	StartError       string
	Stack            budget.Size // the most that the main thread was seen to have
	WallTimeExceeded bool
	Status           syscall.WaitStatus
}

// limitError is the limit that was passed, if any.
func (r report) limitError(limits Limits) error {
	switch {
	case r.Memory > limits.Memory:
		return verdict.New(verdict.MemoryLimit, "used more than %s of memory", limits.Memory)
	case r.Time > limits.Time:
		return verdict.New(verdict.TimeLimit, "used more than %s of CPU time", limits.Time)
	case r.WallTimeExceeded:
		return verdict.New(verdict.TimeLimit, "was still running after %s on the clock, having used %s of CPU time",
			limits.wall(), r.Time.Round(time.Millisecond))
	}
	return nil
}

// ranOutOfStack is for native code, which prints no message. As its stack may take all the
// memory, it is either stopped at that limit, or meets the stack's end between two polls.
func (r report) ranOutOfStack(limits Limits) bool {
	isSegfault := r.Status.Signal() == syscall.SIGSEGV
	isOverMemory := r.Memory > limits.Memory
	isMostlyStack := r.Stack > limits.Stack()/2 && r.Stack > r.Memory/2
	if isMostlyStack {
		return isSegfault || isOverMemory
	}
	return isSegfault && isOverMemory
}

// fault ranks the limits above a crash, since a program that is stopped looks like one.
func (p Program) fault(r report, crash trace) error {
	limitError := r.limitError(p.Limits)
	switch {
	case r.Status == 0 && crash == "":
		return limitError
	case crash.isStackOverflow() || r.ranOutOfStack(p.Limits):
		return verdict.New(verdict.RuntimeError, "had a stack overflow; is a recursion endless?")
	case p.FullHeap != "" && strings.Contains(string(crash), p.FullHeap):
		return verdict.New(verdict.MemoryLimit, "ran out of its heap of %s", p.Limits.Memory)
	case limitError != nil || r.Status == 0:
		return limitError
	}
	return verdict.New(verdict.RuntimeError, "%s", describeExit(r.Status, crash))
}

func describeExit(status syscall.WaitStatus, crash trace) string {
	if finding := crash.sanitizerFinding(); finding != "" {
		return "was stopped by " + finding
	}
	if status.Signaled() {
		return fmt.Sprintf("was killed by %s (%s)", unix.SignalName(status.Signal()), status.Signal())
	}
	return fmt.Sprintf("exited with code %d", status.ExitStatus())
}
