//go:build unix

package runner

import (
	"context"
	"io"
	"os"
	"time"
)

// Interact runs the program and an interactor, each reading what the other prints, and leaves
// nothing of them running. The interactor ends the program by exiting with any code but the one
// that accepts. If the program fails, an interactor that waits for more is stopped and is taken to accept.
//
// The judge holds the pipes open, so neither side dies of SIGPIPE, and the interactor sees the end
// of its input only after a clean exit: it cannot blame a crash on a missing answer.
func (p Program) Interact(ctx context.Context, interactor Program, acceptedExit int) (own, other Result, err error) {
	var ours, theirs slot
	ours.launcher, err = p.Pool.take()
	if err != nil {
		return own, other, err
	}
	theirs.launcher, err = interactor.Pool.take()
	if err != nil {
		return own, other, err
	}
	ours.partner, theirs.partner = theirs.launcher.id, ours.launcher.id
	theirs.stdin, ours.stdout, err = os.Pipe()
	if err != nil {
		return own, other, err
	}
	defer theirs.stdin.Close()
	defer ours.stdout.Close()
	ours.stdin, theirs.stdout, err = os.Pipe()
	if err != nil {
		return own, other, err
	}
	defer ours.stdin.Close()
	theirs.closesStdout = true // it may close it, to tell the program that the input has ended

	programCtx, stopProgram := context.WithCancel(ctx)
	defer stopProgram()
	interactorCtx, stopInteractor := context.WithCancel(ctx)
	defer stopInteractor()
	ended := make(chan struct{})
	var interactorErr error
	go func() {
		defer close(ended)
		defer theirs.stdout.Close()
		other, interactorErr = interactor.runAt(interactorCtx, theirs)
		if interactorCtx.Err() != nil && other.Exit < 0 {
			other = Result{Exit: acceptedExit}
		}
		if interactorErr != nil || other.Exit != acceptedExit {
			stopProgram()
		}
		go drain(theirs.stdin)
	}()
	own, err = p.runAt(programCtx, ours)
	go drain(ours.stdin)
	if err == nil && own.Fault == nil {
		ours.stdout.Close()
	} else {
		awaitIdle(theirs.launcher, ended)
		stopInteractor()
	}
	<-ended
	switch {
	case ctx.Err() != nil:
		err = context.Cause(ctx)
	case interactorErr != nil:
		err = interactor.startError(interactorErr)
	case err != nil:
		err = p.startError(err)
	}
	return own, other, err
}

// awaitIdle lets an interactor finish its verdict, however busy the machine is. One that answers "-1"
// and then exits may be outrun by a program that crashes on reading that.
func awaitIdle(l *launcher, ended <-chan struct{}) {
	const period, idlePolls = 50 * time.Millisecond, 4
	var c processTable
	for idle := 0; idle < idlePolls; idle++ {
		select {
		case <-ended:
			return
		case <-time.After(period):
		}
		if c.isBusy(l.id) {
			idle = 0
		}
	}
}

// drain reads in the place of a side that has ended, so that the other never blocks on a full pipe.
func drain(pipe *os.File) { _, _ = io.Copy(io.Discard, pipe) } // it ends when the pipe is closed
